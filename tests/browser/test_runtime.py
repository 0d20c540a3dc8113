"""The very runtime that ships, with its trimmed library, against CPython."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cornerman.kit.browser import Bridge
from cornerman.kit.wording import spelt
from cornerman.site.packages import node_modules
from harness.inputs import games_of
from harness.server import Host
from harness.site import build_site
from harness.visitor import CRITICAL_HITS, FIGHT, PHONE, SNAPSHOTS, Visitor

SPOIL_SNAPSHOT = f"""async (root) => {{
  const cache = await {SNAPSHOTS};
  const [key] = await cache.keys();
  const saved = await cache.match(key);
  await cache.put(key, new Response((await saved.blob()).slice(8), {{ headers: saved.headers }}));
}}"""


def as_form(inputs):
    form = {}
    for name, value in inputs.items():
        if name == "steps" and isinstance(value, list):
            form[name] = json.dumps(value)
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            form |= {
                f"{name}.{place}.{k}": spelt(v) for place, row in enumerate(value, 1) for k, v in row.items()
            }
        else:
            form[name] = ",".join(map(str, value)) if isinstance(value, list) else spelt(value)
    return form


def rounded(reply):
    """Python's sum() of floats differs in its last digit from one version to another."""
    return json.loads(json.dumps(reply), parse_float=lambda text: pytest.approx(float(text), abs=1e-12))


@pytest.mark.parametrize("boot", ["plain", "from a snapshot"])
def test_every_example_and_a_sample_of_inputs_answer_as_in_cpython(visitor, book, boot):
    visitor.open(CRITICAL_HITS)
    if boot != "plain":
        visitor.wait_for_snapshot()
        visitor.open(CRITICAL_HITS)
    cpython = Bridge(json.dumps({game.id: game.data for game in book.games.values()}), visitor.root)

    def compare(calculator, inputs):
        request = {"ask": "answer", "calculator": calculator, "form": as_form(inputs)}
        here, there = json.loads(cpython(json.dumps(request))), visitor.ask_python(**request)
        assert there.get("values") == rounded(here.get("values"))
        assert there.get("faults") == here.get("faults")
        return there

    for game in book.games.values():
        for example in (example for rule in game.rules.values() for example in rule.examples):
            assert compare(f"{game.id}/{example.calculator}", example.inputs)["values"]

    @settings(max_examples=300)
    @given(st.sampled_from(list(book.engines)), st.data())
    def sample(calculator, data):
        compare(calculator, data.draw(games_of(book.engines[calculator])))

    sample()


def test_a_restored_python_has_the_codecs_for_a_character_file(visitor):
    sheet = {
        "version": 5,
        "id": "A1",
        "profile": {"name": "Zoë"},
        "attributes": [{"attr_id": "st", "calc": {"value": 10}}],
    }
    gca = (
        '<?xml version="1.0" encoding="%s"?><gca5><character><name>Zoë</name><traits><attributes>'
        "<trait><name>ST</name><score>10</score></trait></attributes></traits></character></gca5>"
    )
    files = [
        *(json.dumps(sheet, ensure_ascii=False).encode(each) for each in ("utf-8-sig", "utf-16", "utf-32")),
        *((gca % each).encode(each) for each in ("utf-8", "utf-16", "windows-1252", "iso-8859-1")),
    ]
    visitor.open(CRITICAL_HITS).wait_for_snapshot().open("characters/")
    for content in files:
        assert visitor.ask_python(content, ask="read_character", game="gurps")["sheet"]["name"] == "Zoë"


def test_each_restored_python_rolls_its_own_dice(visitor):
    visitor.open(FIGHT).wait_for_snapshot()
    notes = []
    visitor.page.on("console", lambda message: notes.append(message.text))

    def ten_rolls():
        visitor.open(FIGHT)
        request = {"calculator": "topsecret/check", "form": {"score": "50"}, "move": "roll", "entered": ""}
        return [visitor.ask_python(ask="play", **request)["rolls"] for _ in range(10)]

    assert ten_rolls() != ten_rolls()
    assert not [note for note in notes if "could not be restored" in note]


def test_a_spoilt_snapshot_falls_back_to_a_plain_boot(visitor):
    visitor.open(CRITICAL_HITS).wait_for_snapshot()
    visitor.page.evaluate(SPOIL_SNAPSHOT, visitor.root)
    with visitor.page.expect_console_message(lambda message: "could not be restored" in message.text):
        visitor.open(f"{CRITICAL_HITS}?skill=10")
    visitor.sees("Roll 10 or less")


def test_a_site_on_stock_pyodide_answers_and_works_offline(chromium, book, tmp_path):
    site = build_site(tmp_path / "site", "--stock-pyodide")
    [shipped] = site.glob("runtime/pyodide-*")
    for file in shipped.iterdir():
        assert file.read_bytes() == (node_modules() / "pyodide" / file.name).read_bytes()
    with chromium.new_context(**PHONE) as context:
        with Host({"/table/": site}) as host:
            visitor = Visitor(context.new_page(), host.url).open(f"{CRITICAL_HITS}?skill=10")
            visitor.sees("Roll 10 or less")
            visitor.wait_until_ready_offline()
        visitor.open(f"{CRITICAL_HITS}?skill=11").sees("Roll 11 or less")
        for name, engine in book.engines.items():
            reply = visitor.ask_python(ask="answer", calculator=name, form=as_form(engine.calculator.example))
            assert reply["values"] == rounded(engine.answer(engine.calculator.example).result.values)


IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Safari/604.1"
)
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
MAC_CHROME = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/133.0.0.0 Safari/537.36"
)
# Beside an empty module of 8 bytes, Pyodide's two wasm-gc helpers are all that it compiles from bytes.
COUNT_HELPERS = """self.helpers = 0;
const { compile, Module } = WebAssembly;
const count = (bytes) => { if (bytes.length > 8) helpers++ };
WebAssembly.compile = (bytes) => (count(bytes), compile(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (count(bytes), new Module(bytes)) });
Object.defineProperty(navigator, "platform", { value: "%s" });
"""


@pytest.mark.parametrize(
    ("agent", "platform", "helpers"),
    [(IPHONE, "iPhone", 0), (IPAD, "MacIntel", 0), (MAC_CHROME, "MacIntel", 2)],
    ids=["iPhone", "iPad", "Chrome on a Mac"],
)
def test_ios_is_kept_off_the_wasm_gc_path_that_crashes_it(new_visitor, host, site, agent, platform, helpers):
    worker = (site / "assets/js/python-worker.js").read_bytes()
    host.broken["python-worker.js"] = f"{{ {COUNT_HELPERS % platform} }}".encode() + worker
    visitor = new_visitor(user_agent=agent).open(f"{CRITICAL_HITS}?skill=10")
    visitor.sees("Roll 10 or less")
    [running] = (each for each in visitor.page.workers if "python-worker" in each.url)
    assert running.evaluate("helpers") == helpers

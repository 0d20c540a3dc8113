"""Once Python is running: the next calculator, the next answer, and memory."""

import subprocess
from statistics import median

from harness.visitor import CRITICAL_HITS, FIGHT

from .bench import Figure

# Each script times the page from the event until the new answer is laid out.
UNTIL_CURRENT = """const untilCurrent = async (name) => {
  const current = `rule-calculator[name="${name}"][data-state=live]:not([data-stale])`;
  while (!document.querySelector(current) || document.querySelector("rule-calculator[data-stale]")) {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  }
  document.body.offsetHeight;
};"""
NEXT_CALCULATOR = f"""async ([root, name, query = ""]) => {{ {UNTIL_CURRENT}
  const href = `${{root}}calculators/${{name}}/${{query}}`;
  const link = Object.assign(document.createElement("a"), {{ href }});
  document.querySelector("article").append(link);
  const start = performance.now();
  link.click();
  await untilCurrent(name);
  return performance.now() - start;
}}"""
# Each value is new, so that no cache can answer for it. One that is refused is not counted.
CHANGES = f"""async (steps) => {{ {UNTIL_CURRENT}
  const calculator = document.querySelector("rule-calculator");
  const timed = async (box, value) => {{
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    box.value = value;
    box.dispatchEvent(new Event("input", {{ bubbles: true }}));
    await untilCurrent(calculator.getAttribute("name"));
    return calculator.querySelector(".cm-refusal") ? [] : [performance.now() - start];
  }};
  const boxes = [...calculator.querySelectorAll(".cm-stepper input")];
  for (const box of boxes.sort((a, b) => !a.value - !b.value)) {{
    const first = box.value;
    const times = [];
    for (const step of steps) times.push(...(await timed(box, Number(first || box.dataset.start) + step)));
    if (times.length >= 3) return times;
    await timed(box, first);
  }}
  throw new Error(`Every change was refused at ${{location}}`);
}}"""
STEPS = (-1, 1, -2, 2, -3, 3, -4, 4, -5, -6, -7)
OWN_TARGETS = {"gurps/duel": 200, "gurps/spend-points": 200}
FIGHT_TRACKER = "gurps/fight"
ODDS = "gurps/encounter"
"""Its first answer waits for whole fights, so it has a part and a target of its own."""
HARD_CASES = (
    ("a choke hold under way", 50, FIGHT.removeprefix("calculators/") + "&rolls=10,4"),
    (
        "a duel between strong fighters",
        200,
        "gurps/duel/?skill=20&damage=2d%2B1&type=impaling&defense=11&dodges=true&hp=15&ht=12&dr=2&foe_skill=16"
        "&foe_damage=2d&foe_type=crushing&foe_defense=10&foe_dodges=true&foe_hp=15&foe_ht=11&foe_dr=3",
    ),
    (
        "a duel between monsters",
        None,
        "gurps/duel/?skill=40&damage=10d&type=impaling&defense=11&hp=100&ht=12&dr=20"
        "&foe_skill=40&foe_damage=10d&foe_type=crushing&foe_defense=10&foe_hp=100&foe_ht=11&foe_dr=20",
    ),
    (
        "Spend points, with 40 points",
        200,
        "gurps/spend-points/?points=40&measure=knockdown&style=karate&skill=14&dx=15&damage=2d&defense=11&dr=1",
    ),
)
LARGEST = (
    "topsecret/choke-hold/?attacker_skill=150&victim_con=150&victim_skill=150&failed_escape_hurts=true"
    "&first_escape_after_squeeze=true&breaks_follow_score=true&fractions_round_down=true",
    f"topsecret/incapacitate/?skill=150&level=5&rolls={'10,2,' * 500}",
    f"gurps/untrained/?will=40&dx=40&rolls=3,{'1,' * 999}",
    "gurps/attack/?skill=40&damage=10d&type=impaling&target=skull&defense=12&hp=100&ht=12",
    "gurps/attack/?skill=20&damage=3d&type=cutting&target=random&defense=12&hp=12&ht=12",
    "gurps/best-attack/?skill=40&defense=40",
    "gurps/riposte/?skill=40&enhanced_parry=20&penalty=30",
)


def next_calculators(bench):
    soon = [_attack_soon_after_arriving(bench) for _ in range(bench.runs)]
    measure = "Opening Attack, a second after a first visit's first answer"
    yield Figure(measure, median(soon), "ms", 100, detail=f"From {min(soon):.0f} to {max(soon):.0f} ms")
    with bench.visit() as (visitor, _):
        settle(visitor.open("calculators/topsecret/check/"))
        times = {}
        for name in (each for each in bench.book.engines if each != ODDS):
            times[name] = _time_to_open(visitor, name)
            visitor.page.wait_for_timeout(200)
    yield _slowest("Opening the next calculator", times, 100)


def _attack_soon_after_arriving(bench):
    with bench.visit() as (visitor, _):
        visitor.open("calculators/topsecret/check/").page.wait_for_timeout(1000)
        return _time_to_open(visitor, "gurps/attack")


def _time_to_open(visitor, name):
    return visitor.page.evaluate(NEXT_CALCULATOR, [visitor.root, name])


def changed_inputs(bench):
    with bench.visit() as (visitor, _):
        settle(visitor.open("about/"))
        times = {
            name: time_of_change(visitor.go(f"calculators/{name}/"))
            for name, engine in bench.book.engines.items()
            # A fight's steps are timed by a part of their own.
            if not engine.calculator.stage
        }
        yield _slowest("A changed input", {k: v for k, v in times.items() if k not in OWN_TARGETS}, 50)
        for name, target in ({"gurps/attack": 50} | OWN_TARGETS).items():
            yield Figure(f"A changed input in `{name}`", times[name], "ms", at_most=target)
        for case, target, address in HARD_CASES:
            took = time_of_change(visitor.go("about/").go(f"calculators/{address}"))
            yield Figure(f"A changed input in {case}", took, "ms", at_most=target)
        largest = {
            address.partition("/?")[0]: time_of_change(visitor.go("about/").go(f"calculators/{address}"))
            for address in LARGEST
        }
        yield _slowest("A changed input, with the largest inputs", largest, 200)


def time_of_change(visitor):
    """The median, in the first calculator of the open page."""
    visitor.sees("")
    return median(visitor.page.evaluate(CHANGES, STEPS))


def memory(bench):
    with bench.visit() as (visitor, _):
        settle(visitor.open(CRITICAL_HITS))
        devtools = visitor.page.context.new_cdp_session(visitor.page)
        for answers in (300, 600):
            visitor.page.evaluate(CHANGES, [-1, 0] * 150)
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = devtools.send("Memory.getDOMCounters")["nodes"]
            detail = (
                f"{nodes:,} nodes. Its process, with Python, takes {_largest_renderer(visitor) / 1e3:.0f} MB"
            )
            yield Figure(f"The page's heap after {answers} answers", heap, "MB", detail=detail)


def settle(visitor):
    """Until the first visit's work in the background is over."""
    visitor.wait_until_ready_offline()
    visitor.wait_for_snapshot()


def _slowest(measure, times, target):
    name = max(times, key=times.get)
    detail = f"The slowest of {len(times)} is `{name}`. The median is {median(times.values()):.0f} ms"
    over = sum(each > target for each in times.values())
    return Figure(measure, times[name], "ms", target, detail=f"{detail}, and {over} miss" if over else detail)


def _largest_renderer(visitor):
    """In kB. The worker, and so Python, lives in the page's process."""
    processes = visitor.page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = ",".join(str(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer")
    return max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split()))

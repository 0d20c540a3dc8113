"""The built files, read without a browser."""

import json
import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import jsonschema
import pytest
import yaml

from cornerman import content
from cornerman.site.prose import Prose
from harness.pages import read, text_of
from harness.server import gzipped

BASE = "https://example.org/cornerman/"


def test_every_link_and_anchor_leads_somewhere_on_the_site(site):
    pages = {path: path.read_text(encoding="utf-8") for path in site.rglob("*.html")}
    for path, html in pages.items():
        for link in set(re.findall(r'<(?:a|link|script|img)\b[^>]* (?:href|src)="([^"]*)"', html)):
            url = urljoin(BASE + path.relative_to(site).as_posix(), unescape(link))
            assert url.startswith(BASE), f"{path} links to {link}"
            parts = urlsplit(url)
            target = site / parts.path.removeprefix("/cornerman/")
            target = target / "index.html" if parts.path.endswith("/") else target
            assert target.is_file(), f"{path} links to {link}"
            assert not parts.fragment or f'id="{parts.fragment}"' in pages[target], f"{path} links to {link}"


def test_no_template_or_mark_is_left_unrendered(site, book):
    for game in book.games.values():
        for slug in game.rules:
            assert not re.findall(r"\{\{|\[\[|⟦|\*\*|\{:", text_of(site, f"{game.id}/{slug}")), slug


def test_every_table_of_the_manual_can_be_scrolled_from_a_keyboard(site):
    pages = "".join(path.read_text(encoding="utf-8") for path in site.glob("manual/*/index.html"))
    assert pages.count("<table") == len(re.findall(r'tabindex="0"[^<]*<table', pages)) > 0


def test_a_page_loses_its_indentation_but_its_code_does_not(site):
    page = read(site, "manual/adding")
    assert "\n  " in page
    assert "\n " not in re.sub("<pre.*?</pre>", "", page, flags=re.DOTALL)


def test_every_ruling_is_on_its_rule_and_on_the_page_of_them_all(site, book):
    everything = text_of(site, "rulings")
    for game in book.games.values():
        for slug, ruling in game.rulings():
            for text in (everything, text_of(site, f"{game.id}/{slug}")):
                assert f"Unofficial {game.plain(ruling.question)}" in text
                assert game.plain(ruling.why) in text


def test_used_by_is_derived_from_the_prose(site):
    assert "Riposte" in text_of(site, "gurps/enhanced-parry").partition("Used by")[2]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("A Feint, then a Feint.", 'A <a href="/gurps/feint/">Feint</a>, then a Feint.'),
        ("Not a Riposte.", "Not a Riposte."),
        ("[[feint|A Riposte]]", '<a href="/gurps/feint/">A Riposte</a>'),
        ("DX+2", '<abbr tabindex="0" title="Dexterity">DX</abbr>+2'),
        ("+ 2 <b>", "+ 2 &lt;b&gt;"),
    ],
)
def test_prose_links_other_rules_once_and_keeps_text_as_text(book, text, html):
    assert Prose(book.games["gurps"]).on_page("/", "riposte").inline(text) == html


def test_house_rules_show_beside_the_book(house_site):
    assert "down to 6 (book: 8)" in text_of(house_site, "gurps/riposte")
    assert "−5 (book: −7)" in text_of(house_site, "gurps/hit-locations")
    assert "−5 (book: −7)" in text_of(house_site, "gm-screen/gurps")
    for page in ("topsecret/choke-hold", "gm-screen/topsecret"):
        assert "costs them 1d3 CON" in text_of(house_site, page)
        assert "Switched ruling: " in text_of(house_site, page)
    assert "house rules turn this off" in text_of(house_site, "gurps/telegraphic-attack")
    assert "<b>Thursday</b> night" in text_of(house_site, "house-rules")
    assert "<b>Thursday" not in read(house_site, "house-rules")


def test_the_whole_site_is_light(site):
    assert sum(len(gzipped(path.read_bytes())) for path in site.rglob("*") if path.is_file()) <= 5_300_000


def published(site, name):
    return json.loads((site / "data" / name).read_bytes())


def test_the_open_data_fits_its_schema_and_follows_house_rules(house_site):
    data = published(house_site, "rules.json")
    jsonschema.validate(data, published(house_site, "rules.schema.json"))
    riposte = next(rule for rule in data["games"][0]["rules"] if rule["id"] == "gurps/riposte")
    assert (riposte["numbers"]["lowest_parry"], riposte["book_numbers"]["lowest_parry"]) == (6, 8)
    assert "down to 6 (" in " ".join(riposte["glance"].values())


def test_the_editor_schemas_accept_real_files_and_refuse_a_misspelling(site, house_file):
    rule_file, game_file, house_rules = (
        jsonschema.Draft202012Validator(published(site, f"{name}.schema.json"))
        for name in ("rule-file", "game-file", "house-rules")
    )
    for path in content.RULES.rglob("*.yml"):
        (game_file if path.stem == "_game" else rule_file).validate(yaml.safe_load(path.read_bytes()))
    house_rules.validate(yaml.safe_load(house_file.read_bytes()))
    assert not house_rules.is_valid({"numbers": {"gurps/riposte": {"lowest_pary": 7}}})


def test_no_style_depends_on_what_its_ancestor_has():
    """Chromium would restyle every such element on the page at each answer, which slows a page of pins."""
    styles = "".join(path.read_text() for path in (content.ROOT / "docs/assets/css").glob("*.css"))
    assert ":has(" in styles
    assert not re.findall(r".*:has\(.*\) [^{].*", styles), "Set a custom property on the ancestor instead."

"""Characters, pins, and moving them between devices."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.visitor import CHOKE_HOLD, COMBINATION, CRITICAL_HITS, FIGHT

NAME = "Ysolde <img src=x onerror=alert(1)>"
GCS = {
    "version": 5,
    "id": "A1",
    "profile": {"name": NAME},
    "attributes": [{"attr_id": name, "calc": {"value": 12}} for name in ("st", "dx", "will")],
    "traits": [
        {"id": "t1", "name": "Combat Reflexes"},
        {"id": "t2", "name": "Enhanced Parry (Saber)", "levels": 1, "can_level": True},
    ],
    "skills": [
        {"id": "s1", "name": "Saber", "calc": {"level": 20}},
        {"id": "s2", "name": "Karate", "calc": {"level": 14}},
    ],
}
FORMAT_1 = Path(__file__).with_name("export-format-1.json")
STORAGE = "JSON.stringify(Object.entries(localStorage).sort())"


def upload(visitor, content, name="file.json"):
    buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
    visitor.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": buffer})


def with_ysolde(visitor):
    upload(visitor.open("characters/"), GCS, "ysolde.gcs")
    visitor.reads(f"Saved {NAME}.")
    return visitor


def choose(visitor, role, label):
    visitor.calculator.locator(f".cm-picker[data-role={role}] select").first.select_option(label=label)


def test_from_a_character_file_to_a_riposte_and_a_combination_on_another_device_offline(new_visitor, host):
    first, second = (new_visitor(offline_copy=True).open("") for _ in range(2))
    first.wait_until_ready_offline()
    second.wait_until_ready_offline()
    host.down = True

    with_ysolde(first).open("calculators/gurps/riposte/?penalty=1")
    choose(first, "Fighter", NAME)
    first.sees("Parry on 14 or less", "Most you can take −6")
    first.field("db").fill("1")
    first.calculator.locator(".cm-picker select:has(option:text('Karate 14'))").first.select_option(
        "Karate 14"
    )
    first.sees("Parry on 11 or less", "Most you can take −2")
    expect(first.field("enhanced_parry")).to_have_value("0")

    choose(first.open(COMBINATION), "Fighter", NAME)
    expect(first.field("attacks.1.skill")).to_have_value("Saber")
    first.field("points").fill("9")
    first.sees("9 of 9")
    notation = first.calculator.locator(".cm-copyable span").inner_text()
    first.page.reload()
    first.tap("Save")
    first.reads(f"Saved with {NAME}.")
    with first.open("backup/").page.expect_download() as download:
        first.tap("Export to a file")

    upload(second.open("backup/"), Path(download.value.path()).read_bytes())
    second.reads("Imported 2 of the 2")
    second.open("characters/").page.get_by_role("link", name=notation).click()
    second.sees("9 of 9")
    second.reads(notation)


@pytest.mark.parametrize(
    ("content", "told"),
    [(b"<character/>", "XML"), (b"[" * 100_000, "nested"), (b" " * 21_000_000, "20 MB")],
    ids=["old", "deep", "huge"],
)
def test_a_file_that_is_no_character_is_explained(visitor, tmp_path, content, told):
    (tmp_path / "file.gcs").write_bytes(content)
    visitor.open("characters/").page.locator("input[type=file]").set_input_files(tmp_path / "file.gcs")
    expect(visitor.page.locator("[data-file-message]")).to_contain_text(told)


def test_an_agent_is_entered_by_hand_corrected_and_used(visitor):
    entry = visitor.open("characters/").page.locator("character-entry[game=topsecret]")
    entry.get_by_text("Enter a character by hand").click()
    for name, text in (("name", "Marlow"), ("con", "600"), ("wil", "50")):
        entry.locator(f"[name={name}]").fill(text)
    entry.get_by_role("button", name="Save character").click()
    visitor.reads("not “600”")
    expect(entry.locator("[name=name]")).to_have_value("Marlow")
    entry.locator("[name=con]").fill("60")
    entry.get_by_role("button", name="Save character").click()
    visitor.tap("Edit")
    entry.locator("[name=con]").fill("64")
    visitor.tap("Save changes to Marlow")
    expect(entry.locator("[name=name]")).to_have_value("")
    expect(visitor.page.locator("character-list .cm-character")).to_have_count(1)
    choose(visitor.open(CHOKE_HOLD), "Victim", "Marlow")
    expect(visitor.field("victim_con")).to_have_value("64")


def test_choosing_a_fighter_need_not_cost_the_attacks_already_built(visitor):
    with_ysolde(visitor).open(COMBINATION).field("attacks.1.skill").fill("Boxing")
    choose(visitor, "Fighter", NAME)
    expect(visitor.field("attacks.1.skill")).to_have_value("Saber")
    visitor.tap("Keep my attacks")
    expect(visitor.field("attacks.1.skill")).to_have_value("Boxing")


def test_a_deletion_can_be_undone(visitor):
    with_ysolde(visitor).tap("Delete")
    expect(visitor.page.locator("character-list .cm-character")).to_have_count(0)
    visitor.tap("Undo")
    expect(visitor.page.locator("character-list summary")).to_contain_text(NAME)


def test_named_choke_holds_run_side_by_side_and_in_two_tabs(visitor):
    visitor.open("pinned/").page.locator("[data-adds]").select_option("topsecret/choke-hold")
    visitor.tap("Add")
    visitor.tap("Add")
    other = visitor.new_tab().open("pinned/")
    here, there = (each.page.locator(".cm-panel") for each in (visitor, other))
    here.nth(0).get_by_label("Name of this panel").fill("Guard <b>")
    visitor.enter_rolls(10, 6, within=here.nth(0))
    other.enter_rolls(10, 2, within=there.nth(1))
    expect(there.nth(0).locator("output")).to_contain_text("44")
    visitor.page.reload()
    expect(here.nth(0).get_by_label("Name of this panel")).to_have_value("Guard <b>")
    expect(here.nth(0).locator("output")).to_contain_text("44")
    expect(here.nth(1).locator("output")).to_contain_text("48")


def test_switching_a_ruling_leaves_a_fight_under_way_as_it_was(visitor):
    visitor.open(FIGHT).enter_rolls(40, 4, 70, 2)
    visitor.new_tab().open("rulings/").page.locator("[data-ruling='topsecret/failed_escape_hurts']").check()
    visitor.enter_rolls(1)
    visitor.sees("Victim's CON left 55")
    expect(visitor.field("failed_escape_hurts")).not_to_be_checked()


def test_a_pinned_fight_is_followed_to_its_end(visitor):
    visitor.open(FIGHT).enter_rolls(40)
    visitor.sees("roll d6")
    visitor.tap("Pin")
    visitor.enter_rolls(4, 10, 3)
    visitor.sees("Attacker's CON left 47")
    visitor.open("pinned/").sees("Attacker's CON left 47")
    expect(visitor.page.locator(".cm-panel")).to_have_count(1)


def test_a_character_picked_before_a_failed_load_is_filled_in_on_retry(visitor, host):
    upload(visitor.open("backup/"), FORMAT_1.read_bytes())
    visitor.reads("Imported 4")
    host.broken["runtime.json"] = 503
    choose(visitor.open("calculators/gurps/riposte/", "failed"), "Fighter", "Ysolde")
    visitor.expect_state("failed")
    host.broken.clear()
    visitor.tap("Retry")
    expect(visitor.field("skill")).to_have_value("20")


def test_a_fight_left_open_is_offered_again_and_two_tabs_fork_it(visitor):
    visitor.open(FIGHT).enter_rolls(40)
    visitor.sees("roll d6")
    other = visitor.new_tab().open(CHOKE_HOLD)
    other.page.get_by_role("link", name="Resume").click()
    other.sees("roll d6")
    for tab, roll, con in ((visitor, 1, "59"), (other, 6, "54")):
        tab.enter_rolls(roll)
        tab.sees(con)
    answers = visitor.open("pinned/").page.locator(".cm-panel output")
    expect(answers).to_contain_text(["59", "54"])


def test_the_first_export_format_still_opens_whole_and_only_once(visitor):
    upload(visitor.open("backup/"), b"\xef\xbb\xbf" + FORMAT_1.read_bytes().replace(b"\n", b"\r\n"))
    visitor.reads("Characters: 1. Combinations: 1. Pins and fights: 1. Rulings: 1.")
    upload(visitor, FORMAT_1.read_bytes())
    visitor.reads("Imported 0 of the 4")
    visitor.open("pinned/").sees("Victim's escape", "56")
    choose(visitor.open("calculators/gurps/riposte/"), "Fighter", "Ysolde")
    expect(visitor.field("skill")).to_have_value("20")


def test_an_import_keeps_both_versions_of_a_thing(visitor):
    upload(visitor.open("backup/"), FORMAT_1.read_bytes())
    visitor.reads("Imported 4 of the 4")
    for imported in (1, 0):
        upload(visitor, FORMAT_1.read_bytes().replace(b'"40,4"', b'"40,5"'))
        visitor.reads(f"Imported {imported} of the 4")
    visitor.reads("Pins and fights: 2.")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:200], "is not JSON, or is cut short"),
        (lambda text: json.dumps(GCS), "is not a Cornerman export"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "later version"),
        (lambda text: text.replace('"other": true', '"other": "yes"'), "is damaged at record 4"),
    ],
)
def test_a_bad_import_changes_nothing(visitor, spoil, told):
    visitor.open(CRITICAL_HITS).tap("Pin")
    before = visitor.open("backup/").page.evaluate(STORAGE)
    upload(visitor, spoil(FORMAT_1.read_text(encoding="utf-8")).encode())
    visitor.reads(told)
    assert visitor.page.evaluate(STORAGE) == before


def test_an_import_that_does_not_fit_changes_nothing(visitor):
    visitor.open("backup/").page.evaluate("localStorage.filler = 'x'.repeat(5 * 1024 * 1024 - 800)")
    upload(visitor, FORMAT_1.read_bytes())
    visitor.reads("does not fit")
    assert (
        visitor.page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('cornerman'))") == []
    )


def test_unreadable_data_is_reported_exported_and_never_overwritten(visitor):
    visitor.open("rulings/").page.evaluate(
        "localStorage['cornerman:/table/:ruling:topsecret/failed_escape_hurts'] = '{oops'"
    )
    visitor.page.locator("[data-ruling='topsecret/failed_escape_hurts']").check()
    visitor.open("characters/").reads("Some saved data is damaged")
    with visitor.page.expect_download() as download:
        visitor.tap("Export everything")
    exported = json.loads(Path(download.value.path()).read_bytes())
    assert list(exported["unreadable"].values()) == ["{oops"]
    assert [record["other"] for record in exported["records"]] == [True]


def test_blocked_storage_costs_only_saving(new_visitor):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no'); } })"
    visitor = new_visitor(script=blocked).open(FIGHT)
    visitor.enter_rolls(40)
    visitor.sees("73.9%")
    visitor.tap("Pin")
    visitor.reads("Not saved")
    expect(visitor.search("feint")).to_contain_text("Feint")

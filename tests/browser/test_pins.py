"""A pinned choke stays one choke, and a link to one stays the same fight."""

from playwright.sync_api import expect

from harness.people import save_agent
from harness.visitor import CLIPBOARD, FIGHT


def chokes(visitor):
    """Each saved one's victim and rolls."""
    inputs = [
        each["choices"].get("began", {}).get("inputs", {}) | each["choices"]["typed"]
        for each in visitor.saved("fight")
    ]
    return [(each.get("victim_con"), each.get("rolls", "")) for each in inputs]


def pin(player):
    player.sees("")
    player.button("Pin").dispatch_event("click")
    player.reads("Pinned.")
    expect(player.page.locator(".cm-shield")).to_have_count(0)
    # Until then, another tap is taken for the second half of a double tap.
    expect(player.button("Pin")).to_have_css("pointer-events", "auto")


def test_other_figures_make_another_pin_before_the_dice_and_after(player):
    pin(player.open(FIGHT))
    pin(player.fill(victim_con=40))
    player.enter_rolls(40, 4)
    pin(player.fill(victim_con=30))
    assert chokes(player) == [("60", ""), ("40", "40,4"), ("30", "40,4")]
    assert len(player.saved("pin")) == 3


def test_a_panel_keeps_its_name_and_place_through_a_new_start_and_a_new_victim(player):
    save_agent(player.open("characters/"), name="Marlow", con=64, wil=50, style_score=72)
    player.go(FIGHT).enter_rolls(40, 4)
    name = player.go("pinned/").page.get_by_label("Name of this panel")
    for begin_again in (lambda: player.tap("Start over"), lambda: player.choose("foe", "Marlow")):
        player.sees("Victim's escape")
        begin_again()
        player.has(rolls="")
        player.enter_rolls(10, 2)
        expect(name).to_have_count(1)
        expect(name).to_have_value("Choke hold")
    assert chokes(player) == [("60", "40,4"), ("60", "10,2"), (None, "10,2")]
    assert {each["name"] for each in player.saved("fight")} == {"Choke hold"}


def test_links_to_one_choke_stay_one_fight_under_its_own_numbers(new_visitor, host, house_site):
    sender, links = new_visitor(permissions=CLIPBOARD).open(FIGHT), []
    for rolls in ([38], [4]):
        sender.enter_rolls(*rolls)
        sender.tap("Copy link")
        sender.reads("Link copied")
        links.append(sender.clipboard().removeprefix(sender.root))
    host.folders["/table/"] = house_site
    friend = new_visitor().open(links[0])
    friend.sees("roll d6", "Earlier numbers")
    for link in (links[1], links[0]):
        friend.go("about/").go(link).sees("Victim's escape")
    assert chokes(friend) == [("60", "38,4")]

    # As release 1.1 wrote a link, with only the id of its numbers.
    friend.go("about/").go(f"{FIGHT}&rolls=37&_began=abc").reads("numbers differ")

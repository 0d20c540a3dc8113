"""A GM who taps at random. Every tab must show the saved fight as Python replays it, and lose no step."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from cornerman.kit.browser import Bridge

from .visitor import BRAWL
from .walker import Walker, settle

WEIGHTS = {
    "go_on": 8,
    "type_rolls": 6,
    "choose": 5,
    "overrule": 2,
    "edit_fighter": 2,
    "recruit": 1,
    "undo": 3,
    "redo": 2,
    "switch_ruling": 1,
    "new_fight": 1,
    "other_fight": 1,
    "look_up_a_rule": 1,
    "back": 2,
    "forward": 1,
    "reload": 1,
    "other_tab": 2,
}
STARTS = ("", "?steps=Blue:+fencer;+Red:+thug", "?steps=Blue:+guard;+Red:+boxer;+Red:+bystander")
TYPE_AHEAD = "(box, rolls) => rolls.forEach((roll) => { box.value = roll; box.form.requestSubmit() })"
# The rest of the page also follows what is being chosen, which is not saved.
FROM_THE_RECORD = ".cm-roster, .cm-story"
TEXTS_IN = """([html, selector]) => Array.from(
  new DOMParser().parseFromString(html, "text/html").querySelectorAll(selector), (each) => each.textContent
)"""
OPEN_FOLDS = "(page) => page.querySelectorAll('details').forEach((fold) => { fold.open = true })"


def steps_of(fight, *, with_undone=False):
    typed = fight["choices"]["typed"]
    undone = typed["undone"].splitlines()[::-1] if with_undone else []
    _header, *taps = typed["steps"].splitlines()
    return taps + undone


class FightWalk(Walker):
    weights = WEIGHTS

    def __init__(self, book, visitor, seed):
        super().__init__(book, visitor, seed)
        self.python = Bridge(json.dumps({game.id: game.data for game in book.games.values()}), visitor.root)
        visitor.open(BRAWL)

    @property
    def calculator(self):
        return self.visitor.calculator

    @property
    def fights(self):
        return {each["id"]: each for each in self.visitor.saved("fight")}

    def take_one(self, action):
        if BRAWL not in self.visitor.page.url:
            self.back()
            return
        before = self.fights
        self.calculator.evaluate(OPEN_FOLDS)
        getattr(self, action)()
        settle(self.visitor)
        self.check_saved(before, is_a_rewind=action in ("undo", "redo"))
        for tab in self.tabs:
            self.check_shown(tab)

    def check_saved(self, before, is_a_rewind):
        now = self.fights
        for fight_id, fight in before.items():
            old, new = (steps_of(each, with_undone=is_a_rewind) for each in (fight, now[fight_id]))
            assert old == (new if is_a_rewind else new[: len(old)])
            assert fight["choices"]["began"] == now[fight_id]["choices"]["began"]

    def check_shown(self, tab):
        [fight_id] = parse_qs(urlsplit(tab.page.url).query).get("fight", [None])
        if not fight_id:
            return
        settle(tab)
        choices = self.fights[fight_id]["choices"]
        parts = self.python.stage("gurps/fight", choices["began"]["inputs"] | choices["typed"])["staged"][
            "parts"
        ]
        wanted = tab.page.evaluate(TEXTS_IN, [parts["roster"] + parts["log"], FROM_THE_RECORD])
        assert wanted
        expect(tab.calculator.locator(".cm-corners, .cm-record").locator(FROM_THE_RECORD)).to_have_text(
            wanted
        )

    def go_on(self):
        self.tap("[data-next]")

    def type_rolls(self):
        if box := self.any_of("[data-entered]"):
            box.evaluate(
                TYPE_AHEAD, self.random.choices([2, 4, 5, 6, 9, 12, 17], k=self.random.randint(1, 3))
            )
            settle(self.visitor)
            # A roll that ends the fight takes the box away.
            if box.is_visible():
                box.fill("")

    def choose(self):
        self.choose_from("select[data-choice]")
        settle(self.visitor)
        self.tap("[type=radio]")

    def overrule(self):
        self.tap("[data-part=turn] [data-move]")

    def edit_fighter(self):
        self.tap("[data-part=roster] [data-view]")
        settle(self.visitor)
        if box := self.any_of("dialog input[inputmode]"):
            box.fill(str(self.random.randint(-12, 12)))
        self.tap("dialog [data-move]")
        settle(self.visitor)
        self.tap("[data-closes]")

    def recruit(self):
        self.tap("[data-musters][aria-expanded=false]")
        self.tap(".cm-muster [data-side]")

    def undo(self):
        self.tap("[data-undo]")

    def redo(self):
        self.tap("[data-redo]")

    def new_fight(self):
        self.visitor.go("about/").go(BRAWL + self.random.choice(STARTS))

    def other_fight(self):
        self.tap("[data-fights] a")

    def look_up_a_rule(self):
        self.visitor.go("gurps/riposte/")

    def reload(self):
        self.visitor.page.reload()

"""A player who taps at random, and the three things that must hold after every tap."""

import json
from html import unescape
from random import Random
from re import sub
from urllib.parse import urlsplit

from playwright.sync_api import expect

from cornerman.kit import Refusal
from cornerman.kit.inputs import unflatten
from cornerman.kit.markup import refusal_html, result_html

from .people import NAME, save_agent, with_ysolde, ysolde

SHOWN = """(calculator) => ({
  name: calculator.getAttribute("name"),
  answer: calculator.querySelector("output").textContent,
  inputs: Object.fromEntries(
    [...calculator.querySelectorAll("form [name]:not(fieldset:disabled *)")].map((control) => [
      control.name,
      control.type === "checkbox" ? String(control.checked) : control.value,
    ]),
  ),
})"""
SETTLED = """() => !document.querySelector(
  "rule-calculator:is([data-stale], :not([data-state=live])), .cm-shield, .cm-panel [data-body]:empty")"""
ENABLED_OPTIONS = "(menu) => [...menu.options].filter((each) => !each.disabled).map((each) => each.index)"
ORDINARY = "rule-calculator:has([data-do=share]):not([name='gurps/fight'])"
WEIGHTS = {
    "type": 7,
    "set": 3,
    "pick": 3,
    "roll": 7,
    "undo": 2,
    "start_over": 1,
    "add_or_remove_row": 1,
    "pin": 1,
    "switch_ruling": 1,
    "edit_character": 1,
    "follow": 3,
    "go": 3,
    "back": 3,
    "forward": 1,
    "reload": 1,
    "other_tab": 1,
}
MOST_PINS = 4


class Walk:
    def __init__(self, book, visitor, stranger, seed):
        """`stranger` has a browser profile of their own, in which they open each copied link."""
        self.book, self.visitor, self.stranger = book, visitor, stranger
        self.random = Random(seed)
        self.steps = []
        self.tabs = [visitor]
        engines = [engine for name, engine in book.engines.items() if name != "gurps/fight"]
        self.pages = [f"calculators/{each.calculator.id}/" for each in engines]
        self.pages += [f"{each.rule.id}/" for each in engines] + ["pinned/"] * 4
        self.pages += ["calculators/topsecret/choke-hold/"] * 6
        save_agent(with_ysolde(visitor), name="Marlow", con=60, wil=50, style_score=72)
        save_agent(visitor, name="Clerk", con=30, wil=40)
        stranger.open("about/")
        self.go()

    def take(self, count):
        for _ in range(count):
            [action] = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
            self.settle()
            calculators = self.visitor.page.locator(ORDINARY).all()
            if not calculators:
                self.go()
                continue
            self.calculator = self.random.choice(calculators)
            before = self.visitor.saved()
            self.steps.append(f"{action} at {self.visitor.page.url}")
            try:
                getattr(self, action)()
                self.settle()
                self.check_answers()
                self.check_link()
                self.check_saved(before, may_shorten=action in ("undo", "type"))
            except Exception as error:
                error.add_note("\n".join([f"After {len(self.steps)} steps, the last:", *self.steps[-8:]]))
                raise

    def settle(self):
        self.visitor.page.wait_for_function(SETTLED, polling=20)

    def shown(self, visitor):
        return [each.evaluate(SHOWN) for each in visitor.page.locator(ORDINARY).all()]

    def check_answers(self):
        for tab in self.tabs:
            tab.page.wait_for_function(SETTLED, polling=20)
            for shown in self.shown(tab):
                assert shown["answer"] == self.answer_to(shown["name"], shown["inputs"]), shown

    def answer_to(self, name, inputs):
        try:
            answer = self.book.engines[name].answer(unflatten(inputs))
            html = result_html(answer.result, "", answer.departures)
        except Refusal as refusal:
            html = refusal_html(refusal.faults, "")
        return unescape(sub("<[^>]+>", "", html["answer"]))

    def check_link(self):
        if not (calculators := self.visitor.page.locator(ORDINARY).all()):
            return
        calculator = self.random.choice(calculators)
        self.visitor.page.evaluate(
            "() => { navigator.clipboard.writeText = (text) => { window.copied = text; }; }"
        )
        calculator.locator("[data-do=share]").dispatch_event("click")
        link = self.visitor.page.evaluate("window.copied")
        self.stranger.page.evaluate("localStorage.clear(); dispatchEvent(new StorageEvent('storage'))")
        self.stranger.go("about/").go(link.removeprefix(self.visitor.root))
        self.stranger.page.wait_for_function(SETTLED, polling=20)
        assert self.shown(self.stranger) == [calculator.evaluate(SHOWN)], link

    def check_saved(self, before, may_shorten):
        now = {(each["kind"], each["id"]): each for each in self.visitor.saved()}
        for record in before:
            kept = now.get((record["kind"], record["id"]))
            assert kept, f"Lost {json.dumps(record)}"
            if record["kind"] == "fight" and not may_shorten:
                rolls, kept_rolls = (each["choices"]["typed"].get("rolls", "") for each in (record, kept))
                assert kept_rolls.startswith(rolls)

    def any_of(self, selector, within=None):
        found = (within or self.calculator).locator(selector).locator("visible=true").all()
        return self.random.choice(found) if found else None

    def tap(self, selector):
        if target := self.any_of(selector):
            is_guarded = target.get_attribute("data-once") is not None
            target.dispatch_event("click")
            # The page ignores a second tap on the same button for a moment.
            if is_guarded:
                self.visitor.page.wait_for_timeout(400)

    def type(self):
        if box := self.any_of(".cm-stepper input"):
            least, most = (int(float(box.get_attribute(f"data-{end}"))) for end in ("least", "most"))
            usual = self.random.randint(max(least, -3), min(most, max(least, 0) + 70))
            box.fill(self.random.choices([str(usual), "", "4l"], [10, 1, 1])[0])

    def choose_from(self, selector):
        if menu := self.any_of(selector):
            menu.select_option(index=self.random.choice(menu.evaluate(ENABLED_OPTIONS)))

    def set(self):
        if self.random.random() < 0.5:
            self.choose_from("form select")
        elif box := self.any_of("form [type=checkbox]:enabled"):
            box.evaluate("(box) => box.click()")

    def pick(self):
        self.choose_from(".cm-picker select")

    def roll(self):
        if self.random.random() < 0.3:
            self.tap("[data-move=roll], [data-move=run], [data-confirm], [data-actions] button")
        elif box := self.any_of("[data-entered]"):
            box.fill(str(self.random.choice([1, 3, 4, 6, 10, 12, 45])))
            box.press("Enter")

    def undo(self):
        self.tap("[data-move=undo], .cm-overrides button")

    def start_over(self):
        self.tap("[data-move=restart]")

    def add_or_remove_row(self):
        self.tap("[data-row]")

    def pin(self):
        if len(self.visitor.saved("pin")) < MOST_PINS:
            self.tap("[data-do=pin]")

    def switch_ruling(self):
        boxes = self.visitor.page.locator("[data-ruling]:enabled").all()
        if boxes:
            self.random.choice(boxes).evaluate("(box) => box.click()")

    def edit_character(self):
        file = ysolde(saber=self.random.randint(10, 24))
        self.visitor.go("characters/").upload(file)
        expect(self.visitor.page.locator("[data-file-message]")).to_contain_text(NAME)
        self.back()

    def follow(self):
        if link := self.any_of(
            "[data-follows], .cm-related a, [data-handoff], .cm-resume a, .cm-jumps a", self.visitor.page
        ):
            self.visitor.go(link.evaluate("(link) => link.href").removeprefix(self.visitor.root))

    def go(self):
        self.visitor.go(self.random.choice(self.pages))

    def travel(self, move):
        page = self.visitor.page
        path, article = urlsplit(page.url).path, page.query_selector("article")
        visit = page.evaluate("performance.timeOrigin")
        move()
        if not page.url.startswith(self.visitor.root):
            page.go_forward()
        elif urlsplit(page.url).path != path and page.evaluate("performance.timeOrigin") == visit:
            page.wait_for_function("(article) => !article.isConnected", arg=article)

    def back(self):
        self.travel(self.visitor.page.go_back)

    def forward(self):
        self.travel(self.visitor.page.go_forward)

    def reload(self):
        shown = self.shown(self.visitor)
        self.visitor.page.reload()
        self.settle()
        # A fight that has ended leaves the pinned page.
        assert "/pinned/" in self.visitor.page.url or self.shown(self.visitor) == shown

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(
                self.visitor.new_tab().open(self.visitor.page.url.removeprefix(self.visitor.root), "")
            )
        self.visitor = next(tab for tab in self.tabs if tab is not self.visitor)
        self.visitor.page.bring_to_front()

"""A player who taps at random, in one tab or two."""

from random import Random
from urllib.parse import urlsplit

SETTLED = """() => !document.querySelector(
  "rule-calculator:is([data-stale], :not([data-state=live])), .cm-shield, .cm-panel [data-body]:empty")"""
ENABLED_OPTIONS = "(menu) => [...menu.options].filter((each) => !each.disabled).map((each) => each.index)"


def settle(tab):
    tab.page.wait_for_function(SETTLED, polling=20)


class Walker:
    """A subclass gives `calculator`, `weights` for its methods, and `take_one`, which checks what it did."""

    def __init__(self, book, visitor, seed):
        self.book, self.visitor = book, visitor
        self.random = Random(seed)
        self.tabs = [visitor]

    def take(self, count):
        steps = []
        for action in self.random.choices(list(self.weights), list(self.weights.values()), k=count):
            steps.append(f"{action} at {self.visitor.page.url}")
            try:
                settle(self.visitor)
                self.take_one(action)
            except Exception as error:
                error.add_note("\n".join([f"After {len(steps)} steps, the last:", *steps[-8:]]))
                raise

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

    def choose_from(self, selector):
        if menu := self.any_of(selector):
            menu.select_option(index=self.random.choice(menu.evaluate(ENABLED_OPTIONS)))

    def switch_ruling(self):
        boxes = self.visitor.page.locator("[data-ruling]:enabled").all()
        if boxes:
            self.random.choice(boxes).evaluate("(box) => box.click()")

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

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(
                self.visitor.new_tab().open(self.visitor.page.url.removeprefix(self.visitor.root), "")
            )
        self.visitor = next(tab for tab in self.tabs if tab is not self.visitor)
        self.visitor.page.bring_to_front()

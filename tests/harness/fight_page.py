"""Uses the fight's page as a browser would, through the requests that it makes of Python."""

import json
from html.parser import HTMLParser

from calculators.gurps.characters import STOCK
from cornerman.kit.browser import Bridge

FIGHT = "gurps/fight"


class Controls(HTMLParser):
    """What a browser would find in some HTML."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.choices, self.moves, self.fields, self.text = set(), [], [], {}, ""
        self.views = []
        """What each button opens, with its text."""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        self.tags.add(tag)
        if tag == "select":
            self._select = has["name"]
        if (has.get("value") or "").startswith("{"):
            self.choices.append(has["value"])
        if tag == "option" and ("selected" in has or self._select not in self.fields):
            self.fields[self._select] = has["value"]
        elif (
            tag == "input"
            and "name" in has
            and (has.get("type") not in ("checkbox", "radio") or "checked" in has)
        ):
            self.fields[has["name"]] = has.get("value", "")
        if "data-view" in has:
            self.views.append([json.loads(has["data-view"]), ""])
        if "data-move" in has:
            self.moves.append(json.loads(has["data-move"]))

    def handle_data(self, data):
        self.text += data
        if self.views:
            self.views[-1][1] += data


class Page:
    calculator = FIGHT

    def __init__(self, bridge, steps="", numbers="", **rulings):
        self.bridge, self.form, self.numbers = bridge, {"steps": steps, **rulings}, numbers
        self.look()

    def ask(self, **cue):
        request = {
            "ask": "stage",
            "calculator": self.calculator,
            "form": self.form,
            "numbers": self.numbers,
            **cue,
        }
        reply = json.loads(self.bridge(json.dumps(request)))
        self.refusal = Controls(reply.get("answer", "")).text
        if staged := reply.get("staged"):
            self.staged = staged
            self.form = self.form | (staged["inputs"] or {})
        return self

    def look(self, **view):
        return self.ask(view=view)

    def move(self, do, view=None, **move):
        return self.ask(move={"do": do, **move}, view=view or {})

    def type(self, *totals):
        for total in totals:
            assert not self.move("next", total=str(total), isEntered=True).refusal
        return self

    def add(self, stock, side, **more):
        character = {"game": "gurps", "name": STOCK[stock]["name"], "stock": stock}
        return self.move("recruit", side=side, character=character, **more)

    def part(self, name):
        return Controls(self.staged["parts"][name])

    @property
    def hp(self):
        form = {name: text for name, text in self.form.items() if name != "undone"}
        return self.bridge.answer(FIGHT, form, self.numbers)["values"]["hp"]

    @property
    def log(self):
        return self.move("copy").staged["copy"]


def bridge_to(data):
    return Bridge(json.dumps({"gurps": data}), "/")

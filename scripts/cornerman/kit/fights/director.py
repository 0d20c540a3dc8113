"""The stage for a fight: applies a move to the saved steps, and draws the result."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from ..dice import Dice
from ..journal import Entry, Journal, SavedGame, Sentence, Tap
from ..journal.entries import Json
from ..journal.game import Position
from ..stage import Staged, StageRequest
from ..tags import Html, Part, joined
from ..tray import random_total
from .offers import Moment
from .page import answer_html, prompt_html, turn_html
from .past import change_html, later_steps_html, log_html
from .roster import Card, Names, involved_html
from .steps import copies_from

Choice = TypeVar("Choice")
View = Mapping[str, Any]
_MOST_TOLD = 12
"""A limit on what is shown after one tap, since changing an earlier step can replay many turns."""
_WHILE_CHOOSING = ("choice", "modifier")


class DiceTap(Tap[Position], ABC):
    notice = ""
    """A message to show beside the result of the tap."""
    seeded: Random | None = None
    """Rolls in place of the system's dice, where the same steps must give the same fight."""

    @property
    @abstractmethod
    def dice(self) -> Dice | None:
        """The dice that the fight is waiting for, or None."""

    @abstractmethod
    def take_total(self, total: int) -> None: ...

    def roll(self, *, once: bool = False) -> None:
        """Rolls random dice until somebody has a choice to make, or only once."""
        while dice := self.dice:
            self.take_total(random_total(dice, self.seeded))
            if once:
                return


class Drawing(NamedTuple):
    moment: Moment[Any]
    buttons: Part
    """Buttons that are shown beside the menus."""
    overrides: Part
    """The GM's controls for overriding this step."""
    involved: Sequence[Card]
    roster: Html
    tally: str
    names: Names
    round: int
    is_over: bool
    account: Sequence[Sentence] | None = None
    """Sentences to show in place of the last tap's full log."""
    party: Part = None
    """The form that saves these fighters for another fight."""


class Director(ABC, Generic[Position, Choice]):
    """What a game supplies to the fight's page. Undo, redo, the log and edits to the past are shared."""

    game: SavedGame[Position]
    example: str
    """The steps of the example that the page opens with."""
    about_the_example: str

    @abstractmethod
    def journal(self, inputs: Mapping[str, str]) -> Journal[Position]: ...

    @abstractmethod
    def tap(self, journal: Journal[Position]) -> DiceTap[Position]: ...

    @abstractmethod
    def move(self, tap: Any, cue: StageRequest) -> None:
        """Applies one of the game's own moves to the tap, or raises a Refusal."""

    @abstractmethod
    def saved(self, choice: Choice) -> Json: ...

    @abstractmethod
    def draw(self, journal: Journal[Position], view: View, root: str) -> Drawing: ...

    @abstractmethod
    def editor(self, journal: Journal[Position], who: int, root: str) -> Html:
        """The GM's form for changing a fighter. Empty if no fighter has that number."""

    def advice(self, position: Position, moment: Any) -> Html:
        """The best few choices, for a moment that has advice."""
        return joined()

    @abstractmethod
    def past_fields(self, before: Position, step: Json) -> list[Html] | None:
        """The controls that change an earlier step. None if it answered no question."""

    @abstractmethod
    def changed(self, before: Position, step: Json, fields: Mapping[str, str]) -> Json:
        """The earlier step, rebuilt from the values of those controls."""

    @abstractmethod
    def fixed(self) -> dict[str, object]:
        """For the template: `sides`, `numbers`, `limits`, `noun`, `people` and `manual`."""

    def party(self, journal: Journal[Position], move: Mapping[str, Any]) -> Json | None:
        """Some of these fighters, to be saved, if the game draws a form for that."""
        return None

    def stage(self, cue: StageRequest) -> Staged:
        given, view, do = self.journal(cue.inputs), cue.view, cue.move.get("do")
        journal, undone, notice = self._moved(given, cue)
        game, has_moved = self.game, journal is not given
        asks_the_same = do != "next" and game.place(journal.position) == game.place(given.position)
        if has_moved:
            game.remember(journal)
            view = {name: view[name] for name in view if asks_the_same and name in _WHILE_CHOOSING}
        drawn = self.draw(journal, view, cue.root)
        is_the_example = cue.inputs.get("steps") == self.example and not has_moved
        latest = drawn.account or journal.latest()[-_MOST_TOLD:]
        latest = [Sentence(self.about_the_example)] if is_the_example else latest
        if view.get("changing"):
            entry = journal.entry(view["changing"])
            editor = change_html(journal, entry, self.past_fields(journal.position_before(entry), entry.step))
        else:
            editor = self.editor(journal, view.get("editing", 0), cue.root)
        if view.get("advising") and drawn.moment.has_advice:
            editor = self.advice(journal.position, drawn.moment)
        turn = turn_html(
            drawn.moment,
            self.saved,
            drawn.buttons,
            drawn.overrides,
            cue.root,
            is_browsing=bool(view.get("browsing")),
        )
        parts = {
            "answer": answer_html(drawn.moment, latest, involved_html(drawn.involved)),
            "turn": joined(later_steps_html(journal), turn),
            "prompt": prompt_html(drawn.moment, latest),
            "roster": drawn.roster,
            "tally": joined(drawn.tally),
            "log": log_html(journal, whole=bool(view.get("wholeLog"))),
            "editor": editor,
            "party": joined(drawn.party),
        }
        return Staged(
            parts=parts,
            fixed={} if cue.sheet_of else self.fixed(),
            inputs={"steps": journal.text, "undone": "\n".join(undone)} if has_moved else None,
            next=drawn.moment.next,
            is_over=drawn.is_over,
            asks_the_same=asks_the_same,
            title=drawn.names.title,
            round=drawn.round,
            who=drawn.names.everyone,
            notice=notice,
            copy="\n".join(journal.log()) if do == "copy" else "",
            party=self.party(journal, cue.move) if do == "party" else None,
        )

    def _moved(
        self, journal: Journal[Position], cue: StageRequest
    ) -> tuple[Journal[Position], list[str], str]:
        """Makes a move. Returns the new journal, the lines that Redo can restore, and a notice."""
        move, undone = cue.move, list(filter(None, cue.inputs.get("undone", "").split("\n")))
        match move.get("do"):
            case "undo" if journal.previous:
                return journal.previous, [*undone, journal.line], ""
            case "redo" if undone:
                return self.game.read(f"{journal.text}\n{undone[-1]}"), undone[:-1], ""
            case None | "copy" | "party" | "undo" | "redo":
                return journal, undone, ""
        tap = self.tap(journal)
        match move["do"]:
            case "change":
                self._change(tap, journal, journal.entry(move["step"]), move.get("fields", {}))
            case "take_out":
                tap.change(journal.entry(move["step"]), None)
            case "drop_waiting":
                tap.drop_waiting()
            case "recruit" | "type_in":
                for _ in range(copies_from(move.get("copies", "1"))):
                    self.move(tap, cue)
            case _:
                for each in move.get("in_order", [move]):
                    self.move(tap, replace(cue, move=each))
        return tap.finish() if tap.has_changed_anything else journal, [], tap.notice

    def _change(self, tap: Tap[Position], journal: Journal[Position], entry: Entry, fields: View) -> None:
        if (changed := self.changed(journal.position_before(entry), entry.step, fields)) != entry.step:
            tap.change(entry, changed)

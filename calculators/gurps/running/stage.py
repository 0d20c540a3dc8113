"""The Director that runs a GURPS fight on the shared fight page."""

from collections.abc import Mapping
from typing import Any

from cornerman.kit import Rules
from cornerman.kit.fights.controls import button, typed_fields
from cornerman.kit.fights.director import Director, Drawing, View
from cornerman.kit.inputs import inputs_of
from cornerman.kit.journal import MOST_STEPS, Journal
from cornerman.kit.journal.entries import Json
from cornerman.kit.stage import Staged, StageRequest
from cornerman.kit.tags import Html

from ..model.errors import MOST_FIGHTERS
from ..model.fight.history import Fight
from ..model.scene.steps import Choice
from ..saving.steps import saved_step, step_from
from ..views.fight.account import account
from ..views.fight.editor import editor_html
from ..views.fight.moment import moment_of
from ..views.fight.names import SIDES, Names
from ..views.fight.offers import Moment
from ..views.fight.overrides import overrides, past_fields
from ..views.fight.refusals import refusing_missteps
from ..views.fight.roster import involved, party_form, roster_html, tally
from .game import game_under
from .moves import changed, draft_of, make_move
from .parties import joins_in, party_of
from .recruits import from_numbers
from .script import ABOUT_THE_EXAMPLE, EXAMPLE, journal_of
from .taps import FightTap


def stage(rules: Rules, cue: StageRequest) -> Staged:
    return _Director(rules).stage(cue)


class _Director(Director[Fight, Choice]):
    example = EXAMPLE
    about_the_example = ABOUT_THE_EXAMPLE

    def __init__(self, rules: Rules) -> None:
        self.rules, self.game = rules, game_under(rules)

    def journal(self, inputs: Mapping[str, str]) -> Journal[Fight]:
        return journal_of(self.rules, inputs.get("steps", ""))

    def tap(self, journal: Journal[Fight]) -> FightTap:
        return FightTap(self.rules, journal)

    def move(self, tap: FightTap, cue: StageRequest) -> None:
        with refusing_missteps(tap.position):
            make_move(self.rules, tap, cue)

    def saved(self, choice: Choice) -> Json:
        return saved_step(choice)

    def draw(self, journal: Journal[Fight], view: View, root: str) -> Drawing:
        rules, fight, names = self.rules, journal.position, Names(journal.position.scene)
        with refusing_missteps(fight):
            moment = moment_of(rules, journal, names, draft_of(rules, fight, view))
        return Drawing(
            moment=moment,
            buttons=[
                button(f"Let go of {name}", {"do": "let_go", "who": moment.who, "foe": foe})
                for foe, name in moment.holding.items()
            ],
            overrides=overrides(moment),
            involved=involved(rules, fight, names, moment),
            roster=roster_html(rules, fight, names, moment, root),
            tally=tally(fight.scene),
            names=names,
            round=fight.scene.round,
            is_over=fight.is_over,
            account=account(journal),
            party=party_form(fight.scene),
        )

    def editor(self, journal: Journal[Fight], who: int, root: str) -> Html:
        skills = [skill for join in joins_in(journal)[who - 1 : who] for skill in join.skills] if who else []
        return editor_html(self.rules, journal.position, who, skills, root)

    def party(self, journal: Journal[Fight], move: Mapping[str, Any]) -> Json:
        fields = move.get("fields", {})
        side, keeps_wounds = (
            move.get("side") or fields.get("side", ""),
            "goes_on" in move or "wounds" in fields,
        )
        return party_of(self.rules, journal, side, keeps_wounds=keeps_wounds)

    def past_fields(self, before: Fight, step: Json) -> list[Html] | None:
        return past_fields(self.rules, before, step_from(step))

    def changed(self, before: Fight, step: Json, fields: Mapping[str, str]) -> Json:
        with refusing_missteps(before):
            return changed(self.rules, before, step, fields)

    def advice(self, position: Fight, moment: Moment) -> Html:
        # Imported on request, since most fights never ask.
        from ..views.fight.advice import advice_html

        return advice_html(self.rules, position, moment, saved_step)

    def fixed(self) -> dict[str, object]:
        return {
            "sides": SIDES,
            "numbers": typed_fields(inputs_of(from_numbers, self.rules)),
            "limits": f"A fight holds up to {MOST_FIGHTERS} fighters and {MOST_STEPS:,} steps.",
            "noun": "fight",
            "people": "fighters",
            "manual": "fight",
        }

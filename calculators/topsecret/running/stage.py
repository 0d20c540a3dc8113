"""The Director that runs a Top Secret scene on the shared fight page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cornerman.kit import Refusal, Rules
from cornerman.kit.fights import roster
from cornerman.kit.fights.controls import number_box, typed_fields
from cornerman.kit.fights.director import Director, Drawing, View
from cornerman.kit.fights.past import menu_fields
from cornerman.kit.fights.steps import NO_ROLL_NEEDED, within
from cornerman.kit.inputs import inputs_of, parse_all, unflatten
from cornerman.kit.journal import MOST_STEPS, Journal, parsed
from cornerman.kit.journal.entries import Json
from cornerman.kit.stage import Staged, StageRequest
from cornerman.kit.tags import Html

from ..characters.scores import agent_of
from ..model.checks import Outcome
from ..model.scene.acts import act_menus, actors
from ..model.scene.history import Position, suggestion
from ..model.scene.state import Status
from ..model.scene.steps import (
    AMOUNTS,
    MODIFIERS,
    MOST_AGENTS,
    Act,
    Adjust,
    Choice,
    Correction,
    Damage,
    Join,
    Overrule,
    Roll,
    ToRoll,
)
from ..views.scene.controls import buttons, overrides
from ..views.scene.editor import editor_html
from ..views.scene.moment import moment_of
from ..views.scene.words import card, names_in
from .edits import edited
from .game import SceneTap, game_under, typed_roll
from .saving import saved_step, step_from
from .script import AGENTS, EXAMPLE, TypedAgent, played


def stage(rules: Rules, cue: StageRequest) -> Staged:
    return _Director(rules).stage(cue)


class _Director(Director[Position, Choice]):
    example = EXAMPLE
    about_the_example = "This is an example. Tap New to pick your own agents."

    def __init__(self, rules: Rules) -> None:
        self.rules, self.game = rules, game_under(rules)

    def journal(self, inputs: Mapping[str, str]) -> Journal[Position]:
        agents: Any = AGENTS(self.rules).parse("agents", unflatten(inputs).get("agents") or [])
        return played(self.rules, agents, inputs.get("steps", "")).journal

    def tap(self, journal: Journal[Position]) -> SceneTap:
        return SceneTap(self.rules, journal)

    def move(self, tap: SceneTap, cue: StageRequest) -> None:
        move, fields, asked = cue.move, cue.move.get("fields", {}), tap.position.question
        match move["do"]:
            case "next" | "one_die" | "set":
                self._go_on(tap, self._draft(tap.position, cue.view), move)
            case "modify" if isinstance(asked, ToRoll):
                tap.do(Adjust(asked.on, within(fields.get("by", ""), MODIFIERS, "by", "The modifier")))
            case "recruit" if cue.sheet_of:
                tap.do(Join(move["side"], agent_of(cue.sheet_of(move["character"]))))
            case "type_in":
                typed = TypedAgent(**parse_all(inputs_of(TypedAgent, self.rules), fields))
                tap.do(Join(typed.side, typed.agent))
            case "edit" | "hit" | "afflict":
                for each in edited(self.rules, tap.position.scene[move["who"]], move["do"], fields):
                    tap.do(each)
            case _:
                tap.do(step_from({name: value for name, value in move.items() if name != "fields"}))

    def saved(self, choice: Choice) -> Json:
        return saved_step(choice)

    def draw(self, journal: Journal[Position], view: View, root: str) -> Drawing:
        rules, position = self.rules, journal.position
        scene, names = position.scene, names_in(position.scene)
        moment = moment_of(rules, position, self._draft(position, view))
        cards = [card(rules, scene, names, each) for each in scene.members]
        present = (each for each in scene.members if each.status is not Status.LEFT)
        return Drawing(
            moment=moment,
            buttons=buttons(scene, names, moment, saved_step),
            overrides=overrides(position, moment),
            involved=[cards[who - 1] for who in moment.involved],
            roster=roster.roster_html("Agents", cards, next(iter(moment.involved), 0)),
            tally=roster.tally((each.side, each.agent.name) for each in present),
            names=names,
            round=max((each.turns for each in scene.members), default=0),
            is_over=scene.is_ended,
        )

    def editor(self, journal: Journal[Position], who: int, root: str) -> Html:
        return editor_html(self.rules, journal.position.scene, who, saved_step)

    def past_fields(self, before: Position, step: Json) -> list[Html] | None:
        was = step_from(step)
        if isinstance(was, Roll | Overrule):
            return [number_box("total", "The dice showed", was.total if isinstance(was, Roll) else "")]
        if not isinstance(was, Choice):
            return None if isinstance(was, Correction | Adjust) else []
        draft = self._legal(before, was)
        fields = menu_fields(moment_of(self.rules, before, draft).menus, saved_step)
        return [number_box("total", "The damage", was.amount), *fields] if isinstance(was, Damage) else fields

    def changed(self, before: Position, step: Json, fields: Mapping[str, str]) -> Json:
        was, total = step_from(step), fields.get("total", "")
        if not isinstance(was, Choice):
            return saved_step(typed_roll(before.question, total))
        picked = {
            name: getattr(step_from(parsed(text)), name) for name, text in fields.items() if name != "total"
        }
        if isinstance(was, Damage):
            picked["amount"] = within(total, AMOUNTS, "total", "The damage")
        return saved_step(self._legal(before, replace(was, **picked)) or was)

    def fixed(self) -> dict[str, object]:
        return {
            "sides": roster.SIDES,
            "numbers": typed_fields(
                each for each in inputs_of(TypedAgent, self.rules) if each.name != "side"
            ),
            "limits": f"A scene holds up to {MOST_AGENTS} agents and {MOST_STEPS:,} steps.",
            "noun": "scene",
            "people": "agents",
            "manual": "scene",
        }

    def _draft(self, position: Position, view: View) -> Choice | None:
        """The user's unfinished choice, or else the default one."""
        chosen = step_from(parsed(view["choice"])) if view.get("choice") else suggestion(self.rules, position)
        if isinstance(chosen, Act) and "modifier" in view:
            modifier = within(view["modifier"].strip() or "0", MODIFIERS, "modifier", "The modifier")
            chosen = replace(chosen, modifier=modifier)
        return self._legal(position, chosen)

    def _legal(self, position: Position, draft: object) -> Choice | None:
        """The legal choice that is closest to the draft."""
        obvious = suggestion(self.rules, position)
        if not (isinstance(draft, Choice) and type(draft) is type(obvious)):
            return obvious
        if not isinstance(draft, Act):
            return draft
        is_able = draft.who in actors(self.rules, position.scene)
        return act_menus(self.rules, position.scene).settled(draft) if is_able else obvious

    def _go_on(self, tap: SceneTap, choice: Choice | None, move: Mapping[str, Any]) -> None:
        total, is_entered = move.get("total", "").strip(), move.get("isEntered")
        if isinstance(choice, Damage):
            amount = within(total, AMOUNTS, "total", "The damage") if total or is_entered else 0
            tap.do(replace(choice, amount=amount))
            return
        if choice:
            tap.do(choice)
        asked = tap.position.question
        if move["do"] == "set" and isinstance(asked, ToRoll):
            tap.do(Overrule(asked.on, Outcome(move["outcome"])))
        # Enter on an empty box never rolls for a table that is using its own dice.
        elif total or (is_entered and tap.dice):
            tap.do(typed_roll(asked, total))
        else:
            tap.roll(once=move["do"] == "one_die")
        if not tap.entries:
            raise Refusal("total", NO_ROLL_NEEDED)

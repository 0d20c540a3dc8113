"""What happened, in plain sentences."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from cornerman.kit import Rules, Sum, number, signed

from ...model.defender import Footwork, Kind
from ...model.fight import Fight
from ...model.fight.events import (
    Act,
    Adjust,
    Amend,
    Defend,
    Effect,
    EndTurn,
    Injure,
    Join,
    Learn,
    LetGo,
    Purpose,
    Special,
    Style,
)
from ...model.fight.happenings import (
    Chose,
    Corrected,
    Decided,
    Guarded,
    Happening,
    News,
    Noted,
    Rolled,
    Unguarded,
    Wounded,
)
from ...model.fight.questions import ToAct
from ...model.fight.repertoire import CONTESTS
from ...model.fight.replay import Passage
from ...model.maneuvers import Facing, Maneuver
from ..blows import wound_told
from ..combat_fields import MANEUVERS
from ..defenses import why_barred
from ..working import spoken
from ..wounds import maimed
from .names import EFFECTS, FACINGS, Names, move_name, series_name, style_name, worked, worked_damage
from .phrases import AMENDED, CALLS, HITS, NEWS, OUTCOMES, PURPOSES

GM = "[GM]"
_ASIDES = (News.NEAR_MISS, News.NORMAL_DAMAGE, News.LOCATED, News.HELPLESS, News.HEAVY_BODY)


class Sentence(NamedTuple):
    text: str
    is_upshot: bool = False
    """It says how something turned out, and so is what a glance should find."""


class Teller:
    def __init__(self, rules: Rules, names: Names) -> None:
        self._rules = rules
        self._names = names

    def heading(self, passage: Passage) -> str:
        return f"Round {passage.round}, {self._names[passage.actor]}" if passage.actor else ""

    def sentences(self, passage: Passage) -> Iterator[Sentence]:
        for _, happening in passage.told:
            if isinstance(happening, Wounded) and happening.wound.injury and not happening.as_given:
                yield Sentence(wound_told(happening.wound))
            yield Sentence(self._told(happening, True), _is_upshot(happening))

    def lines(self, fight: Fight) -> Iterator[str]:
        for passage in fight.passages:
            if passage.told:
                heading = self.heading(passage)
                told = " ".join(each.text for each in self.sentences(passage))
                yield f"{heading}: {told}" if heading else told

    def text(self, fight: Fight) -> str:
        return "\n".join(self.lines(fight))

    def latest(self, fight: Fight, since: int) -> list[Sentence]:
        """What came of the steps after the first `since`, without the working."""
        recent: list[Sentence] = []
        for passage in reversed(fight.passages):
            new = (each for taken, each in passage.told if passage.steps_before + taken > since)
            recent[:0] = (Sentence(self._told(each, False), _is_upshot(each)) for each in new)
            if passage.steps_before <= since:
                break
        return recent

    def _told(self, happening: Happening, in_full: bool) -> str:
        names = self._names
        match happening:
            case Noted(news, who, other, detail):
                shown = detail.replace("_", " ") if isinstance(detail, str) else number(detail)
                return NEWS[news].format(who=names[who], other=names[other], detail=shown)
            case Chose(asked, act):
                return f"{names[asked.who]} {self._act(asked, act)}."
            case Guarded(who, defend):
                return f"{names[who]} {_defense(defend)}."
            case Unguarded(who, barred):
                return f"{names[who]} has n{why_barred('defense', barred).text[1:]}"
            case Rolled():
                return self._roll(happening, in_full)
            case Wounded():
                return self._wound(happening)
            case Decided(asked, effect):
                call = CALLS[asked.topic]
                chosen = (call.nothing if effect is Effect.NONE else EFFECTS[effect]).lower()
                return (
                    f"{GM} {names[asked.who]}: {chosen} ({call.pages})."
                    if call.pages
                    else f"{names[asked.who]}: {chosen}."
                )
            case Corrected():
                return self._correction(happening)

    def _act(self, turn: ToAct, act: Act) -> str:
        rises = "stands and " if act.posture and act.maneuver is not Maneuver.CHANGE_POSTURE else ""
        if act.move == Special.NOTHING:
            return "attacks no more"
        if not act.move:
            return rises + self._quiet(act)
        feints, opens = turn.is_feint(act), turn.opening is None
        aimed = not (feints or act.move in CONTESTS or (act.move == Special.THROW and not act.damaging))
        place = f" ({spoken(act.target) if act.target else 'random location'})" if aimed else ""
        second = f" and {self._names[act.second_foe]} ({spoken(act.second_target)})" if act.second_foe else ""
        extras = [
            opens and act.maneuver not in (Maneuver.ATTACK, Maneuver.FEINT) and MANEUVERS[act.maneuver],
            act.series and series_name(act.series),
            act.style != Style() and style_name(act.style),
            act.facing is not Facing.FRONT and f"from {FACINGS[act.facing].lower()}",
            act.modifier and f"{GM} {signed(act.modifier)}",
        ]
        verb = "feints at" if feints else "struggles with" if act.move in CONTESTS else "attacks"
        how = ", ".join([move_name(act.move), *(str(each) for each in extras if each)])
        return f"{rises}{verb} {self._names[act.foe]}{place}{second}: {how}"

    def _quiet(self, act: Act) -> str:
        match act.maneuver:
            case Maneuver.EVALUATE:
                return f"evaluates {self._names[act.foe]}"
            case Maneuver.CHANGE_POSTURE:
                return f"is now {spoken(act.posture)}"
            case Maneuver.ALL_OUT_DEFENSE:
                return f"takes All-Out Defense ({spoken(act.favors) if act.favors else 'double'})"
            case Maneuver.READY:
                return "takes a Ready maneuver (B366)"
            case Maneuver.MOVE:
                return "moves"
        return "does nothing, and will not defend" if act.limp else "does nothing"

    def _roll(self, rolled: Rolled, in_full: bool) -> str:
        asked, who = rolled.asked, self._names[rolled.asked.who]
        purpose, words = PURPOSES[asked.purpose], HITS if asked.purpose is Purpose.ATTACK else OUTCOMES
        if rolled.overruled:
            result = words[rolled.outcome] if rolled.outcome else rolled.total
            return f"{GM} {who}'s roll {purpose} is set: {result}."
        if asked.damage:
            dice, steps = asked.damage.dice, worked_damage("", asked.damage)
            working = _inline(steps, from_first=False) if in_full else ""
            makes = f", which makes {number(rolled.total + dice.adds)}" if dice.adds else ""
            return f"{who} rolls {rolled.total} for damage on {number(dice)}{working}{makes}."
        if not (asked.target and rolled.outcome):
            return f"{who} rolls {rolled.total} {purpose}."
        working = _inline(worked("", asked.target)) if in_full else ""
        against = f"against {number(asked.target.value)}{working}"
        in_a_contest = asked.purpose in (Purpose.CONTEST, Purpose.RESIST)
        margin = f", margin {signed(rolled.effort.margin)}" if in_a_contest else ""
        return f"{who} rolls {rolled.total} {purpose}, {against}: {words[rolled.outcome]}{margin}."

    def _wound(self, wounded: Wounded) -> str:
        wound, who = wounded.wound, self._names[wounded.who]
        if not wound.injury:
            return wound_told(wound)
        effects = [f"{number(wound.victim.hp_now)} HP left"]
        effects += [f"shock {signed(-wounded.shock)}"] if wound.shock else []
        effects += [maimed(wound) + (" (B421)" if wound.crippled else "")] if wound.maiming else []
        effects += ["a major wound"] if wounded.as_given and wound.major else []
        place = "" if wounded.as_given else f" to the {spoken(wound.blow.location)}"
        return f"{who} takes {wound.injury} injury{place}: {', '.join(effects)}."

    def _correction(self, corrected: Corrected) -> str:
        who = self._names[corrected.who]
        match corrected.event:
            case Join(side):
                return f"{who} joins the {side} side."
            case Learn(routine=routine):
                return f"{who} knows the Combination {routine.name}."
            case LetGo(foe=foe):
                return f"{who} lets go of {self._names[foe]}."
            case Adjust(purpose, by):
                return f"{GM} {who} rolls at {signed(by)} {PURPOSES[purpose]}."
            case Injure(_, amount, None):
                return f"{GM} {who} is hurt for {amount}."
            case Injure(_, amount, damage_type, target):
                return f"{GM} {who} is hit in the {spoken(target)} for {amount} {spoken(damage_type)}."
            case EndTurn():
                return f"{GM} {who}'s turn ends here."
            case Amend() as amend:
                given = ((name, getattr(amend, name)) for name in AMENDED)
                changes = (f"{AMENDED[name]}: {_value(value)}" for name, value in given if value is not None)
                return f"{GM} {who} is changed. {'; '.join(changes)}."


def _is_upshot(happening: Happening) -> bool:
    if isinstance(happening, Rolled):
        stops_the_blow = {Purpose.ATTACK: not happening.succeeded, Purpose.DEFENSE: happening.succeeded}
        return stops_the_blow.get(happening.asked.purpose, False)
    return isinstance(happening, Wounded) or (isinstance(happening, Noted) and happening.news not in _ASIDES)


def _defense(defend: Defend) -> str:
    if defend.means.kind is None:
        return "makes no defense"
    verb = {Kind.DODGE: "dodge", Kind.PARRY: f"parry ({defend.means.parry})", Kind.BLOCK: "block"}
    extras = [
        defend.footwork is not Footwork.NONE and f"with a {spoken(defend.footwork)}",
        defend.riposte and "for a Riposte",
        defend.modifier and f"{GM} {signed(defend.modifier)}",
    ]
    return ", ".join([f"tries to {verb[defend.means.kind]}", *(str(each) for each in extras if each)])


def _inline(working: Sum, *, from_first: bool = True) -> str:
    """Nothing for a number that has no modifiers."""
    terms = [f"{term.label} {amount}" for term, amount in working.shown_terms]
    if not from_first:
        terms[0] = working.terms[0].label
    return f" ({', '.join(terms)})" if len(terms) > 1 else ""


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(spoken, value)) or "none"
    return spoken(value) if isinstance(value, Enum | int) else str(value)

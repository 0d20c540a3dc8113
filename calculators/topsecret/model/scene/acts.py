"""Which acts an agent may take, why others are barred, and the default choice."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from cornerman.kit import Rule, Rules
from cornerman.kit.fights.menus import Menus

from ..checks import PASSES, Outcome
from ..effects import Effects
from ..meditation import Harm
from ..scores import total
from .state import NOBODY, Condition, Kind, Member, Scene, Status, Style, StyleName, Weapon
from .steps import UNARMED, Act, Technique

T = Technique
FOLLOW_UPS = (T.INCAPACITATE, T.DISARM, T.CHOKE_HOLD, T.CRUSHING_BLOW, T.WEAPON, T.WEAPON_DISPLAY)
AT_A_FOE = (T.ATTACK, T.CHOKE_HOLD, T.DISARM, T.FEINT, T.INCAPACITATE, T.WEAPON, T.WEAPON_DISPLAY)
_MARTIAL_ARTS_ONLY = (T.MEDITATION, T.HEALING, T.WEAPON, T.WEAPON_DISPLAY)
_NO_BASIC_MELEE = (T.DISARM, T.WITHSTAND_BLOW)
_ARMED = (T.WEAPON, T.WEAPON_DISPLAY)
_UNROLLED = (T.WAIT, T.END)
_WOOD, _BRICK = (1, 0, 2, 3, 4, 5, 6), (0, 0.25, 0.5, 0.75, 1, 1.25, 1.5)
"""The thicknesses on the menu, the usual one first. A written step may give any."""


class Bar(Enum):
    TURNED_OFF = auto()
    WATCHING = auto()
    LOST_TURN = auto()
    OVERAWED = auto()
    MUST_FOLLOW_UP = auto()
    NO_FOE = auto()
    NO_STYLE = auto()
    NEEDS_MARTIAL_ARTS = auto()
    BASIC_MELEE = auto()
    NO_WEAPON = auto()
    DROPPED = auto()
    NO_FOLLOW_UP = auto()
    CON_NOT_KNOWN = auto()
    WIL_NOT_KNOWN = auto()
    NOT_CHOKED = auto()
    BEFORE_A_SQUEEZE = auto()
    FIGHT_GOES_ON = auto()
    FIGHT_IS_OVER = auto()
    NOTHING_TO_HEAL = auto()
    HAS_HEALED = auto()


def rule_of(rules: Rules, technique: Technique) -> Rule | None:
    if technique in (T.ATTACK, *_UNROLLED):
        return None
    slug: str = {T.ESCAPE: T.CHOKE_HOLD, T.HEALING: T.MEDITATION}.get(technique, technique).value
    return rules[slug.replace("_", "-")]


def barred(rules: Rules, scene: Scene, act: Act) -> Bar | None:
    """Why that agent cannot use that technique on that foe, if they cannot."""
    me, technique = scene[act.who], act.technique
    if scene.is_ended != (technique is T.HEALING):
        return Bar.FIGHT_IS_OVER if scene.is_ended else Bar.FIGHT_GOES_ON
    if technique in _UNROLLED:
        return None
    feint = me.has(Kind.FEINT)
    owed = feint.text if feint and feint.outcome is Outcome.FAILURE else ""
    is_owed = owed in FOLLOW_UPS and not _unable(rules, scene, replace(act, technique=T(owed)))
    return _first(
        (me.has(Kind.WATCHING), Bar.WATCHING),
        (me.has(Kind.LOST_TURN), Bar.LOST_TURN),
        (is_owed and technique not in (owed, T.ESCAPE), Bar.MUST_FOLLOW_UP),
    ) or _unable(rules, scene, act)


def actors(rules: Rules, scene: Scene) -> list[int]:
    """The agents who may take the next turn, starting after the last one to act."""
    able = [
        each.id
        for each in scene.members
        if each.is_in and not (scene.is_ended and barred(rules, scene, Act(who=each.id, technique=T.HEALING)))
    ]
    return sorted(able, key=lambda who: who <= scene.actor)


def act_menus(rules: Rules, scene: Scene) -> Menus[Act]:
    """The menus for choosing an act. At least one agent must be able to act."""
    return Menus(
        {
            "who": lambda _: actors(rules, scene),
            "at": lambda act: _others(scene, act.who) or [NOBODY],
            "technique": lambda act: [
                each for each in T if not barred(rules, scene, replace(act, technique=each))
            ],
            "follow_up": lambda act: _follow_ups(rules, scene, act) if act.technique is T.FEINT else [None],
            "weapon": partial(_weapon_names, scene),
            "style": lambda act: [each.name for each in _styles_by_worth(rules, scene, act)] or [""],
            "wood_inches": lambda act: _thicknesses(act, _WOOD, act.wood_inches, act.brick_inches),
            "brick_inches": lambda act: _thicknesses(act, _BRICK, act.brick_inches, act.wood_inches),
            "harm": lambda act: _harms(scene[act.who]) if act.technique is T.HEALING else [None],
        }
    )


def obvious_act(rules: Rules, scene: Scene, who: int) -> Act:
    """The default act for an agent. It never chokes someone who has passed out."""
    me, act = scene[who], Act(who=who, at=next(iter(_others(scene, who)), NOBODY))
    feint, choke, victims = me.has(Kind.FEINT), me.has(Kind.CHOKED), scene.victims_of(who)
    awake = [each for each in victims if each.is_in]
    if feint and feint.text in FOLLOW_UPS:
        act = Act(who=who, at=feint.other, technique=T(feint.text))
    elif choke:
        act = Act(who=who, at=choke.other, technique=T.ESCAPE)
    elif awake:
        act = Act(who=who, at=awake[0].id, technique=T.CHOKE_HOLD)
    elif scene.victims_of(who, Kind.WATCHING):
        act = replace(act, technique=T.WAIT)
    elif scene.turn and len({each.side for each in scene.members if each.is_in}) < 2:
        act = replace(act, technique=T.END)
    act = act if act.at in _others(scene, who) else replace(act, at=next(iter(_others(scene, who)), NOBODY))
    if barred(rules, scene, act):
        act = replace(act, technique=T.HEALING if scene.is_ended else T.WAIT)
    return act_menus(rules, scene).settled(act)


def is_a_squeeze(scene: Scene, act: Act) -> bool:
    return act.technique is T.CHOKE_HOLD and bool(act.at and scene[act.at].has(Kind.CHOKED, act.who))


def choke_to_escape(me: Member, act: Act) -> Condition | None:
    return me.has(Kind.CHOKED, act.at) or me.has(Kind.CHOKED)


def effects_on(scene: Scene, act: Act) -> Effects:
    me = scene[act.who]
    meditation, feint = me.has(Kind.MEDITATION), me.has(Kind.FEINT)
    is_named = feint and feint.text in ("", act.technique) and act.technique in FOLLOW_UPS
    follows = feint and is_named and (feint.other in (NOBODY, act.at) or act.technique not in AT_A_FOE)
    return Effects(
        meditation=meditation.outcome if meditation else None,
        feint=feint.outcome if feint and follows and feint.outcome in PASSES else None,
        hits=len(me.all(Kind.INCAPACITATED)),
        is_martial_arts=act.style == StyleName.ORIENTAL_MARTIAL_ARTS,
        modifier=sum(each.amount for each in me.all(Kind.OWN)),
    )


def _first(*bars: tuple[object, Bar]) -> Bar | None:
    return next((bar for holds, bar in bars if holds), None)


def _unable(rules: Rules, scene: Scene, act: Act) -> Bar | None:
    """Why the agent cannot use the technique, apart from having lost this turn."""
    me, technique, rule = scene[act.who], act.technique, rule_of(rules, act.technique)
    foe, choke = scene[act.at].agent if act.at else None, choke_to_escape(me, act)
    unskilled = not (_styles(me, technique) or (technique is T.ATTACK and _weapons(me, technique)))
    escapes, heals = technique is T.ESCAPE, technique is T.HEALING
    return _first(
        (rule and rule.off, Bar.TURNED_OFF),
        (technique in AT_A_FOE and not foe, Bar.NO_FOE),
        (technique in AT_A_FOE and me.has(Kind.OVERAWED, act.at), Bar.OVERAWED),
        (unskilled and not me.agent.styles, Bar.NO_STYLE),
        (unskilled, Bar.NEEDS_MARTIAL_ARTS if technique in _MARTIAL_ARTS_ONLY else Bar.BASIC_MELEE),
        (technique in _ARMED and me.has(Kind.DROPPED), Bar.DROPPED),
        (technique in _ARMED and not _weapons(me, technique), Bar.NO_WEAPON),
        (technique is T.FEINT and not _follow_ups(rules, scene, act), Bar.NO_FOLLOW_UP),
        (technique is T.CHOKE_HOLD and foe and not foe.con, Bar.CON_NOT_KNOWN),
        (technique is T.WEAPON_DISPLAY and foe and not foe.wil, Bar.WIL_NOT_KNOWN),
        (escapes and not choke, Bar.NOT_CHOKED),
        (
            escapes and choke and not choke.amount and rules.readings.first_escape_after_squeeze,
            Bar.BEFORE_A_SQUEEZE,
        ),
        (heals and me.has_healed, Bar.HAS_HEALED),
        (heals and not _harms(me), Bar.NOTHING_TO_HEAL),
    )


def _others(scene: Scene, who: int) -> list[int]:
    """The other agents, with foes who are still fighting first."""
    there = (
        each
        for each in scene.members
        if each.id != who and each.status in (Status.FIGHTING, Status.UNCONSCIOUS)
    )
    return [
        each.id for each in sorted(there, key=lambda each: (each.side == scene[who].side, not each.is_in))
    ]


def _follow_ups(rules: Rules, scene: Scene, act: Act) -> list[Technique]:
    return [each for each in FOLLOW_UPS if not _unable(rules, scene, replace(act, technique=each))]


def _styles(me: Member, technique: Technique) -> list[Style]:
    def allows(style: StyleName) -> bool:
        if technique in _MARTIAL_ARTS_ONLY:
            return style is StyleName.ORIENTAL_MARTIAL_ARTS
        return technique not in _NO_BASIC_MELEE or style is not StyleName.BASIC_MELEE

    return [each for each in me.agent.styles if allows(each.name)]


def _styles_by_worth(rules: Rules, scene: Scene, act: Act) -> list[Style]:
    """The agent's styles for this act, best first. A plain attack with a weapon uses no style."""

    def worth(style: Style) -> int:
        effects = effects_on(scene, replace(act, style=style.name))
        return style.score + total(
            effects.on_attack(rules) if act.technique is T.ATTACK else effects.on_style(rules)
        )

    if act.technique in _UNROLLED or (act.technique is T.ATTACK and act.weapon != UNARMED):
        return []
    return sorted(_styles(scene[act.who], act.technique), key=worth, reverse=True)


def _weapons(me: Member, technique: Technique) -> list[Weapon]:
    """The weapons that the agent can use with this technique, best first."""
    usable = (each for each in me.agent.weapons if not (each.ranged and technique in (T.ATTACK, T.WEAPON)))
    return [] if me.has(Kind.DROPPED) else sorted(usable, key=lambda each: -each.score)


def _weapon_names(scene: Scene, act: Act) -> list[str]:
    me = scene[act.who]
    names = [each.name for each in _weapons(me, act.technique)]
    if act.technique in (T.ATTACK, T.DISARM):
        return [UNARMED, *names] if me.agent.styles else names
    return names if act.technique in _ARMED else [""]


def _thicknesses(act: Act, usual: Sequence[float], own: float, of_the_other: float) -> list[float]:
    """The thicknesses on the menu. Zero is offered only if there is some of the other material."""
    if act.technique is not T.CRUSHING_BLOW:
        return [0]
    return [each for each in dict.fromkeys([*usual, own]) if 0 <= each <= 100 and (each or of_the_other)]


def _harms(me: Member) -> list[Harm]:
    return [harm for harm in Harm if getattr(me, harm)]

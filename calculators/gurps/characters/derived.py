"""The figures that a file leaves out, and that the rules work out from those it gives."""

from dataclasses import replace

from cornerman.kit import Rules, Sheet

from ..model.fighters import figures
from ..model.fighters.moves import Move
from . import questions
from .defenses import bonus_to_defenses, dodge_of

LABELS = {
    "hp": "HP",
    "basic_speed": "Basic Speed",
    "dodge": "Dodge",
    "thrust": "thrust",
    "swing": "swing",
}


def completed(rules: Rules, sheet: Sheet) -> Sheet:
    """Fills in the missing figures. A release 1.0 sheet is left alone: it kept too little to work from."""
    if not sheet.whole:
        return sheet
    known, measures = sheet.attributes, dict(sheet.measures)
    if "dx" in known and "ht" in known:
        measures.setdefault("basic_speed", figures.basic_speed(rules, known["dx"], known["ht"]))
    more = {"hp": known["st"]} if "st" in known else {}
    if "basic_speed" in measures and dodge_of(rules, replace(sheet, measures=measures)) is None:
        load = known.get("encumbrance", 0) * rules.encumbrance.per_level
        bonus = bonus_to_defenses(rules, sheet) + known.get("other_dodge_bonus", 0)
        more["dodge"] = figures.base_dodge(rules, measures["basic_speed"]) + bonus + load
    st = questions.striking_st(sheet) or 0
    dice = {
        str(move): str(each)
        for move in (Move.THRUST, Move.SWING)
        if (each := figures.basic_damage(rules, st, move))
    }
    return replace(sheet, attributes={**more, **known}, measures=measures, dice={**dice, **sheet.dice})


def derived_figures(rules: Rules, sheet: Sheet) -> dict[str, object]:
    def held(each: Sheet) -> dict[str, object]:
        return {**each.attributes, **each.measures, **each.dice}

    after = held(completed(rules, sheet))
    return {name: after[name] for name in LABELS if name in after and name not in held(sheet)}

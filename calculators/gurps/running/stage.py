"""The fight's page: a move is made on the saved steps, and the fight is drawn as they then stand."""

from html import escape

from cornerman.kit import Rules
from cornerman.kit.inputs import inputs_of
from cornerman.kit.stage import Cue, Staged

from ..model.fight.missteps import MOST_FIGHTERS, MOST_STEPS
from ..views.fight.controls import typed_fields
from ..views.fight.editor import editor_html
from ..views.fight.log import Teller
from ..views.fight.moment import moment_of
from ..views.fight.names import SIDES, Names
from ..views.fight.page import answer_html, log_html, prompt_html, turn_html
from ..views.fight.refusals import refusing_missteps
from ..views.fight.roster import involved_html, roster_html, tally
from .chronicle import Chronicle, replayed
from .moves import draft_of, tap_for
from .recruits import from_numbers
from .script import written_out
from .steps import as_line, saved


def stage(rules: Rules, cue: Cue) -> Staged:
    chronicle = replayed(rules, written_out(rules, cue.inputs.get("steps", "")))
    (changed, notice), was_broken = _moved(rules, chronicle, cue), bool(chronicle.broken)
    view = cue.view
    if changed:
        chronicle = replayed(rules, changed["steps"])
        view = {name: view[name] for name in view if name not in ("choice", "modifier")}
    fight, names = chronicle.fight, Names(chronicle.fight.scene)
    teller = Teller(rules, names)
    with refusing_missteps(fight):
        moment = moment_of(rules, fight, names, draft_of(rules, fight, view))
    latest = teller.latest(fight, chronicle.last_tap)
    parts = {
        "answer": answer_html(moment, latest, involved_html(rules, fight, names, moment)),
        "turn": turn_html(moment, chronicle.broken, cue.root),
        "prompt": prompt_html(moment, latest),
        "roster": roster_html(rules, fight, names, moment, cue.root),
        "tally": escape(tally(fight.scene, names)),
        "log": log_html(teller, fight, whole=bool(view.get("wholeLog"))),
        "editor": editor_html(rules, fight.scene, names, view.get("editing", 0), cue.root),
    }
    return Staged(
        parts=parts,
        fixed={} if cue.sheet_of else _fixed(rules),
        inputs=changed,
        next=moment.next,
        is_over=fight.is_over,
        was_broken=was_broken,
        title=names.title,
        notice=notice,
        copy=teller.text(fight) if cue.move.get("do") == "copy" else "",
    )


def _fixed(rules: Rules) -> dict[str, object]:
    return {
        "sides": SIDES,
        "numbers": typed_fields(inputs_of(from_numbers, rules)),
        "limits": f"A fight holds up to {MOST_FIGHTERS} fighters and {MOST_STEPS:,} steps.",
    }


def _moved(rules: Rules, chronicle: Chronicle, cue: Cue) -> tuple[dict[str, str] | None, str]:
    """The steps and the undone steps, if the move changes them, and anything to say about it."""
    lines, undone = list(chronicle.lines), list(filter(None, cue.inputs.get("undone", "").split("\n")))
    notice = ""
    match cue.move.get("do"):
        case "undo" if lines:
            undone.append(lines.pop())
        case "redo" if undone:
            lines.append(undone.pop())
            replayed(rules, saved(lines)).unbroken()
        case None | "copy" | "undo" | "redo":
            return None, ""
        case _:
            with refusing_missteps(chronicle.fight):
                tap = tap_for(rules, chronicle.fight, cue)
            if not tap.events:
                return None, ""
            lines, undone, notice = [*lines, as_line(tap.events)], [], tap.notice
    return {"steps": saved(lines), "undone": "\n".join(undone)}, notice

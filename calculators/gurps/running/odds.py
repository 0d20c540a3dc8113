"""The page of a fight's odds. It sets a fight up as the fight's own page does, and plays it in slices."""

from dataclasses import replace
from functools import lru_cache
from time import monotonic

from cornerman.kit import Number, Result, Rules
from cornerman.kit.fights.controls import button, grid, labeled
from cornerman.kit.journal import compact, is_saved
from cornerman.kit.markup import answer_html, block_html, result_html, working_html
from cornerman.kit.stage import Staged, StageRequest
from cornerman.kit.tags import Html, Part, joined, tag

from ..model.fight.encounter import Curve, Trials, copies_of, kinds_in
from ..model.scene.orders import Aims
from ..model.scene.state import Scene
from ..views.encounter import curve_blocks, odds_result
from .script import ABOUT_THE_EXAMPLE, journal_of
from .stage import stage as fight_stage

RUNS, USUAL_RUNS = Number("Fights to play", 1, 5000), 400
SEED, USUAL_SEED = Number("Seed of the dice", 0, 999_999_999), 1
EXAMPLE = "Blue: fencer; Blue: boxer; Red: 4 thug"
_SLICE_SECONDS = 0.1
"""One worker serves the whole page, so a tap waits this long, and for the end of the run being played."""
_FIRST_SECONDS = 1.5
_OF_PLAYING = ("prompt", "log")
_FEWEST_SHOWN = 5
_RUNS_AT_THE_BUILD = 40


def stage(rules: Rules, cue: StageRequest) -> Staged:
    """The move `go_on` plays a slice. The view says whether it has `stopped`, and whose `curve` to draw."""
    goes_on, is_built = cue.move.get("do") == "go_on", not cue.sheet_of
    staged = Staged(parts={}) if goes_on else fight_stage(rules, cue)
    text = (staged.inputs or cue.inputs).get("steps", "")
    view = {} if staged.inputs else cue.view
    runs = RUNS.parse("runs", cue.inputs.get("runs") or USUAL_RUNS)
    seed = SEED.parse("seed", cue.inputs.get("seed") or USUAL_SEED)
    trials = _trials(rules, text, seed, _RUNS_AT_THE_BUILD if is_built else runs)
    parts = {name: html for name, html in staged.parts.items() if name not in _OF_PLAYING}
    parts |= {} if goes_on else {"options": _options(text, runs, seed), "aims": _aims(trials.scene)}
    if not trials.scene.is_contested:
        return replace(staged, parts=parts | _nothing_to_play(trials.scene), next="")

    curve = _curve(rules, trials.scene, view["curve"], seed) if view.get("curve") else None

    def unfinished() -> Trials | Curve | None:
        jobs = (curve, trials) if trials.runs >= _FEWEST_SHOWN else (trials, curve)
        return next((each for each in jobs if each and each.progress < 1), None)

    is_stopped, began = bool(view.get("stopped")), monotonic()

    def has_time() -> bool:
        if goes_on:
            return monotonic() < began + _SLICE_SECONDS
        # An arrival waits for the first estimate, but a tap that changes the fighters is answered at once.
        is_first = trials.runs < _FEWEST_SHOWN and not (cue.move or is_stopped)
        return is_built or (is_first and monotonic() < began + _FIRST_SECONDS)

    while (job := unfinished()) and has_time():
        job.play()
    parts |= _drawn(rules, trials, curve, cue.root)
    if text == EXAMPLE:
        parts["turn"] = joined(tag("p", ABOUT_THE_EXAMPLE), parts["turn"])
    parts["progress"] = _progress(job.progress, is_stopped=is_stopped) if job else Html()
    return replace(staged, parts=parts, next="", goes_on=bool(job) and not is_stopped)


@lru_cache(maxsize=1)
def _trials(rules: Rules, steps: str, seed: int, runs: int) -> Trials:
    return Trials(rules, journal_of(rules, steps).position, seed, runs)


_curve = lru_cache(maxsize=4)(Curve)


def _nothing_to_play(scene: Scene) -> dict[str, Html]:
    is_over = scene.has_begun and len({each.side for each in scene.fighters}) > 1
    headline = "This fight is over" if is_over else "Add fighters to two sides"
    return dict.fromkeys(("aims", "turn", "progress", "curve", "tactics"), Html()) | {
        "answer": _headline(headline)
    }


def _drawn(rules: Rules, trials: Trials, curve: Curve | None, root: str) -> dict[str, Html]:
    how_many = _how_many(trials.scene, curve, root)
    if trials.runs < min(_FEWEST_SHOWN, trials.goal):
        return {"answer": _headline("Playing the first fights…"), "turn": Html(), "curve": how_many}
    result = odds_result(rules, trials)
    drawn, tactics = result_html(result, root), working_html(result.working, root, "What the odds assume")
    return {"answer": drawn["answer"], "turn": drawn["lead"], "curve": how_many, "tactics": tactics}


def _aims(scene: Scene) -> Html:
    """This order can turn the odds round, so it stands beside them."""

    def toggle(side: str) -> Html:
        fighters = [each for each in scene.fighters if each.is_in and each.side == side]
        is_on = all(each.orders.aims is Aims.FOR_MOST_INJURY for each in fighters)
        aims = Aims.AS_BEFORE if is_on else Aims.FOR_MOST_INJURY
        move = {"do": "aim", "fighters": [each.id for each in fighters], "aims": aims}
        return button(f"Stop {side} picking targets" if is_on else f"Let {side} pick targets", move)

    return joined(map(toggle, dict.fromkeys(each.side for each in scene.fighters if each.is_in)))


def _how_many(scene: Scene, curve: Curve | None, root: str) -> Html:
    if scene.round > 1 or scene.actor not in (0, *scene.order[:1]):
        return Html()
    kinds = (
        _looks(f"{each.profile.fighter.name} ({each.side})", curve=each.id, stopped=False)
        for each in reversed(kinds_in(scene))
    )
    return joined(
        tag("p", "How many of these make an even fight?", class_="cm-title"),
        tag("div", kinds, class_="cm-buttons"),
        (block_html(each, root) for each in curve_blocks(curve)) if curve and curve.wins else None,
        _use_the_number(scene, curve) if curve and curve.progress == 1 else None,
    )


def _use_the_number(scene: Scene, curve: Curve) -> Html:
    who, count = curve.fighter.id, curve.even_at
    if count in (None, len(copies_of(scene, who))):
        return Html()
    label = f"Make it {count} × {curve.fighter.profile.fighter.name}"
    return button(label, {"do": "set_number", "who": who, "number": count})


def _progress(share: float, *, is_stopped: bool) -> Html:
    bar = tag("progress", value=f"{share:.2f}", aria_label="Fights played")
    return joined(bar, _looks("Go on" if is_stopped else "Stop", stopped=not is_stopped))


def _options(steps: str, runs: int, seed: int) -> Html:
    def box(name: str, label: str, value: object, hint: str = "") -> Html:
        keys = "numeric" if isinstance(value, int) else None
        return labeled(label, tag("input", name=name, value=value, inputmode=keys), hint)

    written = "" if is_saved(steps) else steps
    return grid(
        box("sides", "Sides, in words", written, "Such as Blue: fencer; Red: 3 thug"),
        box("runs", RUNS.label, runs),
        box("seed", SEED.label, seed, "The same seed gives the same odds"),
    )


def _headline(text: str) -> Html:
    return answer_html(Result(values={}, headline=text), ())


def _looks(label: Part, **view: object) -> Html:
    return tag("button", label, type="button", class_="cm-button", data_view=compact(view))

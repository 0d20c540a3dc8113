"""Walks a choke hold through the dice rolled so far."""

from collections.abc import Sequence

from .checks import Check
from .choke import Hold, Status, Step, status_of
from .story import Story

CHECK_NAMES = {
    Step.GRAB: "Attacker's grab",
    Step.SQUEEZE: "Attacker's squeeze",
    Step.SQUEEZE_UNCONSCIOUS: "Attacker's squeeze",
    Step.ESCAPE: "Victim's escape",
    Step.CON_CHECK: "Victim's CON",
}
OPENS_A_TURN = (Step.GRAB, Step.SQUEEZE, Step.SQUEEZE_UNCONSCIOUS)
CAN_LET_GO: tuple[Status, ...] = ("ready", "holding", "unconscious")
ASK_FIRST = "The victim is unconscious, and more choking can kill. Keep squeezing?"


class Struggle:
    """Where things stand after the last roll."""

    def __init__(self, hold: Hold, attacker_con: int, rolls: Sequence[int], released: bool) -> None:
        self.hold = hold
        self.attacker_con = attacker_con
        self.victim_con, self.agenda = hold.start
        self.story = Story(rolls)
        with self.story.playing():
            self._play()
        self.status = status_of(self.agenda)
        self.is_unconscious = self.status == "unconscious"
        if released and self.status in CAN_LET_GO:
            self._let_go()

    @property
    def next_check(self) -> Check | None:
        if self.story.next_roll and self.agenda[0] in CHECK_NAMES:
            return self.hold.check(self.agenda[0], self.victim_con)
        return None

    def _play(self) -> None:
        while True:
            match step := self.agenda[0]:
                case Step.MISSED:
                    return self.story.end("The grab misses", "There is no hold.")
                case Step.ESCAPED:
                    return self.story.end("The victim breaks free", "The hold is broken.")
                case Step.DEAD:
                    return self.story.end("The victim is dead", "The victim dies.")
                case _ if step in self.hold.victim_damage:
                    self._hurt_victim(step)
                case _ if step in self.hold.attacker_damage:
                    self._hurt_attacker(step)
                case _:
                    self._make_check(step)

    def _make_check(self, step: Step) -> None:
        if step in OPENS_A_TURN:
            self.story.turn += 1
        outcome = self.story.check(
            CHECK_NAMES[step],
            self.hold.check(step, self.victim_con),
            breaks=step is Step.ESCAPE,
            confirm=ASK_FIRST if step is Step.SQUEEZE_UNCONSCIOUS else "",
        )
        self.agenda = self.hold.after_check(self.agenda, outcome)
        if step is Step.ESCAPE and outcome == "bad":
            self.story.record("The victim is disoriented, and loses the next escape.")
        if step is Step.CON_CHECK and status_of(self.agenda) == "unconscious":
            self.story.record("The victim passes out.")

    def _hurt_victim(self, step: Step) -> None:
        damage = self.story.roll("Attacker's damage", self.hold.victim_damage[step])
        self.victim_con, self.agenda = self.hold.after_damage(self.victim_con, self.agenda, damage)
        self.story.record(f"The victim is at CON {self.victim_con}.")

    def _hurt_attacker(self, step: Step) -> None:
        damage = self.story.roll("Free! Victim's damage", self.hold.attacker_damage[step])
        self.attacker_con = max(0, self.attacker_con - max(0, damage))
        self.agenda = self.agenda[1:]
        self.story.record(f"The attacker is at CON {self.attacker_con}.")

    def _let_go(self) -> None:
        self.status = "released"
        self.story.next_roll = None
        headline = "Let go: the victim is out cold" if self.is_unconscious else "The attacker lets go"
        self.story.end(headline, "The attacker lets go.")

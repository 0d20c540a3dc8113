"""A changed input for someone who has saved a great deal."""

from statistics import median

from harness.people import NAME, with_ysolde
from harness.visitor import RIPOSTE

from .bench import Figure
from .in_use import settle, time_of_change

CHARACTERS, PINS = 60, 30
# A real sheet lists far more skills than the tests' own.
MULTIPLY = """([characters, pins]) => {
  for (const [kind, count] of [["character", characters], ["pin", pins]]) {
    const key = Object.keys(localStorage).find((each) => each.includes(`:${kind}:`));
    const record = JSON.parse(localStorage[key]);
    const [skill] = record.sheet?.skills ?? [];
    for (let more = 0; skill && more < 60; more++)
      record.sheet.skills.push({ ...skill, name: `Skill ${more}` });
    for (let copy = 0; copy < count; copy++) {
      const suffix = copy ? `-${copy}` : "";
      localStorage[key + suffix] = JSON.stringify({ ...record, id: record.id + suffix });
    }
  }
}"""


def changed_inputs(bench):
    with bench.visit() as (visitor, _):
        settle(with_ysolde(visitor))
        visitor.go(RIPOSTE).choose("fighter", NAME).choose("foe", "Thug").has(skill=20)
        visitor.tap("Pin")
        visitor.reads("Pinned.")
        visitor.page.evaluate(MULTIPLY, [CHARACTERS, PINS])
        at_once, settled = [], []
        for _ in range(bench.runs):
            at_once.append(time_of_change(visitor.open(RIPOSTE)))
            settle(visitor.open(RIPOSTE))
            settled.append(time_of_change(visitor))
        saved = f"with {CHARACTERS} characters and {PINS} pins saved"
        yield Figure(f"A changed input, {saved}", median(settled), "ms", at_most=50)
        yield Figure("The same, the instant that the page has loaded", median(at_once), "ms", at_most=50)
        visitor.go("pinned/").page.wait_for_function(
            f"document.querySelectorAll('[data-state=live]:not([data-stale])').length === {PINS}"
        )
        yield Figure(f"The same on the page of all {PINS} pins", time_of_change(visitor), "ms", at_most=50)

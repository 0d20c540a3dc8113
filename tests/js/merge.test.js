import assert from "node:assert/strict";
import { test } from "node:test";
import { UNTOUCHED } from "../../docs/assets/js/state/choices.js";
import { merge } from "../../docs/assets/js/state/merge.js";

const character = (id, changed, sheet) => ({
  kind: "character",
  id,
  changed,
  name: "Sora",
  sheet: { game: "gurps", name: "Sora", ...sheet },
});
const fight = (changed, rolls) => ({
  kind: "fight",
  id: "f",
  changed,
  choices: { ...UNTOUCHED, typed: { rolls } },
});
const ids = (plan) => Object.values(plan).map((records) => records.map(({ id }) => id));

test("a character read from one file on two devices is one character, with their Combinations", () => {
  const kept = { kind: "kept", id: "k", changed: 2, choices: { ...UNTOUCHED, who: { fighter: "theirs" } } };
  const plan = merge(
    [character("ours", 1, { file_id: "A" })],
    [character("theirs", 2, { file_id: "A", st: 12 }), kept],
  );
  assert.deepEqual(ids(plan), [["k"], ["ours"], []]);
  assert.equal(plan.added[0].choices.who.fighter, "ours");
});

test("namesakes from different files stay apart", () => {
  assert.deepEqual(
    ids(merge([character("ours", 1, { file_id: "A" })], [character("theirs", 2, { file_id: "B" })])),
    [["theirs"], [], []],
  );
});

test("an earlier edit replaces nothing", () => {
  assert.deepEqual(ids(merge([character("a", 2, { st: 12 })], [character("a", 1, { st: 11 })])), [
    [],
    [],
    ["a"],
  ]);
});

test("a fight that went on replaces its beginning, and one that went another way is kept beside it, once", () => {
  const here = [fight(1, "40,4")];
  assert.deepEqual(ids(merge(here, [fight(2, "40,4,9")])), [[], ["f"], []]);
  const { added, replacing } = merge(here, [fight(2, "40,45")]);
  assert.deepEqual([added.length, replacing.length], [1, 0]);
  assert.deepEqual(ids(merge([...here, ...added], [fight(2, "40,45")])), [[], [], []]);
});

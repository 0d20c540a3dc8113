import assert from "node:assert/strict";
import { test } from "node:test";
import { UNTOUCHED } from "../../docs/assets/js/state/choices.js";
import { isFileOf, merge } from "../../docs/assets/js/state/merge.js";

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

test("characters who were started from one file keep their own places", () => {
  const guard = (id, changed, name) => character(id, changed, { file_id: "A", name });
  const plan = merge(
    [guard("al", 1, "Al"), guard("bo", 1, "Bo")],
    [guard("x", 2, "Cy"), guard("y", 2, "Al")],
  );
  assert.deepEqual(ids(plan), [["x"], [], []]);
});

test("a character whose id changed with the file's format is known by name", () => {
  const before = character("a", 1, { file_id: "dc0fbf9d-3fc2-4eca-976f-9d162164dfb6" });
  const isTheirs = (name) => isFileOf(before, { game: "gurps", name, file_id: "AFDa64hvX-aUdKIs0" });
  assert.deepEqual([isTheirs("Sora"), isTheirs("Thug")], [true, false]);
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

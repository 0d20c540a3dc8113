import assert from "node:assert/strict";
import { test } from "node:test";
import { placeAt, sealed } from "../../docs/assets/js/state/address.js";
import { carried } from "../../docs/assets/js/state/carry.js";
import { formOf, UNTOUCHED } from "../../docs/assets/js/state/choices.js";
import { edit } from "../../docs/assets/js/state/edit.js";

const NAMES = { skill: "skill", target: "target", dr: "foe_dr", hp: "foe_hp" };
const DUEL = {
  start: { skill: "12", target: "torso", foe_dr: "1", foe_hp: "10" },
  defaults: {},
  lists: {},
  clearedBy: {},
};
const menu = (label, described, adapts) => ({ label, described, adapts });
/** A Targeted Attack at a guard's bare face, with his HP typed over the sheet's. */
const ATTACK = {
  state: { choices: { ...UNTOUCHED, typed: { hp: "15" }, who: { fighter: "sora", foe: "guard" } } },
  form: { skill: "16", target: "face", dr: "0", hp: "15" },
  suppliedBy: { fighter: { skill: "16", target: "face" }, foe: { dr: "0", hp: "12" } },
  menus: { fighter: [menu("Attack with", "Punch 16", false)], foe: [menu("Defends with", "Dodge 8", true)] },
  isFilled: true,
};
const SUPPLIED = { skill: "16", foe_dr: "4", foe_hp: "12" };

function arriving(view, conditions = {}) {
  const shares = Object.entries(NAMES).map(([ours, to]) => [ours, { to, when: conditions[ours] ?? {} }]);
  const { inputs, choices } = carried(view, Object.fromEntries(shares));
  return placeAt(DUEL, sealed(inputs, { choices, fight: "" }, { device: "mine" }), "mine").choices;
}

test("the next calculator reads the sheets for itself, under what was typed", () => {
  const form = formOf(DUEL, arriving(ATTACK), SUPPLIED);
  assert.deepEqual(form, { skill: "16", target: "face", foe_dr: "4", foe_hp: "15" });
});

test("the attack follows, and a defense does only if it was picked", () => {
  assert.deepEqual(arriving(ATTACK).like, {
    fighter: { "Attack with": "Punch 16", "": "Punch 16" },
    foe: {},
  });
  const choices = { ...ATTACK.state.choices, picks: { foe: { "Defends with": "it" } } };
  assert.deepEqual(arriving({ ...ATTACK, state: { choices } }).like.foe, { "Defends with": "Dodge 8" });
});

test("nothing of a fighter's outlasts them in their seat", () => {
  const choices = edit(DUEL, arriving(ATTACK), { do: "choose", seat: "fighter", id: "" });
  assert.deepEqual([formOf(DUEL, choices, {}).target, choices.like.fighter], ["torso", undefined]);
});

test("the example does not follow as a character's while their sheet is being read", () => {
  assert.deepEqual(arriving({ ...ATTACK, suppliedBy: { fighter: {}, foe: {} }, isFilled: false }).typed, {
    foe_hp: "15",
  });
});

const typing = (typed) => ({
  ...ATTACK,
  state: { choices: { ...ATTACK.state.choices, typed } },
  form: { ...ATTACK.form, ...typed },
});

test("an input follows only while it means the same", () => {
  const foeDr = (target) =>
    formOf(DUEL, arriving(typing({ target, dr: "2" }), { dr: { target: ["torso"] } }), SUPPLIED).foe_dr;
  assert.deepEqual([foeDr("skull"), foeDr("torso")], ["4", "2"]);
});

test("what was typed and only repeats the sheet follows as the sheet's", () => {
  assert.deepEqual(arriving(typing({ target: "face", dr: "0" })).typed, {});
});

// The state is pure, so these need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ownPart, placeAt, queryOf, sealed, withOwnPart } from "../../docs/assets/js/state/address.js";
import { change, rollsOf } from "../../docs/assets/js/state/change.js";
import { formOf, lasting, linked, UNTOUCHED } from "../../docs/assets/js/state/choices.js";
import { edit } from "../../docs/assets/js/state/edit.js";
import { upgrade } from "../../docs/assets/js/state/upgrade.js";

const cells = (place, skill) => ({ [`attacks.${place}.skill`]: skill, [`attacks.${place}.level`]: "" });
const SHAPE = {
  prefix: "",
  start: {
    skill: "14",
    attack: "",
    guard: "",
    modifier: "2",
    hurt: "",
    total: "",
    rolls: "",
    released: "false",
    strict: "false",
    ...cells(1, "a"),
    ...cells(2, "b"),
    ...cells(3, "b"),
  },
  defaults: { modifier: "0", hurt: "", total: "", rolls: "", released: "false", strict: "false" },
  lists: { attacks: { label: "Attack", least: 1, most: 3, count: 2 } },
  seats: ["fighter", "foe"],
  givers: { skill: "fighter" },
  menus: { attack: { seat: "fighter", gives: ["skill"] }, guard: { seat: "foe", gives: [], adapts: true } },
  clearedBy: { "attacks.1.level": ["skill"], hurt: ["foe"], total: ["skill"] },
  rulings: { strict: false },
  dice: "rolls",
  endedBy: "released",
  keepsRolls: [],
  tracker: false,
};
const TRACKER = { ...SHAPE, tracker: true };
const FRESH = { choices: UNTOUCHED, fight: "" };

const type = (name, text) => ({ do: "type", name, text });
const play = (rolls) => ({ do: "play", values: { rolls } });
const UNDO = { do: "undo" };
const after = (shape, ...actions) => actions.reduce((state, action) => change(shape, state, action), FRESH);
const formAfter = (shape, ...actions) => formOf(shape, after(shape, ...actions).choices, {});

test("typing beats the first roll's inputs, which beat what is saved, which beats the example", () => {
  const began = { inputs: { skill: "16" }, numbers: "" };
  const skill = (choices, supplied) => formOf(SHAPE, { ...UNTOUCHED, ...choices }, supplied).skill;
  assert.equal(skill({}, {}), "14");
  assert.equal(skill({}, { skill: "15" }), "15");
  assert.equal(skill({ began }, { skill: "15" }), "16");
  assert.equal(skill({ began, typed: { skill: "17" } }, { skill: "15" }), "17");
});

test("a link takes what it omits from the default, or failing that from the example", () => {
  const { skill, modifier } = formOf(SHAPE, linked({ strict: "true" }), {});
  assert.deepEqual([skill, modifier], ["14", "0"]);
});

test("a change clears what depends on it, in its own row only", () => {
  const level = (name) => formAfter(SHAPE, type("attacks.1.level", "9"), type(name, "x"))["attacks.1.level"];
  assert.deepEqual([level("attacks.1.skill"), level("attacks.2.skill"), level("skill")], ["", "9", "9"]);
});

test("what a change clears stays cleared in a fight under way", () => {
  const begin = { do: "begin", began: { inputs: { skill: "14", total: "17" }, numbers: "" } };
  assert.equal(formAfter(TRACKER, type("total", "17"), play("10"), begin, type("skill", "9")).total, "");
});

test("a character's wounds leave the seat with them", () => {
  const choose = (seat, id) => ({ do: "choose", seat, id });
  const hurt = (...actions) => formAfter(SHAPE, type("hurt", "2"), choose("foe", "thug"), ...actions).hurt;
  assert.deepEqual([hurt(), hurt(choose("fighter", "sora"), choose("fighter", ""))], ["2", "2"]);
  assert.deepEqual([hurt(choose("foe", "guard")), hurt(choose("foe", ""))], ["", ""]);
});

test("a new question clears the dice of a check, and corrects a fight", () => {
  const actions = [play("10"), type("skill", "1"), type("skill", "12")];
  assert.equal(formAfter(SHAPE, ...actions).rolls, "");
  assert.equal(formAfter(TRACKER, ...actions).rolls, "10");
  for (const shape of [SHAPE, TRACKER])
    assert.deepEqual(formAfter(shape, ...actions, UNDO), formAfter(shape, play("10")));
});

test("Undo takes back letting go before any roll, and mends a list that was refused", () => {
  const letGo = { do: "play", values: { released: "true" } };
  assert.deepEqual(formAfter(TRACKER, play("40,4"), letGo, UNDO), formAfter(TRACKER, play("40,4")));
  assert.equal(formAfter(TRACKER, play("40, x"), UNDO).rolls, "40");
});

const SORA = { do: "choose", seat: "fighter", id: "sora" };

test("a character's figure is asked with only when it is typed after they were chosen", () => {
  const skill = (...actions) => formAfter(SHAPE, ...actions).skill;
  assert.deepEqual([skill(SORA), skill(type("skill", "9"), SORA)], [undefined, undefined]);
  assert.equal(skill(SORA, type("skill", "9")), "9");
  assert.equal(skill(SORA, type("skill", "9"), type("attack", "Kick")), undefined);
  assert.equal(skill(SORA, { ...type("skill", "16"), supplied: "16" }), undefined);
});

test("what is saved holds the attack, and leaves the foe to find their best defense", () => {
  const saved = (...actions) => {
    const { choices } = after(SHAPE, SORA, ...actions);
    const menus = { attack: { chosen: "Punch" }, guard: { chosen: "Parry" } };
    const { skill, attack, guard } = lasting(SHAPE, choices, formOf(SHAPE, choices, {}), menus).typed;
    return [skill, attack, guard];
  };
  assert.deepEqual(saved(), [undefined, "Punch", undefined]);
  assert.deepEqual(saved(type("guard", "Parry")), [undefined, "Punch", "Parry"]);
});

test("a link seats whom it names, and an address does not repeat them", () => {
  const inputs = { fighter: "Sora~1~eNq", foe: "thug" };
  const choices = linked(inputs);
  assert.deepEqual([choices.who, choices.typed], [{ fighter: "link-Sora~1~eNq", foe: "stock-thug" }, {}]);
  const part = sealed(inputs, { choices, fight: "" }, { device: "mine" });
  assert.equal(queryOf(part).split("eNq").length, 2);
  assert.deepEqual(placeAt(SHAPE, part, "mine").choices.who, choices.who);
});

test("what release 1.1 picked from a sheet is an input now", () => {
  const picks = { fighter: { "Attack 2": "Judo", Style: "Boxing" }, foe: { "Defends with": "Dodge" } };
  const old = { ...UNTOUCHED, picks, like: { fighter: { "": "Kick 14", Style: "Wrestling 50" } } };
  const pin = { kind: "pin", id: "a", version: 2, changed: 0, calculator: "a/b", name: "", fight: "" };
  assert.deepEqual(upgrade({ ...pin, choices: old })[0].choices, {
    ...UNTOUCHED,
    typed: { attack: "Kick 14", "attacks.2.attack": "Judo", style: "Boxing", foe_defends_with: "Dodge" },
  });
});

/** Park and Miller's generator. */
function chooser(seed) {
  let state = seed;
  return (options) => {
    state = (state * 48271) % 2147483647;
    return options[state % options.length];
  };
}

function randomAction(pick, shape, state) {
  const rolls = [rollsOf(shape, state.choices), pick(["1", "6", "40"])].filter(Boolean).join();
  return pick([
    type(pick(Object.keys(formOf(shape, state.choices, {}))), pick(["", "7", "−4", "a&b=c", "true"])),
    { do: "choose", seat: pick(["fighter", "foe"]), id: pick(["", "sora"]) },
    type("attack", pick(["Judo", "Saber, short"])),
    { do: "addRow", list: "attacks" },
    { do: "removeRow", list: "attacks", place: 1 },
    play(rolls),
    { do: "play", values: { hurt: "3", rolls: "" } },
    { do: pick(["again", "run"]), rolls },
    { do: "restart" },
    UNDO,
  ]);
}

for (const shape of [SHAPE, { ...TRACKER, prefix: "choke:" }]) {
  test(`after any actions, the address gives the same form here and elsewhere (${shape.prefix || "no prefix"})`, () => {
    const pick = chooser(1);
    let state = FRESH;
    for (let step = 0; step < 600; step++) {
      state = change(shape, state, randomAction(pick, shape, state));
      const form = formOf(shape, state.choices, {});
      const fighter = state.choices.who.fighter ? { fighter: "Sora~1~eNq" } : {};
      const search = withOwnPart(
        shape,
        "?other=1",
        sealed({ ...fighter, ...form }, state, { device: "mine" }),
      );
      for (const device of ["mine", "theirs"])
        assert.deepEqual(formOf(shape, placeAt(shape, ownPart(shape, search), device).choices, {}), form);
      assert.ok(search.endsWith("&other=1"));
    }
  });

  test(`whatever takes dice away can be undone (${shape.prefix || "no prefix"})`, () => {
    const pick = chooser(2);
    let [state, undone] = [FRESH, 0];
    for (let step = 0; step < 600; step++) {
      const action = randomAction(pick, shape, state);
      const next = change(shape, state, action);
      const isTyped = ["rolls", "released"].includes(action.name);
      if (
        action !== UNDO &&
        !isTyped &&
        !rollsOf(shape, next.choices).startsWith(rollsOf(shape, state.choices))
      ) {
        assert.deepEqual(change(shape, next, UNDO).choices, state.choices);
        undone++;
      }
      state = next;
    }
    assert.ok(undone > 30);
  });
}

test("an address that was edited by hand is a plain link", () => {
  const { choices } = after(SHAPE, { do: "choose", seat: "fighter", id: "sora" });
  const search = queryOf(sealed({ skill: "19" }, { choices, fight: "" }, { device: "mine" }));
  const opened = (query) => placeAt(SHAPE, ownPart(SHAPE, query), "mine").choices;
  assert.deepEqual([opened(search).who.fighter, opened(search).typed], ["sora", {}]);
  const edited = opened(search.replace("19", "12"));
  assert.deepEqual([edited.who.fighter, edited.typed], ["", { skill: "12" }]);
});

test("the rows that a saved fighter filled go back to the example when they are cleared", () => {
  const shape = {
    ...SHAPE,
    start: { ...SHAPE.start, "attacks.1.target": "torso", "attacks.2.target": "leg" },
    defaults: { ...SHAPE.defaults, "attacks.1.target": "", "attacks.2.target": "" },
  };
  const saved = { ...linked({ "attacks.2.target": "arm" }), who: { fighter: "sora" } };
  const form = formAfter(shape, { do: "open", choices: saved }, { do: "choose", seat: "fighter", id: "" });
  assert.deepEqual(
    [form["attacks.1.target"], form["attacks.2.target"], form.modifier],
    ["torso", "arm", "0"],
  );
});

test("a level that is typed goes to each row with the same skill", () => {
  const sharedBy = Object.fromEntries([1, 2, 3].map((place) => [`attacks.${place}.level`, "skill"]));
  const shape = { ...SHAPE, sharedBy };
  const choices = { ...UNTOUCHED, rows: { attacks: 3 } };
  const { typed } = edit(shape, choices, { do: "type", name: "attacks.2.level", text: "14" });
  assert.deepEqual(typed, { "attacks.2.level": "14", "attacks.3.level": "14" });
});

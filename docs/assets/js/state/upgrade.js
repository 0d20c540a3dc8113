// Reads a record of any released version as today's. Each step takes one version to the next.
import * as z from "zod/mini";
import { linked } from "./choices.js";
import { picksAsInputs } from "./picks.js";
import { calculator, id, keyOf, record, sheet, values } from "./records.js";

const first = { id, version: z.literal(1) };
const firstRecord = z.discriminatedUnion("kind", [
  z.object({ ...first, kind: z.literal("character"), sheet, entered: z.nullish(values) }),
  z.object({
    ...first,
    kind: z.literal("kept"),
    calculator,
    name: z.string(),
    inputs: values,
    character: id,
  }),
  z.object({
    ...first,
    kind: z.literal("panel"),
    calculator,
    name: z.string(),
    inputs: values,
    pinned: z.boolean(),
  }),
  z.object({ ...first, kind: z.literal("ruling"), other: z.boolean() }),
]);
const bySeat = z.optional(z.record(z.string(), values));
const secondChoices = z.object({ typed: values, picks: bySeat, like: bySeat });
const FIRST_TRACKERS = ["gurps/untrained", "topsecret/choke-hold", "topsecret/incapacitate"];

/** The upgrade for each stored version. Whatever an upgrade leaves alone is validated at the end. */
const STEPS = /** @type {Map<unknown, (old: any) => object[]>} */ (
  new Map([
    [1, fromFirst],
    [2, fromSecond],
  ])
);

/**
 * @param {any} data
 * @returns {Saved[]} Throws a ZodError for what is damaged, or comes from a later version.
 */
export function upgrade(data) {
  const step = STEPS.get(data?.version);
  return step
    ? step(data).flatMap((each) => upgrade({ ...each, version: data.version + 1 }))
    : [record.parse(data)];
}

/**
 * @param {string} key
 * @param {unknown} value As the database holds it.
 * @returns {Saved | string} Its text, if it is no sound record of that key.
 */
export function readable(key, value) {
  try {
    const [found] = upgrade(value);
    if (keyOf(found) === key) return found;
  } catch {
    // It is kept as text.
  }
  return typeof value === "string" ? value : JSON.stringify(value);
}

/**
 * @param {unknown} data
 * @returns {object[]}
 */
function fromFirst(data) {
  const old = firstRecord.parse(data);
  const stamp = { id: old.id, changed: 0 };
  if (old.kind === "ruling") return [{ ...old, ...stamp }];
  if (old.kind === "character") {
    const { kind, sheet, entered } = old;
    return [{ kind, ...stamp, name: sheet.name, sheet, corrections: {}, ...(entered && { entered }) }];
  }
  const about = { ...stamp, calculator: old.calculator, name: old.name };
  const choices = { ...linked(old.inputs), linked: Object.keys(old.inputs).length > 0 };
  // It does not say which figures came from the sheet. `loose` has that worked out once Python is running.
  if (old.kind === "kept")
    return [
      { kind: "kept", ...about, choices: { ...choices, who: { fighter: old.character } }, loose: true },
    ];
  if (!(FIRST_TRACKERS.includes(old.calculator) && old.inputs.rolls?.trim()))
    return [{ kind: "pin", ...about, choices, fight: "" }];
  const pin = { kind: "pin", ...about, choices: linked({}), fight: old.id };
  return [
    { kind: "fight", ...about, choices, isOver: false, isAbandoned: false },
    ...(old.pinned ? [pin] : []),
  ];
}

/**
 * @param {any} old
 * @returns {object[]}
 */
function fromSecond(old) {
  if (!old.choices) return [old];
  const { picks, like, typed: given } = secondChoices.parse(old.choices);
  const { named, ...typed } = { ...picksAsInputs(like), ...picksAsInputs(picks), ...given };
  const isNamed = old.kind === "fight" && named !== undefined && { isNamed: Boolean(named) };
  const character = old.kind === "draft" && { character: old.id };
  return [{ ...old, choices: { ...old.choices, typed }, ...isNamed, ...character }];
}

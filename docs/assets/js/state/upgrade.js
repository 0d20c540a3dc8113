// Reads a record of any released version as today's.
import * as z from "zod/mini";
import { linked } from "./choices.js";
import { calculator, id, record, sheet, VERSION, values } from "./records.js";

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
const FIRST_TRACKERS = ["gurps/untrained", "topsecret/choke-hold", "topsecret/incapacitate"];

/**
 * @param {any} data
 * @returns {Saved[]} Throws a ZodError for what is damaged, or comes from a later version.
 */
export const upgrade = (data) =>
  data?.version === 1 ? fromFirst(firstRecord.parse(data)) : [record.parse(data)];

/**
 * @param {z.infer<typeof firstRecord>} old
 * @returns {Saved[]}
 */
function fromFirst(old) {
  const stamp = /** @type {const} */ ({ id: old.id, version: VERSION, changed: 0 });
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
  /** @type {Saved} */
  const pin = { kind: "pin", ...about, choices: linked({}), fight: old.id };
  return [
    { kind: "fight", ...about, choices, isOver: false, isAbandoned: false },
    ...(old.pinned ? [pin] : []),
  ];
}

// The shape of a saved record. A change to one needs a new VERSION, and a step in upgrade.js.
import * as z from "zod/mini";

export const VERSION = 3;

export const values = z.record(z.string(), z.string());
export const id = z.string().check(z.regex(/^[\w/-]{1,100}$/));
export const calculator = z.string().check(z.regex(/^[\w-]+\/[\w-]+$/));
const game = z.string().check(z.regex(/^[\w-]+$/));
/** Only Python reads the rest of a sheet, and it checks one before an import. */
export const sheet = z.looseObject({ game, name: z.string(), file_id: z.optional(z.string()) });

export const choices = z.object({
  /** By input, whatever the user or a link gave, the dice included. */
  typed: values,
  /** The length of each list, once it differs from the example's. */
  rows: z.record(z.string(), z.int().check(z.gte(0))),
  /** In each seat, a character's id, `seatedBy` a link, or "" for nobody. A seat that is left out follows the cast. */
  who: values,
  /** The labels of inputs that could not be copied from a related calculator. The first edit clears it. */
  left: z.optional(z.array(z.string())),
  /** The choices came from a link, so a missing input takes its default and not the example's value. */
  linked: z.optional(z.boolean()),
  /** The other inputs at the first roll, and the id of the numbers then in force. */
  began: z.optional(z.object({ inputs: values, numbers: z.string() })),
  /** Numbers that a link brought with its rolls. */
  numbers: z.optional(z.string()),
});

/**
 * @template {string} K
 * @template {z.core.$ZodShape} Fields
 * @param {K} name
 * @param {Fields} fields
 */
const kind = (name, fields) =>
  z.object({ kind: z.literal(name), id, version: z.literal(VERSION), changed: z.number(), ...fields });

export const record = z.discriminatedUnion("kind", [
  kind("character", { name: z.string(), sheet, entered: z.optional(values), corrections: values }),
  kind("draft", { character: z.string(), game, choices }),
  kind("cast", { who: values }),
  kind("kept", { calculator, name: z.string(), choices, loose: z.optional(z.boolean()) }),
  kind("pin", { calculator, name: z.string(), choices, fight: z.string() }),
  kind("fight", {
    calculator,
    name: z.string(),
    choices,
    isOver: z.boolean(),
    isAbandoned: z.boolean(),
    /** The user gave the name, so it no longer follows the fighters. */
    isNamed: z.optional(z.boolean()),
    /** What a list shows of a fight. Python supplies it, so an older record gains it when first listed. */
    summary: z.optional(z.object({ round: z.int(), who: z.string() })),
  }),
  /** A party or an encounter. `choices` holds its `steps`, and in `who` each fighter's character by number. */
  kind("party", { calculator, name: z.string(), choices, who: z.string(), isOneSide: z.boolean() }),
  kind("numbers", { numbers: z.string() }),
  kind("ruling", { other: z.boolean() }),
  kind("import", {
    name: z.string(),
    /** The date of each record that the import wrote, by key. A different date means a later edit. */
    written: z.record(z.string(), z.number()),
    /** The records that the import replaced, by key, in the version that they were saved in. */
    replaced: z.record(z.string(), z.unknown()),
  }),
]);

/** @param {{ kind: string, id: string }} saved */
export const keyOf = ({ kind, id }) => `${kind}:${id}`;

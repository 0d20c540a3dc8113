// The export file: everything saved, as text, and back.
import * as z from "zod/mini";
// Not as z.core.$ZodError, which would put the whole of zod in the bundle.
import { $ZodError } from "zod/v4/core";
import { keyOf, VERSION, values } from "../state/records.js";
import { upgrade } from "../state/upgrade.js";

const FORMAT = "cornerman-saved";
export const MOST_MEGABYTES = 200;
const MOST_DEPTH = 20;
const contents = z.object({
  version: z.int().check(z.gte(1)),
  records: z.array(z.unknown()),
  unreadable: z.optional(values),
});

/**
 * Whether a record is exported. The record that undoes an import stays on this device.
 * @param {Saved} record
 */
const travels = ({ kind }) => kind !== "import";

/** @param {string} text */
export function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The export file's text. It is ASCII, so that an editor which saves it as ANSI changes nothing.
 * @param {Saved[]} records
 * @param {Values} unreadable
 */
export const exported = (records, unreadable) =>
  JSON.stringify({ format: FORMAT, version: VERSION, records: records.filter(travels), unreadable }).replace(
    /[\u007f-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * Parses an export file. Each error completes a sentence that begins with the file's name.
 * @param {ArrayBuffer} bytes
 * @returns {{ records: Saved[], unreadable: Values }}
 */
export function imported(bytes) {
  const notUtf8 = "is not saved as UTF-8 (it may be ANSI or UTF-16). Save it as UTF-8, or export it again.";
  const text = failingAs(notUtf8, () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  const data = failingAs("is not JSON in UTF-8, or is cut short.", () => JSON.parse(text));
  if (data?.format !== FORMAT)
    throw new Error("is not a Cornerman export. A character's file opens on the Characters page.");
  if (data.version > VERSION)
    throw new Error("comes from a later version of this site. Update, then try again.");
  if (isTooDeep(data)) throw new Error(`is nested more than ${MOST_DEPTH} deep.`);
  const { records: listed, unreadable = {} } = failingAs("is damaged.", () => contents.parse(data));
  const records = listed.flatMap((each, place) =>
    failingAs(`is damaged at record ${place + 1}.`, () => upgrade(each)),
  );
  const keys = new Set();
  const twice = records.find((each) => keys.size === keys.add(keyOf(each)).size);
  if (twice) throw new Error(`is damaged: it holds ${keyOf(twice)} twice.`);
  const cutShort = records.find((each) => each.kind === "numbers" && !isJson(each.numbers));
  if (cutShort) throw new Error(`is damaged: its record ${keyOf(cutShort)} is cut short.`);
  return { records: records.filter(travels), unreadable };
}

/**
 * @template T
 * @param {string} message
 * @param {() => T} attempt
 */
function failingAs(message, attempt) {
  try {
    return attempt();
  } catch (error) {
    const field = error instanceof $ZodError && error.issues[0].path.join(".");
    throw new Error(field ? message.replace(/\.$/, `, in “${field}”.`) : message);
  }
}

/** @param {unknown} data */
function isTooDeep(data) {
  let level = [data];
  for (let depth = 0; depth < MOST_DEPTH; depth++)
    level = level.flatMap((each) => (typeof each === "object" && each ? Object.values(each) : []));
  return level.length > 0;
}

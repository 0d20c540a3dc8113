// Exports, and the steps of an import: check it, write it whole, and undo it.
import { make } from "../dom.js";
import { python } from "../python.js";
import { asCharacter } from "../saved/cast.js";
import { inputsOf } from "../saved/fights.js";
import * as store from "../saved/store.js";
import { fingerprint, same } from "../state/plain.js";
import { keyOf, VERSION } from "../state/records.js";
import { isShelved } from "../state/rows.js";
import { readable } from "../state/upgrade.js";
import { toast } from "../toast.js";
import { exported, imported, isJson, MOST_MEGABYTES } from "./file.js";
import { noteExport } from "./keeping.js";

const LAST_IMPORT = /** @type {const} */ ({ kind: "import", id: "last" });

export const lastImport = () => store.get(LAST_IMPORT.kind, LAST_IMPORT.id);

export const loadAll = () => store.load(store.all("fight"));

/** Exports everything. Call `loadAll` first; if that fails, this still exports what is in memory. */
export function everythingAsText() {
  const whole = store.everything().filter((each) => !isShelved(each));
  const missing = store.everything().length - whole.length;
  if (missing)
    toast(`Fights that could not be read, and are left out: ${missing}.`, {
      label: "Export again",
      run: exportAll,
    });
  return exported(whole, store.unreadable());
}

export async function exportAll() {
  await loadAll()?.catch(() => {});
  const href = URL.createObjectURL(new Blob([everythingAsText()], { type: "application/json" }));
  make("a", { href, download: `cornerman-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  noteExport();
}

/**
 * Reads an export and changes nothing. Each error completes a sentence that begins with the file's name.
 * @param {Blob} file
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<Arrival>}
 */
export async function checked(file, onProgress) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`is over the limit of ${MOST_MEGABYTES} MB.`);
  const { records, unreadable } = imported(await file.arrayBuffer());
  await readyToCompare();
  const numbers = [...records, ...store.all("numbers")].filter((each) => each.kind === "numbers");
  /** @type {Arrival["faults"]} */
  const faults = new Map();
  for (const [place, each] of records.entries()) {
    if (same(each, store.get(each.kind, each.id))) continue;
    onProgress(place, records.length);
    const fault = await faultIn(each, numbers);
    if (fault) faults.set(each, fault);
  }
  return { records, unreadable, faults };
}

export async function readyToCompare() {
  await store.sync();
  await loadAll()?.catch((error) => {
    throw new Error(`could not be compared with what is here. ${error.message}`);
  });
}

/**
 * What would keep a record from opening here. It may be no more than a typing slip, so it does not stop the import.
 * @param {Saved} record
 * @param {Saved<"numbers">[]} allNumbers
 */
async function faultIn(record, allNumbers) {
  if (record.kind === "character") {
    const { text, faults } = await refusalOf({ ask: "check_character", character: asCharacter(record) });
    // A character of a game that only another copy of the site has is kept for the way back.
    if (text && !faults.includes("game"))
      throw new Error(`is damaged at the character “${record.name}”. ${text}`);
  }
  if (!("calculator" in record)) return "";
  const { calculator, choices } = record;
  const { steps = "", undone = "" } = choices.typed;
  // To replay each fight would take minutes.
  if (![steps, undone].every((text) => text.split(/[\n\t]/).every((line) => !line || isJson(line))))
    return "Its steps are cut short or damaged.";
  const numbers = allNumbers.find(({ id }) => id === choices.began?.numbers)?.numbers ?? choices.numbers;
  const form = steps ? {} : inputsOf(record);
  const isWhole = !steps && "began" in choices;
  const { text } = await refusalOf({ ask: "check_saved", calculator, form, numbers, is_whole: isWhole });
  if (text || record.kind !== "party") return text;
  return (await refusalOf({ ask: "stage", calculator, form: {}, move: { do: "enlist", steps } })).text;
}

/** @param {Question} request */
async function refusalOf(request) {
  const { faults, answer = "" } = await python.ask(request).catch((error) => {
    throw new Error(`could not be checked. ${error.message}`);
  });
  return { faults: faults ?? [], text: faults ? make("p", { innerHTML: answer }).textContent.trim() : "" };
}

/**
 * Imports all the records or none, and saves what is needed to undo it. Errors read as in `checked`.
 * @param {string} name The file's.
 * @param {Saved[]} records
 * @param {Values} unreadable What the other device could not read either.
 */
export async function takeIn(name, records, unreadable) {
  const here = Object.values(store.unreadable());
  const texts = Object.entries(unreadable).filter(([, text]) => text && !here.includes(text));
  /** @type {Record<string, Stored>} */
  const values = {
    ...store.byKey(records),
    ...Object.fromEntries(
      texts.map(([key, text]) => [
        `unreadable:${key.replace(/^unreadable:|#.*/g, "")}#${fingerprint(text)}`,
        text,
      ]),
    ),
  };
  if (!Object.keys(values).length) return;
  /** @type {Saved<"import">} */
  const wayBack = {
    ...LAST_IMPORT,
    version: VERSION,
    changed: Date.now(),
    name,
    written: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, dateOf(value)])),
    replaced: store.byKey(records.flatMap(({ kind, id }) => store.get(kind, id) ?? [])),
  };
  await store.writeWhole({ ...values, [keyOf(wayBack)]: wayBack }).catch(() => {
    throw new Error("could not be stored: this browser's storage is full or blocked.");
  });
}

/** @param {Stored | undefined} value */
const dateOf = (value) => (typeof value === "string" ? 0 : (value?.changed ?? -1));

/** @returns {number} How many records were left as they are, for having been edited since. */
export function undoImport() {
  const { written = {}, replaced = {} } = lastImport() ?? {};
  const now = { ...store.byKey(store.everything()), ...store.unreadable() };
  const keys = Object.keys(written).filter((key) => dateOf(now[key]) === written[key]);
  /** @type {Record<string, Stored>} */
  const values = Object.fromEntries(
    keys.map((key) => [key, replaced[key] ? readable(key, replaced[key]) : null]),
  );
  // What stays must not lose the numbers of its dice, or a character whom it has come to use.
  for (const each of Object.values({ ...now, ...values })) {
    if (!each || typeof each === "string" || !("choices" in each)) continue;
    const used = [`numbers:${each.choices.began?.numbers}`];
    if (each.kind === "kept") used.push(`character:${each.choices.who.fighter}`);
    if (each.kind === "pin") used.push(`fight:${each.fight}`);
    for (const key of used) if (values[key] === null) delete values[key];
  }
  store.write({ ...values, [keyOf(LAST_IMPORT)]: null });
  return Object.keys(written).filter((key) => now[key] && !(key in values) && !/^(numbers|cast):/.test(key))
    .length;
}

// <saved-things> exports and imports everything as one file. <unreadable-things> reports what cannot be read.
import { button, find, make, onClick, PageElement } from "../dom.js";
import { messageOf } from "../python.js";
import { toast } from "../toast.js";
import { isObject, isReadable, isValues, VERSION } from "./format.js";
import * as store from "./store.js";

const FORMAT = "cornerman-saved";
const MOST_MEGABYTES = 10;
/** @type {Record<Kind, string>} */
const NAMES = { character: "Characters", kept: "Combinations", panel: "Pins and fights", ruling: "Rulings" };

export class SavedThings extends PageElement {
  connectedCallback() {
    onClick(this, "[data-export]", exportAll);
    const chooser = find(this, "input", HTMLInputElement);
    chooser.onchange = async () => {
      const file = chooser.files?.[0];
      if (!file) return;
      const failed = (/** @type {unknown} */ error) =>
        `${file.name} ${messageOf(error)} Nothing was changed.`;
      find(this, ".cm-message").textContent = await importAll(file).catch(failed);
      chooser.value = "";
    };
    this.listen(store.changes, "change", () => this.#count());
    this.#count();
  }

  #count() {
    const saved = store.all();
    const counts = Object.entries(NAMES).map(
      ([kind, name]) => `${name}: ${saved.filter((each) => each.kind === kind).length}.`,
    );
    find(this, "[data-summary]").textContent = counts.join(" ");
  }
}

export class UnreadableThings extends PageElement {
  connectedCallback() {
    this.listen(store.changes, "change", () => this.#report());
    this.#report();
  }

  #report() {
    const keys = Object.keys(store.unreadable());
    const discard = () => {
      const undo = store.write(Object.fromEntries(keys.map((key) => [key, null])));
      if (undo) toast("Deleted what could not be read.", { label: "Undo", run: undo });
    };
    this.hidden = !keys.length;
    this.replaceChildren(
      make(
        "p",
        {},
        `Some saved data is damaged, or comes from a later version: ${keys.join(", ")}. It is kept as it is.`,
      ),
      make(
        "div",
        { className: "cm-buttons" },
        button("Export everything", exportAll),
        button("Delete it", discard),
      ),
    );
  }
}

function exportAll() {
  const contents = { format: FORMAT, version: VERSION, records: store.all(), unreadable: store.unreadable() };
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(contents, null, 1)], { type: "application/json" }),
  );
  make("a", { href, download: `cornerman-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function importAll(file) {
  const { records, unreadable } = await readExport(file);
  const keptAside = Object.values(store.unreadable());
  const added = withoutOverwriting(records);
  const taken = [...Object.keys(store.unreadable()), ...[...store.all(), ...added].map(store.keyOf)];
  const undo = store.write({
    ...Object.fromEntries(added.map((record) => [store.keyOf(record), store.textOf(record)])),
    ...Object.fromEntries(
      Object.entries(unreadable)
        .filter(([, text]) => !keptAside.includes(text))
        .map(([key, text]) => [taken.includes(key) ? `${key}:${store.newId()}` : key, text]),
    ),
  });
  if (!undo) throw new Error("does not fit: this browser's storage is full or blocked.");
  if (added.length) toast("Imported.", { label: "Undo", run: undo });
  return `Imported ${added.length} of the ${records.length} things in ${file.name}.${added.length < records.length ? " The rest were already here." : ""}`;
}

/**
 * @param {File} file
 * @returns {Promise<{ records: Saved[], unreadable: Values }>}
 */
async function readExport(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`is over the limit of ${MOST_MEGABYTES} MB.`);
  const data = await new Response(file).json().catch(() => {
    throw new Error("is not JSON, or is cut short.");
  });
  if (!isObject(data) || data.format !== FORMAT) {
    throw new Error("is not a Cornerman export. A GCS file opens on the Characters page.");
  }
  if (data.version > VERSION)
    throw new Error("comes from a later version of this site. Update, then try again.");
  const { records, unreadable = {} } = data;
  if (data.version !== VERSION || !Array.isArray(records) || !isValues(unreadable))
    throw new Error("is damaged.");
  const damaged = records.findIndex((record) => !isReadable(record));
  if (damaged >= 0) throw new Error(`is damaged at record ${damaged + 1}.`);
  return { records, unreadable };
}

/**
 * Leaves out what is already here, and gives a new id to whatever differs from its namesake, so that both survive.
 * A ruling has only one answer, and the file's wins.
 * @param {Saved[]} records
 */
function withoutOverwriting(records) {
  const here = store.all();
  /** @type {Map<string, string>} */
  const renamed = new Map();
  const added = [];
  // "character" sorts before "kept", so a Combination finds its fighter's new id.
  for (const original of [...records].sort((a, b) => a.kind.localeCompare(b.kind))) {
    const record = { ...original };
    if ("character" in record) record.character = renamed.get(record.character) ?? record.character;
    const namesake = store.get(record.kind, record.id);
    const rivals = namesake && record.kind !== "ruling" ? here : [namesake];
    const twin = rivals.find((each) => each && store.same({ ...each, id: "" }, { ...record, id: "" }));
    if (namesake && record.kind !== "ruling") record.id = twin?.id ?? store.newId();
    if (record.kind === "character") renamed.set(original.id, record.id);
    if (!twin) added.push(record);
  }
  return added;
}

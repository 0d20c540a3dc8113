// An import, from the file to its report. Whatever it would change here is listed first, for the user to tick.
import { button, find, findAll, make } from "../dom.js";
import { messageOf } from "../python.js";
import { listedName } from "../saved/cast.js";
import * as store from "../saved/store.js";
import { mayBeOne } from "../state/identity.js";
import { accepted, merge } from "../state/merge.js";
import { keyOf } from "../state/records.js";
import { checked, readyToCompare, takeIn } from "./transfer.js";

/** @type {Partial<Record<Kind, string>>} */
export const THINGS = {
  character: "Characters",
  kept: "Combinations",
  pin: "Pins",
  fight: "Fights",
  party: "Parties and encounters",
  ruling: "Rulings",
};
const MOST_NAMED = 10;

/** @param {Saved[]} records */
const countOf = (records) => records.filter(({ kind }) => kind in THINGS).length;

/** @param {Saved} record */
function titleOf(record) {
  if (record.kind === "character") return listedName(record);
  if (record.kind === "ruling") return `The ruling “${record.id.replace(/.*\//, "").replaceAll("_", " ")}”`;
  return "name" in record ? `${record.name}${record.kind === "pin" ? " (pin)" : ""}` : record.id;
}

/** @param {Offer} offer */
const choiceOf = ({ ours, says }) => `${keyOf(ours)} ${says}`;

/**
 * @param {Blob} file
 * @param {string} name
 * @param {HTMLElement} place
 * @returns {Promise<boolean>} False if it was refused.
 */
export async function importFile(file, name, place) {
  // A later import takes the place over, and this one then writes to no page.
  const line = make("div", {}, "Checking…");
  place.replaceChildren(line);
  /** @param {unknown} error */
  const refuse = (error) => {
    line.replaceChildren(`${name} ${messageOf(error)} Nothing was changed.`);
    return false;
  };
  /** @param {Arrival} arrival @param {Set<string>} ticked */
  const finish = (arrival, ticked) => {
    line.replaceChildren("Importing…");
    return carryOut(name, arrival, ticked).then((report) => {
      line.replaceChildren(...report.map((text) => make("p", {}, text)));
      return true;
    }, refuse);
  };
  const arrival = await checked(file, (done, total) => {
    if (done && done % 100 === 0) line.textContent = `Checked ${done} of ${total}…`;
  }).catch(refuse);
  if (typeof arrival === "boolean" || !line.isConnected) return false;
  const sound = arrival.records.filter((each) => !arrival.faults.has(each));
  const { added, offers } = merge(store.everything(), sound);
  if (!offers.length && !arrival.faults.size) return finish(arrival, new Set());

  const boxes = make("div", {});
  const advised = offers.filter((each) => each.isAdvised);
  const rowsOf = (/** @type {Offer[]} */ some) =>
    some.map((each) => row(choiceOf(each), titleOf(each.ours), `The file has ${each.says}.`, each.isAdvised));
  const damaged = [...arrival.faults].map(([each, fault]) => row(keyOf(each), titleOf(each), fault, false));
  boxes.append(
    ...group("It would change these", rowsOf(advised)),
    ...group(
      "These stay as they are, unless you tick them",
      rowsOf(offers.filter((each) => !each.isAdvised)),
    ),
    ...group("These are damaged, and are left out unless you tick them", damaged),
  );
  const go = button("Import", () => {
    finish(arrival, new Set(findAll(boxes, ":checked", HTMLInputElement).map(({ value }) => value)));
  });
  go.classList.add("cm-primary");
  go.dataset.once = "";
  const cancel = button("Cancel", () => line.replaceChildren("Nothing was changed."));
  line.className = "cm-review";
  line.replaceChildren(
    make(
      "p",
      {},
      `${name} would add ${countOf(added)} of its ${countOf(arrival.records)} things. Nothing is changed yet.`,
    ),
    boxes,
    make("p", { className: "cm-buttons" }, go, cancel),
  );
  return true;
}

/**
 * @param {string} value
 * @param {string} title
 * @param {string} detail
 * @param {boolean} checked
 */
const row = (value, title, detail, checked) =>
  make(
    "label",
    { className: "cm-switch" },
    make("input", { type: "checkbox", value, checked }),
    make("span", {}, make("b", {}, title), " ", make("small", {}, detail)),
  );

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function group(title, rows) {
  if (!rows.length) return [];
  const inputs = rows.map((each) => find(each, "input", HTMLInputElement));
  const toggle = button("Tick all, or none", () => {
    const checked = inputs.some((each) => !each.checked);
    for (const each of inputs) each.checked = checked;
  });
  const body = make("div", {}, ...rows);
  return [
    make(
      "fieldset",
      {},
      make("legend", { className: "cm-title" }, title),
      body,
      rows.length > 3 ? toggle : "",
    ),
  ];
}

/**
 * Carries out an import. It plans again, since another tab may have played on, and skips changed offers.
 * @param {string} name
 * @param {Arrival} arrival
 * @param {Set<string>} ticked
 * @returns {Promise<string[]>} The report.
 */
async function carryOut(name, { records, faults, unreadable }, ticked) {
  await readyToCompare();
  const isWanted = (/** @type {Saved} */ each) => !faults.has(each) || ticked.has(keyOf(each));
  const lost = records.filter(
    (each) => each.kind === "fight" && !isWanted(each) && !store.get("fight", each.id),
  );
  const wanted = records.filter(
    (each) => isWanted(each) && !lost.some(({ id }) => "fight" in each && each.fight === id),
  );
  const { added, offers } = merge(store.everything(), wanted);
  const isTaken = (/** @type {Offer} */ each) => ticked.has(choiceOf(each)) || ticked.has(keyOf(each.theirs));
  const changed = accepted(offers.filter(isTaken));
  const ours = store.all("character");
  const doubles = added.filter(
    (each) => each.kind === "character" && ours.some((other) => mayBeOne(each, other)),
  );
  await takeIn(name, [...added, ...changed], unreadable);

  const declined = offers.filter((each) => !isTaken(each)).map((each) => each.ours);
  return [
    `${name}: imported ${countOf([...added, ...changed])} of its ${countOf(records)} things.`,
    naming("Changed", changed),
    naming("Not taken from the file", declined),
    naming(
      "Left out as damaged",
      records.filter((each) => !wanted.includes(each)),
    ),
    naming("Kept beside someone like them, whom you can merge them with under Characters", doubles),
  ].filter(Boolean);
}

/**
 * @param {string} lead
 * @param {Saved[]} records
 */
function naming(lead, records) {
  const titles = [...new Set(records)].map(titleOf);
  const more = titles.length > MOST_NAMED ? `, and ${titles.length - MOST_NAMED} more` : "";
  return titles.length ? `${lead}: ${titles.slice(0, MOST_NAMED).join(", ")}${more}.` : "";
}

// The rows in IndexedDB. Each commit has a number, so that a tab reads only what is new to it.
// A fight's row is also on the shelf, without its steps, and a page starts by reading that in its place.
import { openDB } from "idb";
import { ROOT } from "../site.js";
import { VERSION } from "../state/records.js";
import { isShelved, shelved, written } from "../state/rows.js";
import { readable } from "../state/upgrade.js";

/** The database's name includes the site's path, since project sites share an origin. */
const NAME = `cornerman:${ROOT.pathname}`;
/** How long to wait for the database. Safari may never answer, and a frozen tab can block an upgrade. */
const MS_TO_OPEN = 4000;
const [FIRST_FIGHT, AFTER_FIGHTS] = ["fight:", "fight;"];

/** The rows as last read. A deleted record keeps its row, so that a late write to it can be recognized. */
export const rows = /** @type {Map<string, Row>} */ (new Map());
/** The latest commit in `rows`. */
let latest = 0;
/** @type {import("idb").IDBPDatabase | undefined} */
let connection;

function disconnect() {
  connection?.close();
  connection = undefined;
}

/**
 * Opens the database at the records' version, so that this release cannot write among a later one's records.
 */
async function connect() {
  const opening = openDB(NAME, VERSION, {
    upgrade(database, from) {
      if (from) return;
      database.createObjectStore("rows", { keyPath: "key" }).createIndex("commit", "commit");
      database.createObjectStore("shelf", { keyPath: "key" });
    },
    blocking: (_from, _to, { target }) => /** @type {IDBDatabase} */ (target).close(),
  });
  const opened = await Promise.race([opening, new Promise((done) => setTimeout(done, MS_TO_OPEN))]);
  if (opened) return /** @type {import("idb").IDBPDatabase} */ (opened);
  opening.then((late) => late.close()).catch(() => {});
  throw new DOMException("The database did not open.", "TimeoutError");
}

/** @param {(Row & { commit: number })[]} found */
function learn(found) {
  for (const row of found) {
    latest = Math.max(latest, row.commit);
    // A record stays the same object until it changes, which spares the page its redrawing.
    if (rows.get(row.key)?.revision !== row.revision) hold(row);
  }
}

/** @param {Row} row */
const hold = (row) => rows.set(row.key, { ...row, value: row.value && readable(row.key, row.value) });

const unread = () => IDBKeyRange.lowerBound(latest, true);

/** Brings `rows` up to date. */
export async function read() {
  try {
    if (connection) return learn(await connection.getAllFromIndex("rows", "commit", unread()));
  } catch {
    // iOS drops the connection of a page that was put aside.
    disconnect();
  }
  connection = await connect();
  const found = await readAll(connection).catch((error) => {
    disconnect();
    throw error;
  });
  // The user may have cleared the site's data in between.
  const keys = new Set(found.map(({ key }) => key));
  for (const key of rows.keys()) if (!keys.has(key)) rows.delete(key);
  latest = 0;
  learn(found);
}

/** @param {import("idb").IDBPDatabase} database */
async function readAll(database) {
  const transaction = database.transaction(["rows", "shelf"]);
  const [before, after, fights] = await Promise.all([
    transaction.objectStore("rows").getAll(IDBKeyRange.upperBound(FIRST_FIGHT, true)),
    transaction.objectStore("rows").getAll(IDBKeyRange.lowerBound(AFTER_FIGHTS)),
    transaction.objectStore("shelf").getAll(),
    transaction.done,
  ]);
  return [...before, ...after, ...fights];
}

/**
 * Loads the steps of these rows. Call `read` first.
 * @param {string[]} keys
 */
export async function load(keys) {
  const wanted = keys.filter((key) => isShelved(rows.get(key)?.value));
  const found = await Promise.all(wanted.map(readBack));
  for (const [place, row] of found.entries()) row ? hold(row) : rows.delete(wanted[place]);
}

/**
 * Stores all of the writes or none. Call `read` and `load` first.
 * @param {Write[]} writes
 */
export async function commit(writes) {
  if (!connection) throw new Error("The database is not open.");
  const transaction = connection.transaction(["rows", "shelf"], "readwrite", { durability: "strict" });
  const [whole, shelf] = [transaction.objectStore("rows"), transaction.objectStore("shelf")];
  const put = async () => {
    learn(await whole.index("commit").getAll(unread()));
    const changed = [...written(rows, writes).values()].map((row) => ({ ...row, commit: latest + 1 }));
    const fights = changed.filter(({ key }) => key.startsWith(FIRST_FIGHT));
    await Promise.all([
      ...changed.map(async (row) => whole.put(row)),
      ...fights.map(async (row) => shelf.put({ ...row, value: shelved(row.value) })),
    ]);
    return changed;
  };
  const [changed] = await Promise.all([put(), transaction.done]).catch((error) => {
    try {
      // A put that throws would leave the earlier ones to be committed.
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  });
  for (const row of changed) rows.set(row.key, row);
  if (changed.length) latest++;
}

/**
 * Reads a row from the database itself, and not from memory.
 * @param {string} key
 * @returns {Promise<Row | undefined>}
 */
export const readBack = async (key) => connection?.get("rows", key);

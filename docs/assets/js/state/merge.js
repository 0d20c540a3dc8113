// Sets two copies of saved things side by side. One thing stays one thing, and nothing that differs is dropped unasked.
import { changesTold, isFileOf, labelOf, withCharacters, withSheet } from "./identity.js";
import { fingerprint, only, same } from "./plain.js";
import { keyOf } from "./records.js";

/**
 * Plans an import, without changing anything.
 * @param {Saved[]} here
 * @param {Saved[]} arriving
 * @returns {{ added: Saved[], offers: Offer[] }}
 */
export function merge(here, arriving) {
  const known = new Map(here.map((each) => [keyOf(each), each]));
  const characters = matched(ofKind(here, "character"), ofKind(arriving, "character"), CHARACTERS);
  const fights = matched(ofKind(here, "fight"), ofKind(arriving, "fight"), FIGHTS);
  /** @type {ReturnType<typeof merge>} */
  const plan = { added: [], offers: [] };
  for (const original of arriving) {
    const ids = original.kind === "character" ? characters : original.kind === "fight" ? fights : undefined;
    const theirs = { ...withCharacters(original, characters), id: ids?.get(original.id) ?? original.id };
    const ours = known.get(keyOf(theirs));
    if (ours) plan.offers.push(...offersOf(ours, theirs));
    else if (theirs.kind === "pin")
      plan.added.push({ ...theirs, fight: fights.get(theirs.fight) ?? theirs.fight });
    else if (theirs.kind !== "kept" || !here.some((each) => isAlike({ ...each, id: theirs.id }, theirs)))
      plan.added.push(theirs);
  }
  return plan;
}

/**
 * @param {Offer[]} offers
 * @returns {Saved[]} The records that they change, as they then are.
 */
export function accepted(offers) {
  /** @type {Map<string, Saved>} */
  const records = new Map();
  for (const { ours, theirs, apply } of offers) {
    const changed = Math.max(ours.changed, theirs.changed);
    records.set(keyOf(ours), { ...apply(records.get(keyOf(ours)) ?? ours), changed });
  }
  return [...records.values()];
}

/**
 * Joins two copies of a record that were edited separately. Both are kept if joining would lose work.
 * @param {Saved} ours
 * @param {Saved} theirs
 * @returns {[kept: Saved, beside?: Saved]}
 */
export function reconcile(ours, theirs) {
  const [earlier, later] = theirs.changed >= ours.changed ? [ours, theirs] : [theirs, ours];
  if (earlier.kind === "fight" && later.kind === "fight" && haveParted(earlier, later))
    return [later, { ...earlier, id: forked(earlier.id, FIGHTS.mark(earlier)) }];
  if (earlier.kind !== "character" && earlier.kind !== "fight") return [later];
  const offers = offersOf(later, earlier);
  if (offers.some((each) => each.isDoubtful))
    return [later, { ...earlier, id: forked(earlier.id, `${earlier.changed}`) }];
  return [accepted(offers.filter((each) => each.isAdvised))[0] ?? later];
}

/**
 * @template {Kind} K
 * @param {Saved[]} records
 * @param {K} kind
 */
const ofKind = (records, kind) => /** @type {Saved<K>[]} */ (records.filter((each) => each.kind === kind));

/** A record's own id, less what `forked` has added. @param {string} id */
const rootOf = (id) => id.split("-").slice(0, 2).join("-");

/**
 * The id for a copy that has diverged. It is the same each time, so that the copy is made only once.
 * @param {string} id
 * @param {string} mark
 */
const forked = (id, mark) => `${id.slice(0, 80)}-${fingerprint(mark)}`;

/**
 * How to find, among the records here, the one that an arriving record is a copy of.
 * @template T
 * @typedef {object} Matching
 * @property {(ours: T, theirs: T) => boolean} isStill Whether two with one id are still one thing.
 * @property {(ours: T, theirs: T) => boolean} isTwin Whether two with different ids are.
 * @property {(theirs: T) => string} mark Tells apart one that only shares an id.
 */

/** @type {Matching<Saved<"character">>} */
const CHARACTERS = {
  isStill: (ours, theirs) => Boolean(ours.entered && theirs.entered) || ours.sheet.name === theirs.sheet.name,
  isTwin: (ours, theirs) =>
    ours.sheet.name === theirs.sheet.name &&
    (same(ours.sheet, theirs.sheet) || (!theirs.entered && isFileOf(ours, theirs.sheet))),
  mark: ({ sheet }) => sheet.name,
};

/** @type {Matching<Saved<"fight">>} */
const FIGHTS = {
  isStill: (ours, theirs) => !haveParted(ours, theirs),
  isTwin: (ours, theirs) => isKin(ours, theirs) && !haveParted(ours, theirs),
  mark: (fight) => playedIn(fight).join("\n"),
};

/**
 * @template {Saved} T
 * @param {T[]} here
 * @param {T[]} arriving
 * @param {Matching<T>} matching
 * @returns {Map<string, string>} The id that each arriving record has here.
 */
function matched(here, arriving, { isStill, isTwin, mark }) {
  const byId = new Map(here.map((each) => [each.id, each]));
  const free = new Set(here);
  const strangers = arriving.filter((theirs) => {
    const ours = byId.get(theirs.id);
    return !(ours && isStill(ours, theirs) && free.delete(ours));
  });
  const taken = new Set(arriving.map(({ id }) => id));
  /** @type {Map<string, string>} */
  const ids = new Map();
  for (const theirs of strangers) {
    const twin = [...free].find((ours) => isTwin(ours, theirs));
    if (twin) free.delete(twin);
    let { id } = twin ?? theirs;
    if (!twin && byId.has(id))
      do id = forked(theirs.id, id + mark(theirs));
      while (byId.has(id) || taken.has(id));
    ids.set(theirs.id, id);
  }
  return ids;
}

/**
 * @param {Saved} first
 * @param {Saved} second
 */
const isAlike = (first, second) => same({ ...first, changed: 0 }, { ...second, changed: 0 });

/**
 * A fight's taps or rolls, as a list. The first line of the steps is only a header.
 * @param {Saved<"fight">} fight
 */
const playedIn = ({ choices: { typed } }) =>
  (typed.steps?.split("\n").slice(1) ?? typed.rolls?.split(/[\s,]+/) ?? []).filter(Boolean);

/**
 * Whether two lines are the same tap. An older release's line gains a tab and more when play resumes.
 * @param {string} first
 * @param {string} second
 */
const isSameLine = (first, second) =>
  first === second || first.split("\t")[0] === second || second.split("\t")[0] === first;

/**
 * @param {string[]} whole
 * @param {string[]} start
 */
const beginsWith = (whole, start) => start.every((each, place) => isSameLine(each, whole[place] ?? ""));

/**
 * @param {Saved<"fight">} ours
 * @param {Saved<"fight">} theirs
 */
function haveParted(ours, theirs) {
  const [first, second] = [playedIn(ours), playedIn(theirs)];
  return ours.calculator !== theirs.calculator || !(beginsWith(first, second) || beginsWith(second, first));
}

/**
 * Whether one was split from the other, or both from a third.
 * @param {Saved<"fight">} ours
 * @param {Saved<"fight">} theirs
 */
const isKin = (ours, theirs) => `${ours.id}-`.startsWith(`${rootOf(theirs.id)}-`);

/**
 * Whether a fight that is shorter than another got so by Undo. If not, it was only renamed or looked at. Rolls
 * keep no trace of an Undo, so there the date must decide.
 * @param {Saved<"fight">} shorter
 * @param {Saved<"fight">} longer
 */
function wentBack(shorter, longer) {
  const { steps, undone = "" } = shorter.choices.typed;
  const reach = [...playedIn(shorter), ...undone.split("\n").reverse()];
  return shorter.changed > longer.changed && (!steps || beginsWith(reach, playedIn(longer)));
}

/**
 * Each way in which their copy would change ours.
 * @param {Saved} ours
 * @param {Saved} theirs
 * @returns {Offer[]}
 */
function offersOf(ours, theirs) {
  if (isAlike(ours, theirs)) return [];
  return partsOf(ours, theirs).flatMap((part) => (part ? { ours, theirs, ...part } : []));
}

/** @typedef {Omit<Offer, "ours" | "theirs"> | false} Part */

/**
 * @param {Saved} ours
 * @param {Saved} theirs
 * @returns {Part[]}
 */
function partsOf(ours, theirs) {
  const apply = () => theirs;
  if (ours.kind === "character" && theirs.kind === "character") return partsOfCharacter(ours, theirs);
  if (ours.kind === "fight" && theirs.kind === "fight") return partsOfFight(ours, theirs);
  if (theirs.kind === "ruling")
    return [{ says: theirs.other ? "the other reading" : "the site's own reading", isAdvised: true, apply }];
  // Who is seated and what is half typed belong to this device.
  if (!("name" in ours && "name" in theirs)) return [];
  const isLater = theirs.changed > ours.changed;
  const named = ours.name === theirs.name ? "" : `, named ${theirs.name}`;
  return [{ says: `${isLater ? "a later" : "an earlier"} copy${named}`, isAdvised: isLater, apply }];
}

/**
 * @param {Saved<"character">} ours
 * @param {Saved<"character">} theirs
 * @returns {Part[]}
 */
function partsOfCharacter(ours, theirs) {
  const isLater = theirs.changed > ours.changed;
  const isGiven = (/** @type {Saved<"character">} */ { name, sheet }) => name !== sheet.name;
  const fresh = only(theirs.corrections, (name) => !(name in ours.corrections));
  const rival = only(theirs.corrections, (name, text) => (ours.corrections[name] ?? text) !== text);
  /** @param {Values} corrections */
  const correcting = (corrections) => (/** @type {typeof ours} */ record) => ({
    ...record,
    corrections: { ...record.corrections, ...corrections },
  });
  const listed = (/** @type {Values} */ corrections) =>
    Object.entries(corrections)
      .map(([name, text]) => `${labelOf(name)} ${name in rival ? `${ours.corrections[name]} → ` : ""}${text}`)
      .join(", ");
  return [
    !same([ours.sheet, ours.entered], [theirs.sheet, theirs.entered]) && {
      says: `another sheet (${changesTold(ours.sheet, theirs.sheet) || "with the same attributes and skills"})`,
      // The day on which a file was opened does not say how old the file is.
      isAdvised: isLater && Boolean(theirs.entered) && ours.sheet.name === theirs.sheet.name,
      isDoubtful: true,
      apply: (/** @type {typeof ours} */ record) => withSheet(record, theirs),
    },
    Boolean(listed(fresh)) && {
      says: `more corrections (${listed(fresh)})`,
      isAdvised: true,
      apply: correcting(fresh),
    },
    Boolean(listed(rival)) && {
      says: `other corrections (${listed(rival)})`,
      isAdvised: false,
      isDoubtful: true,
      apply: correcting(rival),
    },
    isGiven(theirs) && renaming(ours, theirs, isLater || !isGiven(ours)),
  ];
}

/**
 * @param {Saved<"fight">} ours
 * @param {Saved<"fight">} theirs
 * @returns {Part[]}
 */
function partsOfFight(ours, theirs) {
  const isLater = theirs.changed > ours.changed;
  const ahead = playedIn(theirs).length - playedIn(ours).length;
  const unit = "steps" in theirs.choices.typed ? "step" : "roll";
  const count = `${Math.abs(ahead)} ${unit}${Math.abs(ahead) === 1 ? "" : "s"}`;
  const stateOf = (/** @type {Saved<"fight">} */ { choices, isAbandoned }) => [choices, isAbandoned];
  return [
    !same(stateOf(ours), stateOf(theirs)) && {
      says: ahead
        ? `${count} ${ahead > 0 ? "further on" : "further back"}`
        : `the same ${unit}s, with other settings`,
      isAdvised: ahead > 0 ? !wentBack(ours, theirs) : ahead < 0 ? wentBack(theirs, ours) : isLater,
      apply: (/** @type {typeof ours} */ { name, isNamed }) => ({
        ...theirs,
        ...(isNamed && { name, isNamed }),
      }),
    },
    Boolean(theirs.isNamed) && renaming(ours, theirs, isLater || !ours.isNamed),
  ];
}

/**
 * @param {Saved<"character" | "fight">} ours
 * @param {Saved<"character" | "fight">} theirs
 * @param {boolean} isAdvised
 * @returns {Part}
 */
const renaming = (ours, { kind, name }, isAdvised) =>
  ours.name !== name && {
    says: `the name ${name}`,
    isAdvised,
    apply: (record) => ({ ...record, name, ...(kind === "fight" && { isNamed: true }) }),
  };

// Who is who among characters. A file's id proves little: players start one character from another's file.

const MOST_CHANGES_TOLD = 4;

/** @typedef {Saved<"character">} SavedCharacter */

/**
 * The attributes and skills of a sheet, by their labels.
 * @param {Sheet} sheet
 * @returns {Map<string, unknown>}
 */
function figuresOf(sheet) {
  const attributes = Object.entries(Object(sheet.attributes)).filter(([name]) => name !== "male");
  return new Map([...attributes.map(([name, value]) => [labelOf(name), value]), ...skillsOf(sheet)]);
}

/**
 * @param {Sheet} sheet
 * @returns {any[]} Each name with its level.
 */
const skillsOf = ({ skills }) =>
  Array.isArray(skills) ? skills.map((each) => [each?.name, each?.level]) : [];

/** @param {string} name Of an attribute or a correction, such as `st`, `basic_move` or `skill:Karate`. */
export const labelOf = (name) =>
  name.length <= 3 ? name.toUpperCase() : name.replace(/^skill:/, "").replace(/[_:]/g, " ");

/**
 * Whether there is no doubt that a sheet is of this character: their file has the same id and the same name, and
 * most of the same skills. The ids cannot agree where GCS 5 has given new ones, or release 1.0 kept none.
 * @param {SavedCharacter} character
 * @param {Sheet} sheet
 */
export function isFileOf({ sheet: ours, entered }, sheet) {
  if (entered || ours.game !== sheet.game || ours.name !== sheet.name) return false;
  const [id, theirId] = [ours.file_id ?? "", sheet.file_id ?? ""];
  const idsAgree = !ours.whole || (id && theirId && (id === theirId || id.length !== theirId.length));
  const names = new Set(skillsOf(ours).map(([name]) => name));
  const theirs = new Set(skillsOf(sheet).map(([name]) => name));
  const shared = [...theirs].filter((name) => names.has(name));
  return Boolean(idsAgree) && 2 * shared.length >= Math.min(names.size, theirs.size);
}

/**
 * Whether two characters might be the same person, so that a merge is worth offering.
 * @param {SavedCharacter} first
 * @param {SavedCharacter} second
 */
export const mayBeOne = ({ id, name, sheet }, second) =>
  id !== second.id &&
  sheet.game === second.sheet.game &&
  (name === second.name ||
    sheet.name === second.sheet.name ||
    Boolean(sheet.file_id && sheet.file_id === second.sheet.file_id));

/** @type {WeakMap<SavedCharacter[], Map<string, string>>} */
const listed = new WeakMap();

/**
 * What a list calls each character, by id. Namesakes get a figure that only they have, or else a number.
 * @param {SavedCharacter[]} characters
 */
export function listedNames(characters) {
  const known = listed.get(characters);
  if (known) return known;
  /** @type {Map<string, SavedCharacter[]>} */
  const namesakes = new Map();
  for (const each of characters) {
    const key = `${each.sheet.game} ${each.name.toLowerCase()}`;
    namesakes.set(key, [...(namesakes.get(key) ?? []), each]);
  }
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const group of namesakes.values()) {
    const marks = group.length > 1 ? marksOf(group) : [];
    for (const [place, { id, name }] of group.entries())
      names.set(id, marks[place] ? `${name} (${marks[place]})` : name);
  }
  listed.set(characters, names);
  return names;
}

/** @param {SavedCharacter[]} namesakes */
function marksOf(namesakes) {
  const figures = namesakes.map(({ sheet, corrections }) => {
    const corrected = new Set(Object.keys(corrections).map(labelOf));
    return [...figuresOf(sheet)].flatMap(([label, value]) =>
      corrected.has(label) ? [] : `${label} ${value}`,
    );
  });
  const holders = new Map();
  for (const figure of figures.flat()) holders.set(figure, (holders.get(figure) ?? 0) + 1);
  return figures.map((own, place) => own.find((each) => holders.get(each) === 1) ?? `no. ${place + 1}`);
}

/**
 * The first few figures that differ, as in "ST 12 → 13, Karate 14 → 15".
 * @param {Sheet} from
 * @param {Sheet} to
 */
export function changesTold(from, to) {
  const [before, after] = [figuresOf(from), figuresOf(to)];
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .filter((label) => before.get(label) !== after.get(label))
    .map((label) =>
      before.has(label)
        ? `${label} ${before.get(label)} → ${after.get(label) ?? "none"}`
        : `${label} ${after.get(label)} added`,
    );
  const more = changes.length - MOST_CHANGES_TOLD;
  return changes.slice(0, MOST_CHANGES_TOLD).join(", ") + (more > 0 ? `, and ${more} more` : "");
}

/**
 * The character with another sheet. A name that the user gave them stands.
 * @param {SavedCharacter} character
 * @param {Pick<SavedCharacter, "sheet" | "entered">} from
 * @returns {SavedCharacter}
 */
export function withSheet({ entered: _, ...character }, { sheet, entered }) {
  const name = character.name === character.sheet.name ? sheet.name : character.name;
  return { ...character, name, sheet, ...(entered && { entered }) };
}

/**
 * A record that points to other characters than it did.
 * @template {Saved} T
 * @param {T} record
 * @param {Map<string, string>} ids
 * @returns {T}
 */
export function withCharacters(record, ids) {
  const renamed = (/** @type {string} */ id) => ids.get(id) ?? id;
  const seated = (/** @type {Values} */ who) =>
    Object.fromEntries(Object.entries(who).map(([seat, id]) => [seat, renamed(id)]));
  if (record.kind === "draft") return { ...record, character: renamed(record.character) };
  if (record.kind === "cast") return { ...record, who: seated(record.who) };
  if (!("choices" in record)) return record;
  return { ...record, choices: { ...record.choices, who: seated(record.choices.who) } };
}

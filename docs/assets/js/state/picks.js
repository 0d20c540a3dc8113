// Release 1.1 kept what was picked from a sheet apart from the inputs, by each menu's label. This reads that form.

/** The input that replaces each menu of an older saved record. The foe's start with `foe_`. @type {Values} */
const INPUTS = {
  "": "attack",
  "Attack with": "attack",
  "Strike with": "attack",
  "Roll against": "attack",
  Improve: "attack",
  "Attack 1": "attacks.1.attack",
  "Attack 2": "attacks.2.attack",
  "Attack 3": "attacks.3.attack",
  Combination: "combination",
  "Defends with": "defends_with",
  "Grapple with": "grip",
  Parry: "parrying_first",
  "Second Parry": "parrying_second",
  "Parry with": "parrying",
  Score: "ability",
  Style: "style",
  Weapon: "weapon",
};

/**
 * @param {Record<string, Values>} [bySeat]
 * @returns {Values}
 */
export const picksAsInputs = (bySeat = {}) =>
  Object.fromEntries(
    Object.entries(bySeat).flatMap(([seat, picks]) =>
      Object.entries(picks).map(([label, name]) => {
        // A menu of a table's own calculator is found under its label in lower case.
        const input = Object.hasOwn(INPUTS, label) ? INPUTS[label] : label.toLowerCase().replace(/\W+/g, "_");
        return [seat === "foe" ? `foe_${input}` : input, name];
      }),
    ),
  );

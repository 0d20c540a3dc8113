import assert from "node:assert/strict";
import { test } from "node:test";
import { stepped, withOtherSign } from "../../docs/assets/js/form/stepping.js";

const SKILL = { least: 1, most: 40, step: 1, start: 10, isOptional: true };
const MODIFIER = { least: -20, most: 20, step: 1, isOptional: false };

for (const [sentence, text, direction, range, expected] of [
  ["minus leaves a blank skill blank", "", -1, SKILL, ""],
  ["plus begins a blank skill at its start", "", 1, SKILL, "10"],
  ["minus from the least is none", "1", -1, SKILL, ""],
  ["plus counts from what a blank stands for", "", 1, { ...SKILL, blank: 15 }, "16"],
  ["and minus returns to that blank", "16", -1, { ...SKILL, blank: 15 }, ""],
  ["a size typed with a minus grows with plus", "−4", 1, { ...MODIFIER, least: 0 }, "5"],
  ["a blank modifier is 0", "", -1, MODIFIER, "-1"],
  ["nothing goes past the end", "20", 1, MODIFIER, "20"],
  ["a decimal comma is a point", "1,5", 1, { ...MODIFIER, step: 0.1 }, "1.6"],
])
  test(sentence, () => assert.equal(stepped(text, direction, range), expected));

test("the sign key turns a number round, and readies a minus where there is none", () => {
  assert.deepEqual(["4", "+4", "−4", "10", "0", "", "-"].map(withOtherSign), [
    "-4",
    "-4",
    "4",
    "-10",
    "-",
    "-",
    "0",
  ]);
});

import { messageOf, python } from "../python.js";

/**
 * Asks Python, and writes any refusal or failure into `line`.
 * @param {Question} request
 * @param {HTMLElement} line
 * @param {File} [file]
 * @returns {Promise<Reply>} With `faults` unless all went well.
 */
export async function ask(request, line, file) {
  try {
    const reply = await python.ask(request, await file?.arrayBuffer());
    if (reply.faults) line.innerHTML = reply.answer ?? "";
    return reply;
  } catch (error) {
    line.textContent = messageOf(error);
    return { faults: [] };
  }
}

/**
 * Shows a character's stat block.
 * @param {Character} character
 * @param {HTMLElement} target
 */
export async function describe(character, target) {
  target.textContent = "Loading…";
  const { faults, answer, lead, details } = await ask({ ask: "describe_character", character }, target);
  if (!faults) target.innerHTML = [answer, lead, details].join("");
}

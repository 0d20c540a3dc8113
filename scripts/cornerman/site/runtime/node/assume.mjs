// The build edits Pyodide's own files. Each edit states what it takes for granted, through these.

/**
 * @param {unknown} holds
 * @param {string} assumption
 * @returns {asserts holds}
 */
export function assume(holds, assumption) {
  if (!holds) throw new Error(`The build assumes that ${assumption}. That is not true of this Pyodide.`);
}

/**
 * Rewrites the one place in a script that matches.
 * @param {string} script
 * @param {RegExp} pattern
 * @param {(...groups: string[]) => string} rewrite
 */
export function rewriteOnce(script, pattern, rewrite) {
  assume(
    script.match(new RegExp(pattern, `${pattern.flags}g`))?.length === 1,
    `its script matches ${pattern} just once`,
  );
  return script.replace(pattern, (_, ...groups) => rewrite(...groups));
}

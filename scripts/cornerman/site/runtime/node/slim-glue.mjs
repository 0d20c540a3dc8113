// Cuts from Pyodide's JavaScript glue all that serves only compiled packages, of which the site loads none.
import { assume, rewriteOnce } from "./assume.mjs";

/** What workers/snapshot.js takes from the module. */
const FOR_SNAPSHOTS = ["growMemory", "___stack_low"];
/** Exports that the glue finds by a name of its own making. */
const FOUND_INDIRECTLY = ["__main_argc_argv"];
/** Addresses that only WebGL and the C console would follow. They are left unset. */
const UNLINKED = /^emscripten_(gl[A-Z]|console_|out$|err$)/;

const FACTORY =
  /^async function _createPyodideModule\(moduleArg=\{\}\)\{(.*)return moduleRtn\}export default \w+;\s*$/s;
const WIRING = /var _set_method_docstring,([\w$,]+);function assignWasmExports\(wasmExports\)\{([^{}]*)\}/;
const OFFERED_IMPORTS = /var wasmImports=\{([^{}]*)\}/;
const PUBLISHED = /Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])[\w$]+\.(?:sig="\w*"|stub=true);/g;

/**
 * @param {string} glue
 * @param {string} loader
 * @param {WebAssembly.ModuleImportDescriptor[]} imports What the WebAssembly asks of the glue.
 * @param {typeof import("esbuild")} esbuild
 * @returns {Promise<{ script: string, exports: Set<string> }>} With the exports that it still needs.
 */
export async function slimGlue(glue, loader, imports, esbuild) {
  for (const name of FOR_SNAPSHOTS) assume(glue.includes(`Module["${name}"]=`), `its module has ${name}`);
  let body = rewriteOnce(glue, FACTORY, (inside) => inside);
  body = withoutLinking(body, imports);

  const members = new Set([...FOR_SNAPSHOTS, ...found(body + loader, /\.([\w$]+)/g)]);
  body = body.replace(PUBLISHED, (statement, name) => (members.has(name) ? statement : ""));

  const rest = rewriteOnce(body, WIRING, () => "") + loader;
  const used = new Set([...FOR_SNAPSHOTS, ...found(rest, /([\w$]+)/g)]);
  const exports = new Set([...FOUND_INDIRECTLY, ...found(rest, /wasmExports(?:\.|\[")([\w$]+)/g)]);
  body = rewriteOnce(body, WIRING, (_, assignments) => {
    const kept = assignments.split(";").filter((each) => targetsOf(each).some((name) => used.has(name)));
    for (const name of found(kept.join(), /wasmExports\["([\w$]+)/g)) exports.add(name);
    return `var ${kept.flatMap(targetsOf)};function assignWasmExports(wasmExports){${kept.join(";")}}`;
  });
  return { script: await withoutDeadCode(body, esbuild), exports };
}

/**
 * @param {string} script
 * @param {RegExp} pattern
 */
const found = (script, pattern) => Array.from(script.matchAll(pattern), (match) => match[1]);

/** @param {string} assignment Such as `_free=Module["_free"]=wasmExports["free"]`. */
const targetsOf = (assignment) => found(assignment, /([\w$]+)=/g);

/**
 * The linker would otherwise wrap thousands of functions at every start.
 * @param {string} body
 * @param {WebAssembly.ModuleImportDescriptor[]} imports
 */
function withoutLinking(body, imports) {
  for (const { name, kind } of imports)
    assume(kind === "function" || UNLINKED.test(name), `${name} needs no linking`);
  const asked = new Set(imports.filter(({ kind }) => kind === "function").map(({ name }) => name));
  body = rewriteOnce(body, OFFERED_IMPORTS, (offered) => {
    const kept = offered.split(",").filter((entry) => asked.has(entry.split(":")[0]));
    assume(kept.length === asked.size, "its glue offers every function that its WebAssembly imports");
    return `var wasmImports={${kept}}`;
  });
  body = rewriteOnce(body, /updateGOT\(origExports\);LDSO\.init\(\);loadDylibs\(\);/, () => "");
  body = rewriteOnce(body, /updateTableMap\(0,wasmTable\.length\)/, () => "");
  return body.replace(SIGNATURE, "");
}

/**
 * esbuild drops what is unused only at the top of a module, and only if no direct `eval` could reach it.
 * @param {string} body
 * @param {typeof import("esbuild")} esbuild
 */
async function withoutDeadCode(body, esbuild) {
  const module = `${body.replaceAll(/(?<![\w$.])eval\(/g, "(0,eval)(")}export default moduleRtn`;
  const { code } = await esbuild.transform(module, { format: "esm", minify: true, treeShaking: true });
  const shaken = rewriteOnce(code, /export\{([\w$]+) as default\};/, (name) => `return ${name}`);
  return `export default async function(moduleArg){${shaken}}`;
}

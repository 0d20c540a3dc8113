/** A form's controls by name, as in a query string. */
type Values = Record<string, string>;

/** What cornerman.kit.browser replies. HTML in it is already escaped. A refusal has `faults`. */
interface Reply {
  answer?: string;
  lead?: string;
  details?: string;
  faults?: string[];
  inputs?: Values;
  tray?: TrayState;
  keepAs?: string | null;
  menus?: Menu[];
  sheet?: Sheet;
}

interface TrayState {
  prompt: string;
  /** Completes "Roll …". Empty when nothing is left to roll. */
  die: string;
  confirm: string;
  actions: { label: string; sets: Values }[];
}

interface Menu {
  label: string;
  options: string[];
  chosen: string;
}

/** cornerman.kit.sheet.Sheet. Only Python reads the rest of it. */
interface Sheet {
  game: string;
  name: string;
}

/** The records in browser storage and in an export. See docs/manual/formats.md. */
interface Records {
  character: { sheet: Sheet; entered?: Values };
  kept: { character: string; calculator: string; name: string; inputs: Values };
  panel: { calculator: string; name: string; inputs: Values; pinned: boolean };
  ruling: { other: boolean };
}
type Kind = keyof Records;
type Saved<K extends Kind = Kind> = { kind: K; id: string; version?: number } & Records[K];

/** runtime/runtime.json */
interface RuntimeManifest {
  version: string;
  files: { wasm: string; stdlib: string; engine: string; rules: string };
  bytes: number;
  calculators: string[];
  lock: object;
}

/** cornerman.site.search.Entry */
interface SearchEntry {
  address: string;
  title: string;
  kind: "rule" | "part" | "calculator" | "page";
  game: string;
  parent: string;
  aliases: string[];
  summary: string;
  figures: [string, string][];
  text: string;
  pages: string[];
  off: boolean;
}

/** A form's controls by name, as in a query string. */
type Values = Record<string, string>;
type Infer<Schema> = import("zod/mini").infer<Schema>;

/** The records in browser storage and in an export. See state/records.js and docs/manual/formats.md. */
type AnyRecord = Infer<typeof import("./state/records.js").record>;
type Kind = AnyRecord["kind"];
type Saved<K extends Kind = Kind> = Extract<AnyRecord, { kind: K }>;
type Unsaved<K extends Kind = Kind> = K extends Kind ? Omit<Saved<K>, "version" | "changed"> : never;
type Sheet = Saved<"character">["sheet"];
type Choices = Infer<typeof import("./state/records.js").choices>;

/** What an address or a pin holds. If `fight` names a record, that record's choices win. */
interface Place {
  choices: Choices;
  fight: string;
}

interface State extends Place {
  isOver?: boolean;
  before?: WayBack;
}

/** What Undo returns to, for as long as the dice are still `rolls`. */
interface WayBack {
  state: State;
  rolls: string;
  why: "again" | "restarted" | "asked" | "corrected" | "edited" | "ran";
}

type Edit =
  | { do: "type"; name: string; text: string; supplied?: string }
  | { do: "untype"; values: Values }
  | { do: "choose"; seat: string; id: string }
  | { do: "pick"; seat: string; label: string; name: string }
  | { do: "addRow"; list: string }
  /** `shown` spells out what the rows took from elsewhere, so that it moves with them. */
  | { do: "removeRow"; list: string; place: number; shown?: Pick<Choices, "typed" | "picks"> }
  | { do: "open"; choices: Choices };

type Action =
  | Edit
  | { do: "play"; values: Values }
  | { do: "begin"; began: Choices["began"] }
  | { do: "again" | "run"; rolls: string }
  | { do: "restart" | "undo" };

/** cornerman.site.shape.form_shape */
interface FormShape {
  start: Values;
  defaults: Values;
  lists: Record<string, { label: string; least: number; most: number; count: number }>;
  clearedBy: Record<string, string[]>;
}

/** cornerman.site.shape.calculator_shape */
interface Shape extends FormShape {
  id: string;
  title: string;
  /** Of its names in the address, where a page has several calculators. */
  prefix: string;
  /** Each switch, with the house's choice. */
  rulings: Record<string, boolean>;
  dice: string;
  endedBy: string;
  keepsRolls: string[];
  tracker: boolean;
  seats: string[];
  stock: Values;
  /** Each page that holds it, with its prefix there. */
  homes: Values;
  /** For those that start it with other inputs than this page does, the names of those inputs. */
  startsOtherwise: Record<string, string[]>;
}

/** All that a calculator shows, derived from its state. */
interface View {
  state: State;
  form: Values;
  /** By the seated characters and the saved rulings. */
  supplied: Values;
  suppliedBy: Record<string, Values>;
  menus: Record<string, Menu[]>;
  warnings: Record<string, string[]>;
  /** What a link must carry. */
  inputs: Values;
  numbers: string;
  /** The latest, which is for other inputs while `pending`. */
  reply?: Reply;
  pending?: [slot: string, request: Question];
  isFilled: boolean;
  isStale: boolean;
}

/** Names a method of cornerman.kit.browser.Bridge or cornerman.kit.desk.CharacterDesk. */
type Question = { ask: string } & Record<string, unknown>;

/** HTML in it is already escaped. A refusal has `faults`. */
interface Reply {
  answer?: string;
  lead?: string;
  details?: string;
  faults?: string[];
  inputs?: Values;
  blanks?: Record<string, number>;
  tray?: TrayState;
  staged?: Staged;
  keepAs?: string | null;
  differences?: string;
  numbers?: string;
  rolls?: string;
  menus?: Menu[];
  warnings?: string[];
  sheet?: Sheet;
  controls?: Correctable[];
}

/** cornerman.site.shape.stage_shape */
interface StageShape extends Pick<Shape, "id" | "title" | "rulings" | "stock"> {
  example: string;
}

/** cornerman.kit.stage.Staged */
interface Staged {
  parts: Values;
  inputs: Values | null;
  next: string;
  is_over: boolean;
  was_broken: boolean;
  title: string;
  notice: string;
  copy: string;
}

/** What a control on a fight's page carries. Only Python reads the rest of it. */
type Move = { do: string } & Record<string, unknown>;

/** What is open or half chosen on a fight's page. It is not saved. */
interface FightView {
  choice?: string;
  modifier?: string;
  editing?: number;
  wholeLog?: boolean;
}

interface TrayState {
  prompt: string;
  /** Completes "Roll …". Empty when nothing is left to roll. */
  die: string;
  confirm: string;
  actions: { label: string; sets: Values }[];
  /** The label of each way to make several rolls at once. */
  runs?: string[];
}

interface Menu {
  label: string;
  options: Values;
  chosen: string;
}

interface Named {
  id: string;
  name: string;
}

/** cornerman.kit.desk.Character */
interface Character {
  game: string;
  name: string;
  sheet?: Sheet;
  corrections?: Values;
  stock?: string;
}

/** cornerman.kit.corrections.Correctable.as_control */
interface Correctable {
  name: string;
  label: string;
  hint: string;
  group: string;
  value: string;
  isSwitch: boolean;
  isCount: boolean;
  options: Values | null;
}

/** runtime/runtime.json */
interface RuntimeManifest {
  version: string;
  files: Record<"loader" | "glue" | "wasm" | "stdlib" | "engine" | "rules", RuntimeFile>;
  /** Every module that ships, in an order in which each is quick to import. */
  modules: string[];
  calculators: string[];
  lock: object;
}
type RuntimeFile = { name: string; bytes: number };

/** What the Python worker tells the page. An `id` with no `reply` is a request that raised an exception. */
type WorkerMessage =
  | { progress: number }
  | { version: string }
  | { failure: "download" | "crash"; status?: number }
  | { id: number; reply?: string };

/** The part of Emscripten's module that a snapshot is restored through. */
interface PyodideModule {
  HEAPU8: Uint8Array;
  ___stack_low: number;
  growMemory(bytes: number): void;
}

/** cornerman.site.search.search_index */
interface SearchIndex {
  entries: SearchEntry[];
  /** Each game's names, by its id. */
  games: Record<string, string[]>;
  /** The switches that house rules set. */
  readings: Record<string, boolean>;
  synonyms: string[][];
}

interface SearchRequest {
  query: string;
  /** The game to keep to. */
  only?: string;
  /** The game of the page in view, which wins a tie. */
  near?: string;
  /** For each game, the switches that the player has set. */
  readings?: Record<string, Record<string, boolean>>;
}

/** cornerman.site.search.Entry */
interface SearchEntry {
  address: string;
  title: string;
  kind: "rule" | "part" | "calculator" | "page" | "topic";
  game: string;
  parent: string;
  aliases: string[];
  summary: string;
  figures: [string, string][];
  variants: Record<string, [Record<string, boolean>, string][]>;
  text: string;
  pages: string[];
  off: boolean;
}

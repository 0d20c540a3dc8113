// What the page is told by Python, at the build or in a reply, and what it asks.

/** cornerman.site.shape.form_shape */
interface FormShape {
  start: Values;
  defaults: Values;
  lists: Record<string, { label: string; least: number; most: number; count: number }>;
  clearedBy: Record<string, string[]>;
  sharedBy?: Values;
  seats?: string[];
  /** The seat whose character supplies each input. */
  givers?: Values;
  menus?: Record<string, { seat: string; gives: string[]; adapts: boolean }>;
}

/** cornerman.site.shape.calculator_shape */
interface Shape extends Required<FormShape> {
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
  /** Seats that open empty, since the page's example shows its rule through their figures. */
  seatsOfExample: string[];
  /** The inputs that are folded away while a character supplies them. */
  figures: string[];
  stock: Values;
  /** Each page that holds it, with its prefix there. */
  homes: Values;
  /** For those that start it with other inputs than this page does, the names of those inputs. */
  startsOtherwise: Record<string, string[]>;
}

/** cornerman.site.shape.Share */
interface Share {
  to: string;
  when: Record<string, string[]>;
}

/** Names a method of cornerman.kit.browser.Bridge or cornerman.kit.characters.CharacterRequests. */
type Question = { ask: string } & Record<string, unknown>;

/** What a calculator's answer depends on. `characters` take the seats that the form leaves out. */
type Asking = { calculator: string; form: Values; characters: Record<string, Character>; numbers: string };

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
  numbers?: string;
  rolls?: string;
  /** What the sheets give each input, whether or not something was typed over it. */
  figures?: Values;
  menus?: Record<string, Menu>;
  warnings?: string[];
  packed?: Values;
  left?: Values;
  sheet?: Sheet;
  controls?: Correctable[];
}

/** cornerman.site.shape.stage_shape */
interface StageShape extends Pick<Shape, "id" | "title" | "rulings" | "stock"> {
  /** The calculator that its fights are saved under. */
  record: string;
  example: string;
  /** The first holds the steps. */
  inputs: string[];
}

/** cornerman.kit.stage.Staged */
interface Staged {
  parts: Values;
  inputs: Values | null;
  next: string;
  goes_on: boolean;
  is_over: boolean;
  asks_the_same: boolean;
  title: string;
  round: number;
  who: string;
  notice: string;
  copy: string;
  party: Party | null;
}

/** Fighters as the steps of a fight that has not begun. */
interface Party {
  steps: string;
  title: string;
  who: string;
  isOneSide: boolean;
  /** By a fighter's number, the id of the character that they are a copy of. */
  characters: Values;
}

/** What a control on a fight's page carries. Only Python reads the rest of it. */
type Move = { do: string } & Record<string, unknown>;

interface TrayState {
  prompt: string;
  /** Completes "Roll …". Empty when nothing is left to roll. */
  die: string;
  confirm: string;
  actions: { label: string; sets: Values }[];
  /** The label of each way to make several rolls at once. */
  runs?: string[];
}

/** cornerman.kit.form.Offered */
interface Menu {
  options: Values;
  chosen: string;
}

/** cornerman.kit.characters.Character */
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

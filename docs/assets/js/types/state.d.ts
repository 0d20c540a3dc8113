// What the page holds and saves, and the actions that change it.

/** A form's controls by name, as in a query string. */
type Values = Record<string, string>;
type Infer<Schema> = import("zod/mini").infer<Schema>;

/** The records in browser storage and in an export. See state/records.js and docs/manual/formats.md. */
type AnyRecord = Infer<typeof import("../state/records.js").record>;
type Kind = AnyRecord["kind"];
type Saved<K extends Kind = Kind> = Extract<AnyRecord, { kind: K }>;
type Unsaved<K extends Kind = Kind> = K extends Kind ? Omit<Saved<K>, "version" | "changed"> : never;
type Sheet = Saved<"character">["sheet"];
type Choices = Infer<typeof import("../state/records.js").choices>;

/** A record, the text of one that cannot be read, or null once it is deleted. */
type Stored = Saved | string | null;

/** What the database holds under one key. */
interface Row {
  key: string;
  value: Stored;
  /** Differs after every write. */
  revision: string;
  /** The mark of each writer's latest write. */
  taken: Record<string, Write["mark"]>;
}

interface Write {
  key: string;
  value: Stored;
  /** A tab, or the version of a record that an earlier release left in localStorage. */
  by: string;
  /** A tab's rises with each write. An old record's is a hash of its text. */
  mark: number | string;
  /** The revision that the writer saw. */
  base?: string;
}

/** Writes that are stored together or not at all. */
interface Batch {
  writes: Write[];
  /** The old record that they copy. */
  oldText?: string;
  /** The journal had no room for them. */
  isOnlyHere?: boolean;
}

/** An export that has been read and checked. */
interface Arrival {
  records: Saved[];
  unreadable: Values;
  /** Why a record would not open. */
  faults: Map<Saved, string>;
}

/** One way in which another copy of a record would change the one that is here. */
interface Offer {
  ours: Saved;
  theirs: Saved;
  /** Completes "The file has …". */
  says: string;
  /** It is plainly the later, or loses nothing. */
  isAdvised: boolean;
  /** To pick either copy unasked might lose work. */
  isDoubtful?: boolean;
  apply(record: Saved): Saved;
}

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
  | { do: "addRow"; list: string }
  /** `shown` spells out what the rows took from elsewhere, so that it moves with them. */
  | { do: "removeRow"; list: string; place: number; shown?: Values }
  | { do: "open"; choices: Choices };

type Action =
  | Edit
  | { do: "play"; values: Values }
  | { do: "begin"; began: Choices["began"] }
  | { do: "again" | "run"; rolls: string }
  | { do: "restart" | "undo" };

/** A reply, with the request that it was to and who was seated then. */
interface Answered {
  request: Asking;
  who: Values;
  reply: Reply;
}

/** All that a calculator shows, derived from its state. */
interface View {
  state: State;
  request: Asking;
  /** What the controls show: what was asked, and what came back for the rest. */
  form: Values;
  figures: Values;
  menus: Record<string, Menu>;
  /** Each saved character who is seated, as a link holds them. */
  packed: Values;
  /** As they are saved now, whatever the dice were rolled under. */
  rulings: Values;
  /** What a pin holds. */
  lasting: Choices;
  /** What a link must carry. */
  inputs: Values;
  /** The seats whose characters it cannot. */
  tooLarge: string[];
  /** The latest, which is for other inputs while `isPending`. */
  reply?: Reply;
  isPending: boolean;
  /** The figures and menus are those of the characters who are seated. */
  isFilled: boolean;
  isStale: boolean;
}

/** What is open or half chosen on a fight's page. It is not saved. */
interface FightView {
  choice?: string;
  modifier?: string;
  editing?: number;
  /** The number of the step whose line of the log is open. */
  changing?: number;
  /** "What should I do?" is open. */
  advising?: boolean;
  /** The long menu of moves is open, and so shows each one's odds. */
  browsing?: boolean;
  wholeLog?: boolean;
}

interface Named {
  id: string;
  name: string;
}

// The search index, and a request of it.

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
  tables: Record<string, [string, string][]>;
  variants: Record<string, [Record<string, boolean>, string][]>;
  text: string;
  pages: string[];
  off: boolean;
}

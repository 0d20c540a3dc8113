// Who is fighting: each game's remembered fighter and foe, and the characters who can take those seats.
import { listedNames } from "../state/identity.js";
import * as store from "./store.js";

const STOCK = "stock-";

/**
 * @param {Saved<"character">} character
 * @returns {Character}
 */
export const asCharacter = ({ name, sheet, corrections }) => ({ game: sheet.game, name, sheet, corrections });

/** @param {Saved<"character">} character */
export const listedName = ({ id, name }) => listedNames(store.all("character")).get(id) ?? name;

export class Cast {
  #game;
  #stock;

  /**
   * @param {string} game
   * @param {Values} stock The name of each stock fighter.
   */
  constructor(game, stock) {
    this.#game = game;
    this.#stock = stock;
  }

  /** @returns {{ saved: Named[], stock: Named[] }} */
  get choices() {
    const saved = store.all("character").filter(({ sheet }) => sheet.game === this.#game);
    return {
      saved: saved.map((each) => ({ id: each.id, name: listedName(each) })),
      stock: Object.entries(this.#stock).map(([id, name]) => ({ id: STOCK + id, name })),
    };
  }

  /** @param {string} seat */
  remembered(seat) {
    const id = store.get("cast", this.#game)?.who[seat] ?? "";
    return this.#find(id) ? id : "";
  }

  /**
   * @param {string} seat
   * @param {string} id
   */
  remember(seat, id) {
    store.save([
      { kind: "cast", id: this.#game, who: { ...store.get("cast", this.#game)?.who, [seat]: id } },
    ]);
  }

  /**
   * The character with this id. A deleted one supplies blanks, so that no example's numbers show instead.
   * @param {string} id
   * @returns {Character}
   */
  character(id) {
    return this.#find(id) ?? { game: this.#game, name: "A deleted character" };
  }

  /**
   * @param {string} id
   * @returns {Character | undefined}
   */
  #find(id) {
    const [saved, stock] = [store.get("character", id), id.slice(STOCK.length)];
    if (saved) return asCharacter(saved);
    const isStock = id.startsWith(STOCK) && Object.hasOwn(this.#stock, stock);
    return isStock ? { game: this.#game, name: this.#stock[stock], stock } : undefined;
  }
}

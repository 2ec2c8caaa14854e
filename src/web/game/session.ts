import { EMPTY_GRID } from "./cells.ts";
import { type Game, newGame } from "./game.ts";
import { type Fault, hasProgress, readLink, sameGame, writeLink } from "./link.ts";
import { readSaved, readShelf, type SavedGame, saveGame } from "./shelf.ts";

const EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** What the visitor should be told about where the game came from, or where it is kept. */
export type SessionNews =
  | { readonly kind: "bad-link"; readonly fault: Fault }
  | { readonly kind: "bad-store"; readonly fault: Fault; readonly keys: readonly string[] }
  /** A link was opened by someone who has a game of their own. */
  | { readonly kind: "visiting"; readonly own: SavedGame }
  | { readonly kind: "not-saved" };

const pageAddress = (): string => location.pathname + location.search;

/** The game of this tab, with its undo history, kept in step with storage and the address bar. */
export class Session {
  game: Game = newGame({ givens: EXAMPLE });
  /** Goes up each time that another game takes this one's place. */
  serial = 0;
  news: readonly SessionNews[] = [];
  private past: Game[] = [];
  private future: Game[] = [];
  private saved: SavedGame | undefined;
  private savingFails = false;
  /** Whether the latest change was to the givens. */
  private editing = false;
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
    this.load();
    addEventListener("popstate", () => this.load());
    addEventListener("storage", ({ key }) => this.followOtherTab(key));
  }

  get isExample(): boolean {
    return this.game.givens === EXAMPLE;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The key under which the game is saved, if it is. */
  get key(): string | undefined {
    return this.saved?.key;
  }

  /** Where the game could be found again. An example that nobody has touched is kept nowhere. */
  get keptIn(): "shelf" | "address" | undefined {
    if (this.saved && !this.savingFails) return "shelf";
    return location.hash ? "address" : undefined;
  }

  /** Shows the game in the address, else the one that this tab had, else the latest. It saves nothing. */
  private load(): void {
    this.news = [];
    const { games, unreadable } = readShelf();
    const linked = location.hash ? readLink(location.hash.slice(1)) : undefined;
    if (typeof linked === "object") {
      this.show(linked);
      const own = games.find(({ game }) => game.givens === linked.givens) ?? games.at(0);
      if (own && !sameGame(own.game, linked)) this.tell({ kind: "visiting", own });
      return;
    }
    const saved = games.find(({ key }) => key === history.state) ?? games.at(0);
    // A bad link must not take away the game on the board, which may be saved nowhere.
    const keepBoard = linked !== undefined && this.serial > 0;
    if (saved && !keepBoard) this.show(saved.game, saved);
    if (linked) this.tell({ kind: "bad-link", fault: linked });
    for (const fault of ["damaged", "newer"] as const) {
      const keys = unreadable.filter((entry) => entry.fault === fault).map(({ key }) => key);
      if (keys.length > 0) this.tell({ kind: "bad-store", fault, keys });
    }
  }

  /** Starts on another game. The one before it is kept. */
  open(game: Game): void {
    this.setAside();
    const twin = readShelf().games.find((saved) => sameGame(saved.game, game));
    this.show(game, twin);
    // An empty grid is no game yet, and must not become the latest one.
    if (game.givens === EMPTY_GRID) history.replaceState(null, "", pageAddress());
    else this.save();
  }

  change(game: Game): void {
    const before = this.game;
    if (!this.advance(game)) return;
    const editing = game.givens !== before.givens;
    // The visitor may be typing a whole new puzzle over their game, so the edits go into a copy.
    if (editing && !this.editing && hasProgress(before)) this.setAside();
    this.editing = editing;
    this.save();
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  dismiss(news: SessionNews): void {
    this.news = this.news.filter((other) => other !== news);
    this.changed();
  }

  private tell(news: SessionNews): void {
    this.news = [...this.news, news];
    this.changed();
  }

  /** Leaves the game as it was last kept: on the shelf, or in the tab's history, where Back finds it. */
  private setAside(): void {
    if (this.keptIn === "address") history.pushState(null, "");
    this.saved = undefined;
  }

  private show(game: Game, saved?: SavedGame): void {
    this.game = game;
    this.saved = saved;
    this.past = [];
    this.future = [];
    this.news = [];
    this.savingFails = false;
    this.editing = false;
    this.serial++;
    if (saved && !location.hash) history.replaceState(saved.key, "");
    this.changed();
  }

  private advance(game: Game): boolean {
    if (sameGame(game, this.game)) return false;
    this.past.push(this.game);
    this.future = [];
    this.game = game;
    this.changed();
    return true;
  }

  private travel(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    this.game = game;
    this.changed();
    this.save();
  }

  /** A reload finds the game by its key in the tab's history. If it cannot be saved, the address carries it. */
  private save(): void {
    const saved = saveGame(this.game, this.saved);
    if (saved) {
      this.saved = saved;
      this.news = this.news.filter(({ kind }) => kind !== "not-saved");
      if (location.hash || history.state !== saved.key) history.replaceState(saved.key, "", pageAddress());
    } else {
      if (!this.savingFails) this.tell({ kind: "not-saved" });
      history.replaceState(null, "", `${pageAddress()}#${writeLink(this.game)}`);
    }
    this.savingFails = !saved;
  }

  private followOtherTab(key: string | null): void {
    if (key === null || key !== this.key) return;
    const saved = readSaved(key);
    if (typeof saved === "string") return;
    this.saved = saved;
    this.advance(saved.game);
  }
}

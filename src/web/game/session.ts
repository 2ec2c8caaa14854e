import { type Game, newGame } from "./game.ts";
import { type Fault, readLink, sameGame, writeLink } from "./link.ts";
import { readSaved, readShelf, type SavedGame, saveGame } from "./shelf.ts";

const EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** What the visitor should be told about where the game came from, or where it is kept. */
export type SessionNews =
  | { readonly kind: "bad-link"; readonly fault: Fault }
  | { readonly kind: "bad-store"; readonly fault: Fault; readonly keys: readonly string[] }
  /** A link was opened by someone who has a game of their own. */
  | { readonly kind: "visiting"; readonly own: SavedGame }
  | { readonly kind: "not-saved" };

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
    if (saved && !(linked && this.serial > 0)) this.show(saved.game, saved);
    if (linked) this.tell({ kind: "bad-link", fault: linked });
    for (const fault of ["damaged", "newer"] as const) {
      const keys = unreadable.filter((entry) => entry.fault === fault).map(({ key }) => key);
      if (keys.length > 0) this.tell({ kind: "bad-store", fault, keys });
    }
  }

  /** Starts on another game. The one before it stays on the shelf. */
  open(game: Game): void {
    // A game that only the address holds stays in the tab's history, where Back finds it.
    if (this.savingFails) history.pushState(null, "");
    const twin = readShelf().games.find((saved) => sameGame(saved.game, game));
    this.show(game, twin);
    this.save();
  }

  change(game: Game): void {
    if (this.advance(game)) this.save();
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

  private show(game: Game, saved?: SavedGame): void {
    this.game = game;
    this.saved = saved;
    this.past = [];
    this.future = [];
    this.news = [];
    this.savingFails = false;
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
    const address = location.pathname + location.search;
    if (saved) {
      this.saved = saved;
      this.news = this.news.filter(({ kind }) => kind !== "not-saved");
      if (location.hash || history.state !== saved.key) history.replaceState(saved.key, "", address);
    } else {
      if (!this.savingFails) this.tell({ kind: "not-saved" });
      history.replaceState(null, "", `${address}#${writeLink(this.game)}`);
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

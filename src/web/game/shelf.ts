import type { Game } from "./game.ts";
import { type Fault, readLink, writeLink } from "./link.ts";
import { fieldsOf, readStored, storedKeys, writeStored } from "./storage.ts";

/**
 * The saved games, each under a key of its own, so that saving one cannot harm another. docs/page.md describes the
 * format, which is kept for good.
 */
const VERSION = 1;
const KEY_PREFIX = "shudu.game.";

export interface SavedGame {
  readonly key: string;
  /** Exactly what was stored, to tell whether anyone else has written there since. */
  readonly text: string;
  readonly game: Game;
  readonly savedAt: number;
}

export interface Shelf {
  /** The latest first. */
  readonly games: readonly SavedGame[];
  readonly unreadable: readonly { readonly key: string; readonly fault: Fault }[];
}

export function readSaved(key: string): SavedGame | Fault {
  const text = readStored(key) ?? "";
  const { version, savedAt, link } = fieldsOf(text);
  if (typeof version === "number" && version > VERSION) return "newer";
  if (version !== VERSION || typeof savedAt !== "number" || typeof link !== "string") return "damaged";
  if (Number.isNaN(new Date(savedAt).getTime())) return "damaged";
  const game = readLink(link);
  return typeof game === "string" ? game : { key, text, game, savedAt };
}

export function readShelf(): Shelf {
  const games: SavedGame[] = [];
  const unreadable: Shelf["unreadable"][number][] = [];
  for (const key of storedKeys().filter((name) => name.startsWith(KEY_PREFIX))) {
    const saved = readSaved(key);
    if (typeof saved === "string") unreadable.push({ key, fault: saved });
    else games.push(saved);
  }
  return { games: games.sort((a, b) => b.savedAt - a.savedAt), unreadable };
}

/**
 * Saves a game in place of its `earlier` state, unless another tab has changed that since: then both are kept.
 * Returns nothing if storage is full or blocked.
 */
export function saveGame(game: Game, earlier?: SavedGame): SavedGame | undefined {
  const isOurs = earlier !== undefined && readStored(earlier.key) === earlier.text;
  const key = isOurs ? earlier.key : KEY_PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const savedAt = Date.now();
  const text = JSON.stringify({ version: VERSION, savedAt, link: writeLink(game) });
  return writeStored(key, text) ? { key, text, game, savedAt } : undefined;
}

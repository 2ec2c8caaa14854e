import { DIGITS } from "../core/geometry.ts";
import type { Deduction } from "../core/step.ts";
import { type Board, SCAN_ORDER } from "./board.ts";
import type { Finder } from "./technique.ts";

/** Searches one digit, or one house, and looks at nothing outside it. */
type PartFinder = (board: Board, part: number) => readonly Deduction[];

/** Most searches fail, and a step changes little. So once a search has failed, it looks only at what has changed. */
function rescan(parts: readonly number[], changedAt: (board: Board) => ArrayLike<number>, find: PartFinder): Finder {
  return function* (board) {
    const since = board.failedAt.get(find) ?? -1;
    const times = changedAt(board);
    let failed = true;
    for (let index = 0; index < parts.length; index++) {
      if (times[parts[index]] <= since) continue;
      const found = find(board, parts[index]);
      if (found.length === 0) continue;
      failed = false;
      yield* found;
    }
    if (failed) board.failedAt.set(find, board.time);
  };
}

export function byDigit(find: PartFinder): Finder {
  return rescan(DIGITS, (board) => board.digitChangedAt, find);
}

export function byHouse(find: PartFinder): Finder {
  return rescan(SCAN_ORDER, (board) => board.houseChangedAt, find);
}

import type { Position } from "../../core/puzzle.ts";
import { keysOf } from "../../generate/canonical/keys.ts";
import { isBareClassic } from "../../generate/collections/minimality.ts";
import { type Identities, type StandIn, standInOf } from "../../generate/collections/originals.ts";
import { judgeAll } from "./judged.ts";

/** Pencil marks tell puzzles apart only where they decide the verdict. */
function standInFor(position: Position | undefined, work: number): StandIn | undefined {
  if (!position) return null;
  if (isBareClassic(position)) return undefined;
  const [{ puzzle, verdict }] = judgeAll([position], work);
  return isBareClassic(puzzle) ? undefined : standInOf(puzzle, verdict);
}

/** A record with no position is unreadable. `forms` are those of the classic ones, in order. */
export function identitiesOf(
  positions: readonly (Position | undefined)[],
  forms: readonly { readonly canonical?: string }[],
  work: number,
): Identities {
  const standIns = new Map<number, StandIn>();
  let lines = "";
  let next = 0;
  for (const [index, position] of positions.entries()) {
    const form = position?.rules === "classic" ? forms[next++] : undefined;
    const standIn = standInFor(position, work);
    if (standIn === undefined) lines += `${form?.canonical}\n`;
    else standIns.set(index, standIn);
  }
  return { keys: keysOf(new TextEncoder().encode(lines)), ...(standIns.size > 0 && { standIns }) };
}

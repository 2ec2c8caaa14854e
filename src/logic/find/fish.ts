import { digitBit, SET_SIZE } from "../../core/digit-set.ts";
import { DIGITS, sees, toCell, toHouse } from "../../core/geometry.ts";
import type { Deduction } from "../../core/step.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { BITS_IN, type Board, type Places } from "../board.ts";
import { CROSSINGS } from "../crossings.ts";
import { type Finder, removal } from "../technique.ts";
import { choose } from "./choose.ts";
import { spills } from "./subsets.ts";

/** The base houses need the digit once each, so they use up the cover houses, unless a fin is true. */
function fishStep(id: TechniqueId, board: Board, digit: number, base: number[], cover: number[]): Deduction {
  const inBase = base.flatMap((house) => board.cellsWith(house, digit));
  const inCover = cover.flatMap((house) => board.cellsWith(house, digit));
  const fins = inBase.filter((cell) => !inCover.includes(cell));
  const victims = inCover.filter((cell) => !inBase.includes(cell) && fins.every((fin) => sees(cell, fin)));
  return removal(id, board.candidatesIn(victims, digitBit(digit)), {
    kind: "fish",
    digit,
    base: base.map(toHouse),
    cover: cover.map(toHouse),
    cells: inBase.filter((cell) => inCover.includes(cell)).map(toCell),
    fins: fins.map(toCell),
  });
}

/** Fish of size one: pointing has a box for its base, and claiming a line. */
export function lockedCandidates(id: TechniqueId, { base }: { base: "box" | "line" }): Finder {
  const cover = base === "box" ? "line" : "box";
  const pairs = CROSSINGS.map((crossing) => ({ from: crossing[base], to: crossing[cover] }));
  return function* (board) {
    for (let index = 0; index < pairs.length; index++) {
      const { from, to } = pairs[index];
      if (SET_SIZE[board.empty[from.house] & from.places] < 2) continue;
      for (let digit = 1; digit <= 9; digit++) {
        const places = board.placesOf(from.house, digit);
        if (places & ~from.places || SET_SIZE[places] < 2 || !(board.placesOf(to.house, digit) & ~to.places)) continue;
        yield fishStep(id, board, digit, [from.house], [to.house]);
      }
    }
  };
}

/** The first house of the base lines and of the cover lines: columns on rows, then rows on columns. */
const ORIENTATIONS = [
  { base: 9, cover: 0 },
  { base: 0, cover: 9 },
] as const;

const THIRDS: readonly Places[] = [0o007, 0o070, 0o700];

/** A sashimi fish has a base line that would be left with one place, or none, without its fins. */
type Form = "plain" | "finned" | "sashimi";

/** The sets of cover lines that make a fish of these base lines, and remove something. */
function coversOf(lines: readonly Places[], base: number, union: Places, form: Form): Places[] {
  if (form === "plain") return spills(lines, base, union) ? [union] : [];
  const finCount = SET_SIZE[union] - SET_SIZE[base];
  const covers: Places[] = [];
  for (const across of THIRDS) {
    // Only a cell in the fins' box can see them all from a cover line.
    const near = union & across;
    if (SET_SIZE[near] <= finCount) continue;
    for (let fins = near; fins; fins = (fins - 1) & near) {
      if (SET_SIZE[fins] !== finCount) continue;
      let finned = 0;
      let sashimi = false;
      for (const line of BITS_IN[base]) {
        if (lines[line] & fins) finned |= 1 << line;
        if (SET_SIZE[lines[line] & ~fins] < 2) sashimi = true;
      }
      const along = THIRDS[Math.floor(BITS_IN[finned][0] / 3)];
      if (finned & ~along || sashimi !== (form === "sashimi")) continue;
      if (spills(lines, base | ~along, near & ~fins)) covers.push(union & ~fins);
    }
  }
  return covers;
}

export function fish(id: TechniqueId, { size, form = "plain" }: { size: number; form?: Form }): Finder {
  const width = form === "plain" ? size : size + 2;
  const houses = (first: number, lines: number): number[] => BITS_IN[lines].map((line) => first + line);
  return function* (board) {
    const lines = new Array<Places>(9).fill(0);
    for (const { base, cover } of ORIENTATIONS) {
      for (const digit of DIGITS) {
        for (let line = 0; line < 9; line++) lines[line] = board.placesOf(base + line, digit);
        for (const { chosen, union } of choose(lines, size, width)) {
          for (const covered of coversOf(lines, chosen, union, form)) {
            yield fishStep(id, board, digit, houses(base, chosen), houses(cover, covered));
          }
        }
      }
    }
  };
}

/**
 * Pointing, claiming, pairs and X-wings under an assumption. They are one argument: where all members of N base choices
 * lie in N cover choices, the covers' other members are false.
 */
import { ALL_DIGITS, SET_SIZE } from "../../core/digit-set.ts";
import { DIGITS, HOUSE_CELLS, type House, range, toCell, toHouse } from "../../core/geometry.ts";
import type { Deduction, Pattern } from "../../core/step.ts";
import type { TechniqueId } from "../../core/technique.ts";
import {
  BIT,
  BOX,
  CELL,
  CHOICE,
  COLUMN,
  cellOf,
  digitOf,
  digitOfChoice,
  firstMember,
  houseChoice,
  houseOfChoice,
  type Masks,
  members,
  plainCandidate,
  ROW,
} from "./choices.ts";
import type { Lemma, LemmaFinder } from "./rules.ts";

const [ROWS, COLUMNS, BOXES] = [0, 9, 18].map((first) => range(9).map((index) => first + index));
const HOUSES_BY_SIDE = [
  [BOX, BOXES],
  [COLUMN, COLUMNS],
  [ROW, ROWS],
] as const;

const liesIn = (candidate: number, choices: readonly number[]): boolean =>
  choices.some((choice) => CHOICE.subarray(candidate * 4, candidate * 4 + 4).includes(choice));

class CoverLemma implements Lemma {
  readonly complexity = 0;
  readonly removes: number[];
  private readonly held: number[];

  constructor(
    private readonly technique: TechniqueId,
    private readonly bases: readonly number[],
    private readonly covers: readonly number[],
    masks: Masks,
  ) {
    this.held = bases.flatMap((base) => members(base, masks[base]));
    this.removes = covers
      .flatMap((cover) => members(cover, masks[cover]))
      .filter((member) => !this.held.includes(member));
  }

  needs(): number[] {
    return this.bases.flatMap((base) => members(base, ALL_DIGITS)).filter((member) => !liesIn(member, this.covers));
  }

  explain(candidate: number): Deduction {
    return { technique: this.technique, place: [], remove: [plainCandidate(candidate)], pattern: this.pattern() };
  }

  private pattern(): Pattern {
    const { technique, bases, covers, held } = this;
    const cells = [...new Set(held.map(cellOf))].map(toCell);
    const housesOf = (choices: readonly number[]): House[] => choices.map(houseOfChoice).map(toHouse);
    if (technique !== "naked-pair" && technique !== "hidden-pair") {
      return {
        kind: "fish",
        digit: digitOfChoice(bases[0]),
        base: housesOf(bases),
        cover: housesOf(covers),
        cells,
        fins: [],
      };
    }
    const type = technique === "naked-pair" ? "naked" : "hidden";
    const houses = housesOf([type === "naked" ? covers[0] : bases[0]]);
    return { kind: "subset", type, cells, digits: [...new Set(held.map(digitOf))], houses };
  }
}

/** The choice on `side` that holds every member of `base` and more besides, or -1. */
function coverOf(masks: Masks, base: number, side: number): number {
  const cover = CHOICE[firstMember(base, masks[base]) * 4 + side];
  let others = masks[cover];
  for (let rest = masks[base]; rest !== 0; rest &= rest - 1) {
    const member = firstMember(base, rest);
    if (CHOICE[member * 4 + side] !== cover) return -1;
    others &= ~BIT[member * 4 + side];
  }
  return others === 0 ? -1 : cover;
}

const INTERSECTIONS = [
  ["pointing", BOXES, COLUMN],
  ["pointing", BOXES, ROW],
  ["claiming", COLUMNS, BOX],
  ["claiming", ROWS, BOX],
] as const;

const intersections: LemmaFinder = (masks) => {
  const lemmas: Lemma[] = [];
  for (const [technique, houses, side] of INTERSECTIONS) {
    const first = houseChoice(houses[0], 1);
    for (let base = first; base < first + 81; base++) {
      const size = SET_SIZE[masks[base]];
      const cover = size === 2 || size === 3 ? coverOf(masks, base, side) : -1;
      if (cover >= 0) lemmas.push(new CoverLemma(technique, [base], [cover], masks));
    }
  }
  return lemmas;
};

/** Nine choices whose masks line up, so that members with the same bit share their choice on `side`. */
interface Family {
  readonly choices: readonly number[];
  readonly side: number;
}

function pairs(technique: TechniqueId, families: readonly Family[]): LemmaFinder {
  return (masks) => {
    const lemmas: Lemma[] = [];
    for (const { choices, side } of families) {
      for (let second = 1; second < 9; second++) {
        const mask = masks[choices[second]];
        if (SET_SIZE[mask] !== 2) continue;
        for (let first = 0; first < second; first++) {
          if (masks[choices[first]] !== mask) continue;
          const a = CHOICE[firstMember(choices[first], mask) * 4 + side];
          const b = CHOICE[firstMember(choices[first], mask & (mask - 1)) * 4 + side];
          if (SET_SIZE[masks[a]] + SET_SIZE[masks[b]] === 4) continue;
          lemmas.push(new CoverLemma(technique, [choices[first], choices[second]], [a, b], masks));
        }
      }
    }
    return lemmas;
  };
}

/** In the scale's order. */
export const PATTERN_LEMMAS: readonly LemmaFinder[] = [
  intersections,
  pairs(
    "hidden-pair",
    [...BOXES, ...COLUMNS, ...ROWS].map((house) => ({
      choices: DIGITS.map((digit) => houseChoice(house, digit)),
      side: CELL,
    })),
  ),
  pairs(
    "naked-pair",
    HOUSES_BY_SIDE.flatMap(([side, houses]) => houses.map((house) => ({ choices: HOUSE_CELLS[house], side }))),
  ),
  pairs("x-wing", [
    ...DIGITS.map((digit) => ({ choices: COLUMNS.map((house) => houseChoice(house, digit)), side: ROW })),
    ...DIGITS.map((digit) => ({ choices: ROWS.map((house) => houseChoice(house, digit)), side: COLUMN })),
  ]),
];

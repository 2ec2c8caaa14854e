/** What both the words and the picture of a step single out in its pattern. */

import type { ForcingPattern } from "./forcing-pattern.ts";
import { type Cell, cellIndex, HOUSES_OF, type House, houseIndex, toHouse } from "./geometry.ts";
import type { ChainPattern, Deduction } from "./step.ts";

/** Where to look for a step: enough to narrow the search, too little to give the conclusion away. */
export interface Focus {
  readonly digit?: number;
  readonly houses: readonly House[];
  /** Where the reasoning starts, for a pattern that lies in no few houses. */
  readonly cell?: Cell;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

export function distinct<Item>(items: readonly Item[], key: (item: Item) => number = Number): Item[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

export function boxOf(cell: Cell): House {
  return toHouse(HOUSES_OF[cellIndex(cell)][2]);
}

function within(houses: readonly House[], digit?: number): Focus {
  return { digit, houses: distinct(houses, houseIndex).sort((a, b) => houseIndex(a) - houseIndex(b)) };
}

function chainFocus({ nodes, links }: ChainPattern, isWing: boolean): Focus {
  const [{ digit, cells }] = nodes;
  if (nodes.some((node) => node.digit !== digit)) return { houses: [], cell: (isWing ? nodes[2].cells : cells)[0] };
  const houses = links.flatMap(({ type, house }) => (type === "strong" && house ? [house] : []));
  return within(houses, digit);
}

function forcingFocus({ argument, branches }: ForcingPattern): Focus {
  if (argument.kind === "cell") return { houses: [], cell: argument.cell };
  if (argument.kind === "house") return within([argument.house], argument.digit);
  // To name the assumption would be to name the conclusion.
  return within([boxOf(branches[0].inferences[0])]);
}

export function focusOf({ technique, pattern }: Deduction): Focus {
  switch (pattern.kind) {
    case "single":
      return within([pattern.house ?? boxOf(pattern.candidate)]);
    case "subset":
      return within(pattern.houses.slice(0, 1));
    case "fish":
      return within(pattern.base, pattern.digit);
    case "chain":
      return chainFocus(pattern, technique === "xy-wing");
    case "coloring":
      return within([boxOf(pattern.colors[0][0])], pattern.digit);
    case "als":
    case "sue-de-coq":
      return within(pattern.sets.map(({ house }) => house));
    case "uniqueness":
    case "exclusion":
      return within(pattern.cells.map(boxOf));
    case "bug":
      return within(pattern.extras.map(boxOf));
    case "forcing":
      return forcingFocus(pattern);
  }
}

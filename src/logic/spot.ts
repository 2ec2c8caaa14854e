import { cellsAt, type Places, placesIn, sharedHouses } from "./board.ts";
import { CellSet, seenByAll } from "./cell-set.ts";

/** Some cells of a house. The same cells are always the same object, from whichever house they are taken. */
export interface Spot {
  readonly cells: readonly number[];
  readonly area: CellSet;
  /** The cells that see them all. */
  readonly seers: CellSet;
  /** The houses that hold them all. */
  readonly houses: readonly number[];
  /** Their places in each of those houses. */
  readonly places: readonly Places[];
  readonly houseBits: number;
}

/** At `house * 512 + places`. Most are never asked for, so each is made on first use. */
let spots: (Spot | undefined)[] | undefined;

export function spotAt(house: number, places: Places): Spot {
  spots ??= new Array(27 * 512).fill(undefined);
  return spots[house * 512 + places] ?? makeSpot(spots, cellsAt(house, places));
}

function makeSpot(table: (Spot | undefined)[], cells: number[]): Spot {
  const houses = sharedHouses(cells);
  const houseBits = houses.reduce((bits, house) => bits | (1 << house), 0);
  const places = houses.map((house) => placesIn(house, cells));
  const spot = { cells, area: CellSet.of(cells), seers: seenByAll(cells), houses, places, houseBits };
  for (const [index, house] of houses.entries()) table[house * 512 + places[index]] = spot;
  return spot;
}

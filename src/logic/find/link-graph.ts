import { DIGITS_IN, SET_SIZE } from "../../core/digit-set.ts";
import { CELLS, DIGITS, HOUSE_CELLS } from "../../core/geometry.ts";
import { BITS_IN, type Board, cellsAt, HOUSES, type Places } from "../board.ts";
import { CROSSINGS } from "../crossings.ts";

/** The kinds of link, as bits. Two nodes can be linked in several ways at once. */
export type LinkKinds = number;

export const ROW: LinkKinds = 1;
export const COLUMN: LinkKinds = 2;
export const BOX: LinkKinds = 4;
export const HOUSE: LinkKinds = ROW | COLUMN | BOX;
export const CELL: LinkKinds = 8;
/** Between two cells that have the same two candidates and no others. */
export const TWINS: LinkKinds = 16;

/** The same kinds of house, with a group of cells at one end or both. */
export function grouped(kinds: LinkKinds): LinkKinds {
  return kinds << 5;
}

/** The kind of house that a link lies in, as an index into `HOUSES_OF`; undefined for a link within a cell. */
export function houseKindOf(kinds: LinkKinds): number | undefined {
  return BITS_IN[(kinds | (kinds >> 5)) & HOUSE][0];
}

/** A digit in one cell, or in the two or three cells that have it where a line crosses a box. */
export interface Node {
  readonly index: number;
  readonly digit: number;
  readonly cells: readonly number[];
  /** If this node is false, those are true. */
  readonly strong: Link[];
  /** If this node is true, those are false. */
  readonly weak: Link[];
}

export interface Link {
  readonly to: Node;
  readonly kinds: LinkKinds;
}

/** A node, and the places that it takes in one house. */
interface Member {
  readonly node: Node;
  readonly places: Places;
}

function linkInCell(nodes: readonly Node[]): void {
  for (const from of nodes) {
    for (const to of nodes) {
      if (from === to) continue;
      const link = { to, kinds: CELL };
      from.weak.push(link);
      if (nodes.length === 2) from.strong.push(link);
    }
  }
}

function kindsBetween({ candidates }: Board, house: number, a: Node, b: Node): LinkKinds {
  const kind = 1 << Math.floor(house / 9);
  if (a.cells.length > 1 || b.cells.length > 1) return grouped(kind);
  const digits = candidates[a.cells[0]];
  return SET_SIZE[digits] === 2 && digits === candidates[b.cells[0]] ? kind | TWINS : kind;
}

function linkInHouse(board: Board, house: number, digit: number, members: readonly Member[]): void {
  const all = board.placesOf(house, digit);
  for (const from of members) {
    for (const to of members) {
      const weak = (from.places & to.places) === 0;
      // Two groups may share a cell, as do the arms of an empty rectangle.
      const strong = (from.places | to.places) === all && from.places !== all && to.places !== all;
      if (!weak && !strong) continue;
      const link = { to: to.node, kinds: kindsBetween(board, house, from.node, to.node) };
      if (weak) from.node.weak.push(link);
      if (strong) from.node.strong.push(link);
    }
  }
}

function buildGraph(board: Board, groups: boolean): Node[] {
  const nodes: Node[] = [];
  const add = (digit: number, cells: number[]): Node => {
    nodes.push({ index: nodes.length, digit, cells, strong: [], weak: [] });
    return nodes[nodes.length - 1];
  };
  const byCell = CELLS.map((cell) => DIGITS_IN[board.candidates[cell]].map((digit) => add(digit, [cell])));
  byCell.forEach(linkInCell);
  for (const digit of DIGITS) {
    const below = (1 << (digit - 1)) - 1;
    const members = HOUSES.map((house) =>
      BITS_IN[board.placesOf(house, digit)].map((index): Member => {
        const cell = HOUSE_CELLS[house][index];
        return { node: byCell[cell][SET_SIZE[board.candidates[cell] & below]], places: 1 << index };
      }),
    );
    for (const { box, line } of groups ? CROSSINGS : []) {
      const places = board.placesOf(box.house, digit) & box.places;
      if (SET_SIZE[places] < 2) continue;
      const node = add(digit, cellsAt(box.house, places));
      members[box.house].push({ node, places });
      members[line.house].push({ node, places: board.placesOf(line.house, digit) & line.places });
    }
    for (const house of HOUSES) linkInHouse(board, house, digit, members[house]);
  }
  return nodes;
}

export function plainGraph(board: Board): Node[] {
  return buildGraph(board, false);
}

export function groupedGraph(board: Board): Node[] {
  return buildGraph(board, true);
}

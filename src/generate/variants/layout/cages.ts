/** The cages of a killer: connected, without a repeated digit, and covering the grid. */
import { digitBit } from "../../../core/digit-set.ts";
import type { Geometry } from "../../../core/geometry.ts";
import type { Grid } from "../../../core/puzzle.ts";
import { type Random, shuffled } from "../../../core/random.ts";
import type { Images } from "../../symmetry.ts";
import { type Edge, neighboursIn } from "./canvas.ts";

/** In reading order. */
export type Cage = readonly number[];

/** Makes cages by joining smaller ones. Whatever it does to a cage, it does to that cage's images under the symmetry. */
export class CageCutter {
  /** For each cell. */
  readonly cageOf: Cage[];
  readonly neighbours: readonly (readonly number[])[];
  /** The most cells that any cage may have. */
  readonly largest: number;
  private readonly size: number;
  private readonly solution: Grid;
  private readonly random: Random;
  private readonly images: Images;

  constructor(geometry: Geometry, solution: Grid, images: Images, largest: number, random: Random) {
    this.cageOf = geometry.cells.map((cell) => [cell]);
    this.neighbours = geometry.derived(neighboursIn);
    this.largest = largest;
    this.size = geometry.size;
    this.solution = solution;
    this.random = random;
    this.images = images;
  }

  withImages(cells: readonly number[]): number[] {
    const all: number[] = [];
    for (const cell of cells) {
      if (!all.includes(cell)) all.push(cell);
      for (const image of this.images) if (!all.includes(image[cell])) all.push(image[cell]);
    }
    return all;
  }

  isAlone(cell: number): boolean {
    return this.cageOf[cell].length === 1;
  }

  /** The cages that start among these cells. */
  cagesAt(cells: readonly number[]): Cage[] {
    return cells.filter((cell) => this.cageOf[cell][0] === cell).map((cell) => this.cageOf[cell]);
  }

  /** Cuts cells anew, which come with their images. */
  recut(cells: readonly number[], limits: readonly number[]): void {
    const edges: Edge[] = [];
    for (const cell of cells) {
      this.cageOf[cell] = [cell];
      for (const other of this.neighbours[cell]) if (other > cell && cells.includes(other)) edges.push([cell, other]);
    }
    this.gather(shuffled(edges, this.random), limits);
  }

  /**
   * Joins the cells that are alone to cages across these edges, at first up to a size drawn from `limits`, and then to the
   * smallest that will take them.
   */
  gather(edges: readonly Edge[], limits: readonly number[]): void {
    const isLoose = (edge: Edge): boolean => this.isAlone(edge[0]) || this.isAlone(edge[1]);
    for (const edge of edges) if (isLoose(edge)) this.join(edge, limits[this.random(limits.length)]);
    const left = edges.filter(isLoose);
    for (let limit = 2; limit <= this.largest; limit++)
      for (const edge of left) if (isLoose(edge)) this.join(edge, limit);
  }

  /** Joins the cages on the two sides of an edge, and says whether it could. */
  join(edge: Edge, limit: number = this.largest): boolean {
    const first = this.cageOf[edge[0]];
    const second = this.cageOf[edge[1]];
    if (first === second || first.length + second.length > limit || this.hasJoinedTwin(edge)) return false;
    const joined = this.apartFromImages([...first, ...second]);
    if (joined.some((cage) => cage.length > limit || this.hasRepeat(cage))) return false;
    for (const cage of joined) for (const cell of sortFew(cage)) this.cageOf[cell] = cage;
    return true;
  }

  /** A cage and its images, after it has taken in those that overlap it. */
  private apartFromImages(own: number[]): number[][] {
    const cages = [own];
    for (const image of this.images) {
      const moved = own.map((cell) => image[cell]);
      const outside = moved.filter((cell) => !own.includes(cell));
      if (outside.length > 0 && outside.length < own.length) return this.apartFromImages([...own, ...outside]);
      if (!cages.some((cage) => cage.includes(moved[0]))) cages.push(moved);
    }
    return cages;
  }

  /** Two cages that each hold the same two digits side by side, in the same lines, could swap them unnoticed. */
  private hasJoinedTwin(edge: Edge): boolean {
    const { solution, cageOf, size } = this;
    const a = Math.min(edge[0], edge[1]);
    const b = Math.max(edge[0], edge[1]);
    const step = b - a === 1 ? size : 1;
    let twin = step === 1 ? a - (a % size) : a % size;
    while (solution[twin] !== solution[b]) twin += step;
    return solution[twin + b - a] === solution[a] && cageOf[twin] === cageOf[twin + b - a];
  }

  private hasRepeat(cage: Cage): boolean {
    let digits = 0;
    for (const cell of cage) {
      if (digits & digitBit(this.solution[cell])) return true;
      digits |= digitBit(this.solution[cell]);
    }
    return false;
  }
}

/** In place. `sort` takes longer to start than this takes to finish. */
function sortFew(cells: number[]): number[] {
  for (let next = 1; next < cells.length; next++) {
    const cell = cells[next];
    let at = next;
    for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
    cells[at] = cell;
  }
  return cells;
}

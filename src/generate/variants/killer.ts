/** Fits the cages of a killer to its solution, by cutting them where solving gets stuck. */
import { countBits } from "../../core/digit-set.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { type Clue, type Ground, isCage, padWith, type Weakening } from "./draft.ts";
import { type Cage, CageCutter } from "./layout/cages.ts";
import { type Edge, edgesIn } from "./layout/canvas.ts";
import { cageNarrower, complements, LARGEST_EXACT_CAGE } from "./pad/cage.ts";
import { Path } from "./path.ts";
import type { VariantRequest } from "./request.ts";

/** After so many cuts in a row that do not help, cages are cut as small as may be, and then a cell is cut out alone. */
const STALLS = { fine: 6, alone: 40 };
/** See `CageCutter.gather`. */
const LIMITS = { fine: [2], gentle: [2, 3], coarse: [3, 4] };

export class Killer {
  private readonly ground: Ground;
  private readonly random: Random;
  private readonly cutter: CageCutter;
  /** Whether it should take little more than singles and combinations. */
  private readonly isGentle: boolean;
  private readonly limits: readonly number[];

  constructor(ground: Ground, { level, needs, techniques, images }: VariantRequest, random: Random) {
    const { geometry } = ground.pad;
    this.ground = ground;
    this.random = random;
    this.isGentle = (level ?? "easy") === "easy" && !needs && !techniques;
    this.limits = this.isGentle ? LIMITS.gentle : LIMITS.coarse;
    const largest = Math.min(geometry.size - 1, this.isGentle ? 4 : LARGEST_EXACT_CAGE);
    this.cutter = new CageCutter(geometry, ground.solution, images, largest, random);
  }

  /** The other clues, and cages with which the pad finishes. Undefined if the budget runs out. */
  fit(others: readonly Clue[], techniques: readonly TechniqueId[]): Clue[] | undefined {
    const { ground, cutter, random } = this;
    const { pad } = ground;
    const { cells } = pad.geometry;
    if (this.isGentle && others.every(({ drawn }) => !drawn)) this.cutWhileSolving(others);
    else cutter.gather(this.randomEdges(), this.limits);
    let best = { cages: [] as Clue[], open: cells, doubt: Number.POSITIVE_INFINITY };
    let cages: Clue[] | undefined = cutter.cagesAt(cells).map(this.clueOf);
    for (let stalls = 0; pad.budget.left >= 0; stalls++) {
      if (cages) {
        const clues = others.concat(cages);
        if (new Path(ground, clues).finishesQuickly(techniques)) return clues;
        const doubt = pad.doubt();
        if (doubt < best.doubt) stalls = 0;
        if (doubt <= best.doubt) best = { cages, open: cells.filter((cell) => !pad.isFilled(cell)), doubt };
      }
      cages = this.recut(best.cages, best.open[random(best.open.length)], stalls);
    }
    return undefined;
  }

  /** For each edge in random order, the making of one cage out of those on its two sides. */
  *merges(): Iterable<Weakening> {
    const { cutter } = this;
    for (const edge of this.randomEdges()) {
      yield (clues) => {
        for (const { cells } of clues.filter(isCage)) for (const cell of cells) cutter.cageOf[cell] = cells;
        if (!cutter.join(edge)) return undefined;
        const cells = cutter.withImages(cutter.cageOf[edge[0]]);
        const kept = clues.filter((clue) => !isCage(clue) || !cells.includes(clue.cells[0]));
        return kept.concat(cutter.cagesAt(cells).map(this.clueOf));
      };
    }
  }

  private randomEdges(): Edge[] {
    return shuffled(this.ground.pad.geometry.derived(edgesIn), this.random);
  }

  /**
   * Cuts the pairs that tell a solver most at each point, so that most layouts need no mending. Once the pad is finished,
   * the rest of the grid may be cut into larger cages.
   */
  private cutWhileSolving(others: readonly Clue[]): void {
    const { cutter } = this;
    const { solution } = this.ground;
    const pad = padWith(this.ground, others);
    const all = this.randomEdges();
    const isFree = (edge: Edge): boolean => cutter.isAlone(edge[0]) && cutter.isAlone(edge[1]);
    /** How many digits their sum would leave to the first cell of two, or 0 if it would tell nothing. */
    const waysOf = (edge: Edge): number => {
      const first = pad.state[edge[0]];
      const second = pad.state[edge[1]];
      const total = solution[edge[0]] + solution[edge[1]];
      const ways = countBits(first & complements(second, total) & ~(total & 1 ? 0 : 1 << (total / 2 - 1)));
      return 2 * ways < countBits(first) + countBits(second) ? ways : 0;
    };
    let free = all;
    for (let most = 2; most < pad.geometry.size; ) {
      const count = free.length;
      for (const edge of free) {
        const ways = isFree(edge) ? waysOf(edge) : 0;
        if (ways === 0 || ways > most || !cutter.join(edge)) continue;
        this.takeInStranded(edge);
        for (const cage of cutter.cagesAt(cutter.withImages(cutter.cageOf[edge[0]]))) {
          pad.add(cageNarrower(cage, this.totalOf(cage)));
        }
      }
      free = free.filter(isFree);
      most = free.length === count ? most + 1 : 2;
      if (free.length < count && pad.settle() === "solved") break;
    }
    cutter.gather(free, LIMITS.coarse);
    cutter.gather(all, LIMITS.fine);
  }

  /** Adds to a new cage the cells beside it that it has cut off from all other free cells. */
  private takeInStranded(edge: Edge): void {
    const { cutter } = this;
    const isAlone = (cell: number): boolean => cutter.isAlone(cell);
    for (const end of edge) {
      for (const cell of cutter.neighbours[end]) {
        if (isAlone(cell) && !cutter.neighbours[cell].some(isAlone)) cutter.join([end, cell]);
      }
    }
  }

  /** Cuts the cages around a cell anew. Undefined if that leaves more cells alone, which would be the cheap way out. */
  private recut(cages: readonly Clue[], cell: number, stalls: number): Clue[] | undefined {
    const { cutter, random } = this;
    const beside = (other: number): number => cutter.neighbours[other][random(cutter.neighbours[other].length)];
    const near = beside(cell);
    const seeds = cutter.withImages([cell, near, beside(near), beside(cell)]);
    const hit = cages.filter(({ cells }) => cells.some((each) => seeds.includes(each)));
    const freed = ([] as number[]).concat(...hit.map(({ cells }) => cells));
    const alone = stalls >= STALLS.alone ? cutter.withImages([cell]) : [];
    const limits = stalls >= STALLS.fine ? LIMITS.fine : this.limits;
    for (const each of alone) cutter.cageOf[each] = [each];
    cutter.recut(
      freed.filter((each) => !alone.includes(each)),
      limits,
    );
    const wereAlone = hit.filter(({ cells }) => cells.length === 1).length;
    if (alone.length === 0 && freed.filter((each) => cutter.isAlone(each)).length > wereAlone) return undefined;
    return cages.filter((cage) => !hit.includes(cage)).concat(cutter.cagesAt(freed).map(this.clueOf));
  }

  private totalOf(cells: Cage): number {
    return cells.reduce((sum, cell) => sum + this.ground.solution[cell], 0);
  }

  private readonly clueOf = (cells: Cage): Clue => {
    const value = this.totalOf(cells);
    const constraint = { kind: "cage", cells: cells.map(this.ground.pad.geometry.toCell), value } as const;
    return { cells, drawn: { kind: "killer", constraint, narrowers: [cageNarrower(cells, value)] } };
  };
}

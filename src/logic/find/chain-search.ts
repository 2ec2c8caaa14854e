import { SET_SIZE } from "../../core/digit-set.ts";
import type { Board } from "../board.ts";
import { type Link, type LinkKinds, linkGraph, linkGraphWithSets, type Node, SET } from "./link-graph.ts";

export interface ChainRule {
  /** Each shape lists the kinds that its links may have, in turn, and repeats for as long as the chain goes on. */
  readonly shapes: readonly (readonly LinkKinds[])[];
  readonly minLinks: number;
  readonly maxLinks: number;
  /** Whether the ends may have different digits. */
  readonly mixedEnds: boolean;
  /** Whether the chain may close, or come back to its start. */
  readonly loops: boolean;
  /** Unless 0, some link must be of one of these kinds. */
  readonly needs: LinkKinds;
  /** What else a chain must be like to bear the name. */
  readonly accepts?: (trail: Trail) => boolean;
}

/** A chain so far, from its newest link back to its start, which is supposed false. */
export interface Trail extends Link {
  readonly previous: Trail | undefined;
  readonly start: Node;
  /** Where the search from that start keeps its marks. */
  readonly offset: number;
  /** Whether it has the link that the rule needs. */
  readonly qualified: boolean;
}

/** Whether a trail has been through a node since its start. */
function visits(trail: Trail, node: Node): boolean {
  for (let at = trail; at.previous; at = at.previous) if (at.to === node) return true;
  return false;
}

/**
 * Each trail with one more link, in every way that reaches a node anew. `marks` has a bit for each way in which a node
 * can be reached from a start: as true or false, and qualified or not.
 */
function advance(
  trails: readonly Trail[],
  strong: boolean,
  allowed: LinkKinds,
  needs: LinkKinds,
  marks: Uint8Array,
): Trail[] {
  const longer: Trail[] = [];
  for (const previous of trails) {
    const { start, offset } = previous;
    for (const { to, kinds, set } of strong ? previous.to.strong : previous.to.weak) {
      if (!(kinds & allowed) || (!strong && to === start)) continue;
      const qualified = previous.qualified || (kinds & needs) !== 0;
      // Reaching a node qualified makes it pointless to reach it unqualified.
      const way = (strong ? 1 : 2) * (qualified ? 5 : 1);
      const mark = marks[offset + to.index];
      if ((mark & way) === way || (mark && visits(previous, to))) continue;
      marks[offset + to.index] = mark | way;
      longer.push({ to, kinds: kinds & allowed, set, previous, start, offset, qualified });
    }
  }
  return longer;
}

/** Whether some candidate is false whichever of the two is true. */
function haveVictim({ candidates }: Board, a: Node, b: Node): boolean {
  if (a.digit === b.digit) return a.victims.meets(b.victims);
  if (a.spot === b.spot) return a.spot.cells.length === 1 && SET_SIZE[candidates[a.spot.cells[0]]] > 2;
  return (
    (a.spot.cells.length === 1 && b.victims.meets(a.spot.area)) ||
    (b.spot.cells.length === 1 && a.victims.meets(b.spot.area))
  );
}

function concludes(board: Board, trail: Trail, { mixedEnds, loops, accepts }: ChainRule): boolean {
  const { start, to: end, qualified } = trail;
  if (!qualified || (!mixedEnds && start.digit !== end.digit) || !haveVictim(board, start, end)) return false;
  if (accepts && !accepts(trail)) return false;
  return loops || (end !== start && !end.spot.area.meets(start.victims));
}

/**
 * The shortest chain between each two nodes that have a victim in common. The search is breadth-first from all nodes at
 * once, so short chains come before long ones. Loops need no search of their own: cut open, a loop is such a chain.
 */
export function* searchChains(board: Board, rule: ChainRule): Iterable<Trail> {
  const nodes = board.derived(rule.needs & SET ? linkGraphWithSets : linkGraph);
  for (const shape of rule.shapes) {
    let trails: Trail[] = [];
    for (const start of nodes) {
      if (!start.strong.some(({ kinds }) => kinds & shape[0])) continue;
      const offset = trails.length * nodes.length;
      trails.push({ to: start, kinds: 0, set: undefined, previous: undefined, start, offset, qualified: !rule.needs });
    }
    const marks = new Uint8Array(trails.length * nodes.length);
    for (let length = 1; length <= rule.maxLinks && trails.length > 0; length++) {
      const strong = length % 2 === 1;
      trails = advance(trails, strong, shape[(length - 1) % shape.length], rule.needs, marks);
      if (strong && length >= rule.minLinks) yield* trails.filter((trail) => concludes(board, trail, rule));
    }
  }
}

import type { Board } from "../board.ts";
import { grouped, groupedGraph, HOUSE, type Link, type LinkKinds, type Node, plainGraph } from "./link-graph.ts";

export interface ChainRule {
  /** Each shape lists the kinds that its links may have, in turn, and repeats for as long as the chain goes on. */
  readonly shapes: readonly (readonly LinkKinds[])[];
  readonly minLinks: number;
  readonly maxLinks?: number;
  /** The kinds of weak link by which the ends may reach a candidate to remove. */
  readonly victims: LinkKinds;
  /** Whether the chain may close, or come back to its start. */
  readonly loops?: boolean;
  /** Some link must be of one of these kinds. */
  readonly needs?: LinkKinds;
}

export interface Chain {
  readonly start: Node;
  /** Strong and weak in turn; the first and the last are strong. */
  readonly links: readonly Link[];
}

/** The search from one node, which is supposed false. */
interface Origin {
  readonly start: Node;
  readonly shape: readonly LinkKinds[];
  /** For each node, `VICTIM` and a bit for each way in which it has been reached. */
  readonly marks: number[];
}

/** A chain so far, from its newest link back. */
interface Trail extends Link {
  readonly origin: Origin;
  readonly previous: Trail | undefined;
  /** Whether it has the link that the rule needs. */
  readonly qualified: boolean;
}

const VICTIM = 16;

function reachedBit(strong: boolean, qualified: boolean): number {
  return (strong ? 1 : 2) << (qualified ? 2 : 0);
}

function setOut(start: Node, shape: readonly LinkKinds[], nodeCount: number, rule: ChainRule): Trail {
  const marks = new Array<number>(nodeCount).fill(0);
  for (const { to, kinds } of start.weak) if (kinds & rule.victims && to.cells.length === 1) marks[to.index] = VICTIM;
  marks[start.index] = reachedBit(false, false) | reachedBit(false, true);
  return { to: start, kinds: 0, origin: { start, shape, marks }, previous: undefined, qualified: !rule.needs };
}

/** Whether a trail has been through a node since its start. */
function visits(trail: Trail, node: Node): boolean {
  for (let at = trail; at.previous; at = at.previous) if (at.to === node) return true;
  return false;
}

/** Each trail with one more link, in every way that reaches a node anew. */
function advance(trails: readonly Trail[], length: number, { needs = 0 }: ChainRule): Trail[] {
  const strong = length % 2 === 0;
  const longer: Trail[] = [];
  for (const previous of trails) {
    const { origin } = previous;
    const allowed = origin.shape[length % origin.shape.length];
    for (const { to, kinds } of strong ? previous.to.strong : previous.to.weak) {
      if (!(kinds & allowed) || (!strong && to.strong.length === 0)) continue;
      const qualified = previous.qualified || (kinds & needs) !== 0;
      const mark = origin.marks[to.index];
      if (mark & reachedBit(strong, qualified) || (mark & ~VICTIM && visits(previous, to))) continue;
      origin.marks[to.index] |= reachedBit(strong, qualified);
      longer.push({ to, kinds, origin, previous, qualified });
    }
  }
  return longer;
}

function removesSomething({ to: end, origin, qualified }: Trail, { victims, loops }: ChainRule): boolean {
  if (!qualified || !end.weak.some(({ to, kinds }) => kinds & victims && origin.marks[to.index] & VICTIM)) return false;
  return loops || (end !== origin.start && !end.weak.some(({ to }) => to === origin.start));
}

function chainOf(trail: Trail): Chain {
  const links: Link[] = [];
  for (let at = trail; at.previous; at = at.previous) links.unshift(at);
  return { start: trail.origin.start, links };
}

/**
 * The shortest chain between each two nodes that have a victim in common. The search is breadth-first from all nodes at
 * once, so short chains come before long ones. Loops need no search of their own: cut open, a loop is such a chain.
 */
export function* searchChains(board: Board, rule: ChainRule): Iterable<Chain> {
  const { shapes, minLinks, maxLinks = Number.POSITIVE_INFINITY } = rule;
  const nodes = board.derived(shapes.flat().some((kinds) => kinds & grouped(HOUSE)) ? groupedGraph : plainGraph);
  let trails = shapes.flatMap((shape) =>
    nodes
      .filter(({ strong }) => strong.some(({ kinds }) => kinds & shape[0]))
      .map((start) => setOut(start, shape, nodes.length, rule)),
  );
  for (let length = 1; length <= maxLinks && trails.length > 0; length++) {
    trails = advance(trails, length - 1, rule);
    if (length % 2 === 0 || length < minLinks) continue;
    yield* trails.filter((trail) => removesSomething(trail, rule)).map(chainOf);
  }
}

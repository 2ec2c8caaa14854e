import { digitBit } from "../../core/digit-set.ts";
import { type Candidate, HOUSES_OF, toCandidate, toCell, toHouse } from "../../core/geometry.ts";
import type { ChainLink, Deduction } from "../../core/step.ts";
import type { TechniqueId } from "../../core/technique.ts";
import type { Board } from "../board.ts";
import { seenByAll } from "../cell-set.ts";
import { type Finder, removal } from "../technique.ts";
import { type ChainRule, searchChains } from "./chain-search.ts";
import { BOX, CELL, COLUMN, grouped, HOUSE, houseKindOf, type Link, type Node, ROW, TWINS } from "./link-graph.ts";

const ANY = CELL | HOUSE | grouped(HOUSE);

function shaped(...shapes: number[][]): ChainRule {
  const { length } = shapes[0];
  return { shapes, minLinks: length, maxLinks: length, victims: HOUSE | grouped(HOUSE) };
}

/** Each technique is the same search, held to some kinds of link. */
const RULES = {
  skyscraper: shaped([ROW, COLUMN, ROW], [COLUMN, ROW, COLUMN]),
  "two-string-kite": shaped([ROW, BOX, COLUMN]),
  "turbot-fish": shaped([HOUSE, HOUSE, HOUSE]),
  "empty-rectangle": shaped(
    [ROW, COLUMN | grouped(COLUMN), BOX | grouped(BOX)],
    [COLUMN, ROW | grouped(ROW), BOX | grouped(BOX)],
  ),
  "w-wing": shaped([CELL, HOUSE, HOUSE, HOUSE, CELL]),
  "remote-pair": { shapes: [[CELL, TWINS]], minLinks: 7, victims: HOUSE },
  "x-chain": { shapes: [[HOUSE]], minLinks: 3, victims: HOUSE, loops: true },
  "xy-chain": { shapes: [[CELL, HOUSE]], minLinks: 5, victims: HOUSE, loops: true },
  aic: { shapes: [[CELL | HOUSE]], minLinks: 3, victims: ANY, loops: true },
  "grouped-aic": { shapes: [[ANY]], minLinks: 3, victims: ANY, loops: true, needs: grouped(HOUSE) },
} satisfies Partial<Record<TechniqueId, ChainRule>>;

/** One of the two is true, so a candidate that is weakly linked to both is false. */
function victimsOf(a: Node, b: Node, { victims }: ChainRule): Node[] {
  const reach = ({ weak }: Node): Node[] => weak.flatMap(({ to, kinds }) => (kinds & victims ? to : []));
  const ofB = reach(b);
  return reach(a).filter((node) => node.cells.length === 1 && ofB.includes(node));
}

function chainLink({ to, kinds }: Link, index: number): ChainLink {
  const type = index % 2 === 0 ? "strong" : "weak";
  const kind = houseKindOf(kinds);
  return kind === undefined ? { type } : { type, house: toHouse(HOUSES_OF[to.cells[0]][kind]) };
}

/** The same cells make a chain for the pair's other digit too. */
function remotePairVictims(board: Board, [first, second, ...rest]: readonly Node[]): Candidate[] {
  const seers = seenByAll([...first.cells, ...rest[rest.length - 1].cells]);
  return board.candidatesIn(seers.cells(), digitBit(first.digit) | digitBit(second.digit));
}

export function chain(id: keyof typeof RULES): Finder {
  const rule: ChainRule = RULES[id];
  return function* (board): Iterable<Deduction> {
    for (const { start, links } of searchChains(board, rule)) {
      const nodes = [start, ...links.map(({ to }) => to)];
      const end = nodes[nodes.length - 1];
      const closing = rule.loops && end.weak.find(({ to, kinds }) => to === start && kinds & rule.victims);
      const all = closing ? [...links, closing] : links;
      // A loop can be cut open at any of its weak links, so each of them has a true end.
      const victims = closing
        ? all.flatMap(({ to }, index) => (index % 2 === 1 ? victimsOf(nodes[index], to, rule) : []))
        : victimsOf(start, end, rule);
      const remove = [...new Set(victims)]
        .sort((a, b) => a.index - b.index)
        .map(({ cells, digit }) => toCandidate(cells[0], digit));
      yield removal(id, id === "remote-pair" ? remotePairVictims(board, nodes) : remove, {
        kind: "chain",
        nodes: nodes.map(({ digit, cells }) => ({ digit, cells: cells.map(toCell) })),
        links: all.map(chainLink),
        loop: Boolean(closing),
      });
    }
  };
}

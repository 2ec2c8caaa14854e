/** What to highlight for each shape of pattern. */

import type { Branch, ForcingPattern } from "../../core/forcing-pattern.ts";
import { type Candidate, type Cell, cellIndex, type House, sees } from "../../core/geometry.ts";
import type {
  BugPattern,
  CellGroup,
  ChainPattern,
  ColoringPattern,
  Deduction,
  SubsetPattern,
  UniquenessPattern,
} from "../../core/step.ts";
import { distinct, focusOf } from "../../core/step-parts.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { candidateCentre, distance, route } from "./layout.ts";
import type { CandidateMark, CellsMark, HouseMark, Link, Mark } from "./mark.ts";

type Draft = Exclude<Mark, { kind: "link" }> | Link;

/** With more inferences than this, a picture of every link would be a tangle. */
const MOST_INFERENCES = 32;
const GROUP_ROLES = ["first", "second", "third"] as const;
/** Where a candidate has two roles, the later wins. */
const PRECEDENCE: readonly CandidateMark["role"][] = ["pattern", "off", "on", "extra", "assumed", "remove", "place"];
/** Chains that are explained as "one of the two tips is true", not as a walk from one end. */
const TIPPED: readonly TechniqueId[] = [
  "skyscraper",
  "two-string-kite",
  "turbot-fish",
  "empty-rectangle",
  "xy-wing",
  "w-wing",
];

function plain({ row, column, digit }: Candidate): Candidate {
  return { row, column, digit };
}

function keyOf(candidate: Candidate): number {
  return cellIndex(candidate) * 9 + candidate.digit;
}

function crossed(cells: readonly Cell[], digits: readonly number[]): Candidate[] {
  return cells.flatMap(({ row, column }) => digits.map((digit) => ({ row, column, digit })));
}

function houseMarks(role: HouseMark["role"], houses: readonly House[] = []): HouseMark[] {
  return houses.map((house) => ({ kind: "house", role, house }));
}

function groupMarks(...groups: (readonly Cell[])[]): CellsMark[] {
  return groups.map((cells, at) => ({ kind: "cells", role: GROUP_ROLES[at % GROUP_ROLES.length], cells }));
}

function candidateMarks(role: CandidateMark["role"], candidates: readonly Candidate[]): CandidateMark[] {
  return candidates.map((candidate) => ({ kind: "candidate", role, candidate: plain(candidate) }));
}

/** A link between the nearest members of two groups. */
function link(role: Link["role"], starts: readonly Candidate[], ends: readonly Candidate[], directed = false): Link {
  const pairs = starts.flatMap((from) => ends.map((to) => ({ from: plain(from), to: plain(to) })));
  const lengths = pairs.map(({ from, to }) => distance(candidateCentre(from), candidateCentre(to)));
  return { kind: "link", role, directed, ...pairs[lengths.indexOf(Math.min(...lengths))] };
}

function subsetMarks({ type, cells, digits, houses }: SubsetPattern): Draft[] {
  return [
    ...houseMarks(type === "naked" ? "cover" : "base", houses),
    ...candidateMarks("pattern", crossed(cells, digits)),
  ];
}

/** Whether one straight outline can hold a group. Those that it cannot are parts of a set, whose cells are marked. */
function isInLine([first, ...rest]: readonly Cell[]): boolean {
  return (
    rest.length > 0 &&
    (rest.every(({ row }) => row === first.row) || rest.every(({ column }) => column === first.column))
  );
}

function chainMarks({ nodes, links }: ChainPattern, technique: TechniqueId): Draft[] {
  const groups = nodes.map(({ digit, cells }) => crossed(cells, [digit]).sort((a, b) => keyOf(a) - keyOf(b)));
  const isTipped = TIPPED.includes(technique);
  const roleOf = (at: number): CandidateMark["role"] => {
    if (isTipped) return at === 0 || at === nodes.length - 1 ? "extra" : "pattern";
    return at % 2 === 0 ? "off" : "on";
  };
  return [
    ...(technique === "xy-wing" ? groupMarks(nodes[2].cells, [...nodes[0].cells, ...nodes[5].cells]) : []),
    ...groupMarks(...links.flatMap(({ set }) => (set ? [set.cells] : []))),
    ...(technique === "w-wing" ? groupMarks([...nodes[0].cells, ...nodes[5].cells]) : []),
    ...(isTipped
      ? houseMarks(
          "base",
          links.flatMap(({ type, house }) => (type === "strong" && house) || []),
        )
      : []),
    ...groups.flatMap((group, at) => candidateMarks(roleOf(at), group)),
    ...groups.filter(isInLine).map((group) => link("group", [group[0]], group.slice(-1))),
    ...links.map(({ type }, at) => link(type, groups[at], groups[(at + 1) % groups.length], !isTipped)),
  ];
}

function coloringMarks({ digit, colors, links }: ColoringPattern): Draft[] {
  return [
    ...groupMarks(...colors),
    ...candidateMarks("on", crossed(colors[0], [digit])),
    ...candidateMarks("off", crossed(colors[1], [digit])),
    ...links.map(([from, to]) => link("strong", crossed([from], [digit]), crossed([to], [digit]))),
  ];
}

function setMarks(sets: readonly Omit<CellGroup, "house">[]): Draft[] {
  return sets.flatMap(({ cells, digits }) => candidateMarks("pattern", crossed(cells, digits)));
}

function alsMarks(sets: readonly CellGroup[], { technique, remove }: Deduction): Draft[] {
  const cells = sets.flatMap((set) => set.cells);
  const ends = [sets[0], sets[sets.length - 1]].flatMap((set) => set.cells);
  const tips = remove.flatMap((removed) =>
    crossed(
      ends.filter((cell) => sees(cellIndex(cell), cellIndex(removed))),
      [removed.digit],
    ),
  );
  const groups = technique === "xyz-wing" ? [cells.slice(0, 1), cells.slice(1)] : sets.map((set) => set.cells);
  return [...groupMarks(...groups), ...setMarks(sets), ...candidateMarks("extra", tips)];
}

function escapeMarks({ extras, subset, confined }: UniquenessPattern | BugPattern, cells: readonly Cell[]): Draft[] {
  return [
    ...houseMarks("base", confined?.houses),
    ...(subset ? [...groupMarks(cells, subset.cells), ...subsetMarks(subset)] : groupMarks(cells)),
    ...candidateMarks("extra", extras),
  ];
}

/** The inferences on the shortest way from the assumption to each end, each with the one before it. */
function spineOf({ inferences, ends }: Branch): Map<number, readonly number[]> {
  const depths: number[] = [];
  const nearest = inferences.map(({ parents }, at) => {
    const parent = parents.toSorted((a, b) => depths[a] - depths[b]).slice(0, 1);
    // An inference with no parent but the first does not lead back to the assumption.
    depths[at] = at === 0 ? 0 : (depths[parent[0]] ?? inferences.length) + 1;
    return parent;
  });
  const spine = new Map(ends.map((end) => [end, nearest[end]]));
  for (const [, [parent]] of spine) if (parent !== undefined) spine.set(parent, nearest[parent]);
  return spine;
}

function branchMarks(branch: Branch, isLong: boolean): Draft[] {
  const { inferences } = branch;
  const shown = isLong ? spineOf(branch) : new Map(inferences.map(({ parents }, at) => [at, parents]));
  return [...shown].flatMap(([at, parents]) => {
    const claim = inferences[at];
    return [
      ...candidateMarks(at === 0 ? "assumed" : claim.on ? "on" : "off", [claim]),
      ...parents.map((parent) => link(claim.on ? "strong" : "weak", [inferences[parent]], [claim], true)),
    ];
  });
}

function forcingMarks({ argument, branches }: ForcingPattern): Draft[] {
  const isLong = branches.flatMap(({ inferences }) => inferences).length > MOST_INFERENCES;
  const marks = branches.flatMap((branch) => branchMarks(branch, isLong));
  if (argument.kind === "cell") marks.push(...groupMarks([argument.cell]));
  if (argument.kind === "house") marks.push(...houseMarks("base", [argument.house]));
  if (argument.kind !== "contradiction") return marks;
  const [{ inferences, ends }] = branches;
  const clash = candidateMarks(
    "extra",
    ends.map((at) => inferences[at]),
  );
  const { row, column } = inferences[0];
  return [
    ...marks,
    ...groupMarks([{ row, column }]),
    ...candidateMarks(
      "on",
      inferences.filter(({ on }) => on),
    ),
    ...clash,
  ];
}

function patternMarks(step: Deduction): Draft[] {
  const { pattern } = step;
  switch (pattern.kind) {
    case "single":
      return houseMarks("base", pattern.house && [pattern.house]);
    case "subset":
      return [...subsetMarks(pattern), ...groupMarks(pattern.cells)];
    case "fish":
      return [
        ...houseMarks("base", pattern.base),
        ...houseMarks("cover", pattern.cover),
        ...candidateMarks("pattern", crossed(pattern.cells, [pattern.digit])),
        ...candidateMarks("extra", crossed(pattern.fins, [pattern.digit])),
      ];
    case "chain":
      return chainMarks(pattern, step.technique);
    case "coloring":
      return coloringMarks(pattern);
    case "als":
      return alsMarks(pattern.sets, step);
    case "sue-de-coq":
      return [
        ...houseMarks(
          "cover",
          pattern.sets.slice(1).map(({ house }) => house),
        ),
        ...groupMarks(...pattern.sets.map(({ cells }) => cells)),
        ...setMarks(pattern.sets),
      ];
    case "uniqueness":
      return [...escapeMarks(pattern, pattern.cells), ...setMarks([pattern])];
    case "bug":
      return escapeMarks(
        pattern,
        distinct(pattern.extras, cellIndex).map(({ row, column }) => ({ row, column })),
      );
    case "exclusion":
      return [
        ...groupMarks(
          pattern.cells,
          pattern.excluders.map(({ cell }) => cell),
        ),
        ...setMarks(pattern.excluders.map(({ cell, digits }) => ({ cells: [cell], digits }))),
      ];
    case "forcing":
      return forcingMarks(pattern);
  }
}

export function ofKind<Item extends Draft | Mark, Kind extends Item["kind"]>(
  marks: readonly Item[],
  kind: Kind,
): Extract<Item, { kind: Kind }>[] {
  return marks.filter((mark): mark is Extract<Item, { kind: Kind }> => mark.kind === kind);
}

/** The whole step, back to front. */
export function marksOf(step: Deduction): Mark[] {
  const drafts = [
    ...patternMarks(step),
    ...candidateMarks("remove", step.remove),
    ...candidateMarks("place", step.place),
  ];
  const ranked = ofKind(drafts, "candidate").sort((a, b) => PRECEDENCE.indexOf(a.role) - PRECEDENCE.indexOf(b.role));
  const candidates = distinct(ranked, ({ candidate }) => keyOf(candidate));
  const marked = candidates.map(({ candidate }) => candidateCentre(candidate));
  const links = distinct(ofKind(drafts, "link"), ({ from, to }) => keyOf(from) * 1000 + keyOf(to));
  return [
    ...ofKind(drafts, "house"),
    ...ofKind(drafts, "cells"),
    ...links.map((each) => route(each, marked)),
    ...candidates,
  ];
}

/** Only where to look. */
export function focusMarks(step: Deduction): Mark[] {
  const { houses, cell } = focusOf(step);
  return cell ? groupMarks([cell]) : houseMarks("base", houses);
}

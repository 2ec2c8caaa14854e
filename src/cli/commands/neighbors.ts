import {
  Collector,
  listNeighbors,
  NEIGHBOR_WORDS,
  type Neighbor,
  neighborhoodOf,
  type Run,
  recordsOf,
  sharesFor,
} from "../../api/command-collections.ts";
import type { Options } from "../arguments/options.ts";
import type { Feed, RecordBatch } from "../input/feed.ts";
import { type Command, type Gatherer, type OnStep, SEARCH_PACE, type Task } from "./command.ts";
import { openShelf } from "./convert-shelf.ts";
import { gridView } from "./grid-view.ts";

function wantedBy({ remove, add, minimal, ...options }: Options): ReturnType<typeof neighborhoodOf> {
  return neighborhoodOf({ remove, add, minimal, sameCells: options["same-cells"] });
}

/** Gives each record on its own, once for each share. */
function inShares(feed: Feed, of: number): Feed {
  let waiting: RecordBatch[] = [];
  let index = 0;
  return {
    total: feed.total && feed.total * of,
    async take() {
      while (waiting.length === 0) {
        const { file, piece } = (await feed.take(1)) ?? {};
        if (file === undefined || !piece) return undefined;
        waiting = recordsOf(piece).map((record) => ({ file, piece: { records: [record] } }));
      }
      const batch = { ...waiting[0], share: { index, of } };
      index = (index + 1) % of;
      if (index === 0) waiting.shift();
      return batch;
    },
  };
}

function gatherer({ options: { distinct, quiet }, search: { budget }, lang }: Task): Gatherer<Run> {
  const words = NEIGHBOR_WORDS[lang];
  const collector = new Collector({ distinct: true, filters: {}, budget }, openShelf());
  let found = 0;
  return {
    take(runs, written) {
      for (const { lengths } of runs) found += lengths?.length ?? 0;
      return collector.take(runs, written);
    },
    rest: () => [],
    describe() {
      const { twin = 0 } = collector.counts;
      const leftOut = twin > 0 ? [(distinct ? words.twins : words.repeats)(twin)] : [];
      return quiet ? [] : [words.found(found - twin), ...leftOut];
    },
    fellShort: () => collector.counts.notClassic !== undefined,
  };
}

export function command(task: Task, onStep: OnStep): Command<Neighbor, Run> {
  const { options, target, lang, colour } = task;
  const wanted = wantedBy(options);
  const onlyLines = target.format === "line" && !target.document;
  const settings = { wanted, distinct: options.distinct === true, onlyLines, lang, onStep };
  const shares = sharesFor(wanted);
  return {
    pace: shares > 1 ? { least: 1, most: 1 } : SEARCH_PACE,
    ...(shares > 1 && { cut: (feed) => inShares(feed, shares) }),
    run: ({ piece, share }: RecordBatch, sink) => listNeighbors(settings, piece, share, sink),
    gather: () => gatherer(task),
    columns: { solution: ({ solution }) => solution, source: ({ source }) => source },
    line: (_, { givens }) => givens,
    grid: (_, puzzle) => [gridView(puzzle, { colour, lang, isKept: true })],
  };
}

/** What `convert`, `inspect` and `neighbors` need besides the public entries. It is apart from command.ts, which loads at every start. */

export { recordsOf } from "../formats/stream/cut-list.ts";
export { disguiseVersion } from "../generate/collections/rearrange.ts";
export { Census, type Count, countOf, minimalityOf } from "../jobs/collections/census.ts";
export { Collector, type Written } from "../jobs/collections/collector.ts";
export { convertPiece, type ListSink } from "../jobs/collections/convert.ts";
export { describeInspection, describeSummary, redundantNames } from "../jobs/collections/describe.ts";
export { inspectAll } from "../jobs/collections/inspect.ts";
export { changesList, checkFilters, hasFilters, needsLogic, type Plan, type Run } from "../jobs/collections/plan.ts";
export type { Shelve } from "../jobs/collections/sorter.ts";
export { listNeighbors, type Neighbor, sharesFor } from "../jobs/neighbors/list.ts";
export { neighborhoodOf } from "../jobs/neighbors/neighbors.ts";
export { COLLECTION_WORDS } from "../text/collections.ts";
export { NEIGHBOR_WORDS } from "../text/neighbors.ts";

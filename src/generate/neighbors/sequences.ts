/** In how many ways `count` of so many items can be chosen. */
function countChoices(items: number, count: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < count; chosen++) ways = (ways * Math.max(0, items - chosen)) / (chosen + 1);
  return ways;
}

/** One of so many runs of about equal length, counted from 0. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

const WHOLE: Share = { index: 0, of: 1 };

function choiceAt<Item>(items: readonly Item[], count: number, rank: number): Item[] {
  const chosen: Item[] = [];
  for (let index = 0, rest = rank; chosen.length < count; index++) {
    const withIt = countChoices(items.length - index - 1, count - chosen.length - 1);
    if (rest < withIt) chosen.push(items[index]);
    else rest -= withIt;
  }
  return chosen;
}

/** The ways to choose some of the items, in the order of a dictionary. */
export function* choices<Item>(items: readonly Item[], count: number, { index, of }: Share = WHOLE): Generator<Item[]> {
  const ways = countChoices(items.length, count);
  const end = Math.floor((ways * (index + 1)) / of);
  for (let rank = Math.floor((ways * index) / of); rank < end; rank++) yield choiceAt(items, count, rank);
}

export function* inChunks<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  let chunk: Item[] = [];
  for (const item of items) {
    if (chunk.push(item) < size) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

/** Where each text layout keeps notes. */
import type { Layout, Titled } from "../layouts.ts";
import { IPUZ_NOTES } from "../programs/ipuz.ts";
import { OPENSUDOKU_NOTES } from "../programs/opensudoku.ts";
import { SDK_NOTES } from "../programs/sdk.ts";
import { ratingsText } from "./forum-rating.ts";
import type { Noted } from "./notebook.ts";
import { quotedNotes } from "./quoted.ts";
import {
  besideRatings,
  fitsField,
  fitsLine,
  hasNotes,
  lineRemark,
  notesOf,
  remarkOf,
  spaced,
  takeNotes,
  wholeRemark,
} from "./write.ts";

type NotedPuzzle = Noted & Pick<Titled, "puzzle">;
/** `all` are the puzzles of the file. */
type Place = (all: readonly NotedPuzzle[]) => (noted: NotedPuzzle) => Omit<Titled, "puzzle">;

const inRemark: Place = () => (noted) => ({ remark: wholeRemark(noted, noted.puzzle) });

const inSdkHeader: Place = () => (noted) => {
  const { puzzle } = noted;
  const list = besideRatings(noted);
  const named = takeNotes(
    list,
    (name, text) => Object.hasOwn(SDK_NOTES, name) && fitsLine(text, puzzle) && fitsField(name, text, puzzle),
  );
  // A field takes all three ratings as the forums write them, but a rating alone only by its name.
  if (noted.rating && noted.pearl === undefined) list.set("rating", noted.rating.toFixed(1));
  const ratings = noted.pearl === undefined ? "" : ratingsText(noted);
  const comment = [ratings, named.get("comment") ?? "", quotedNotes(list)].reduce(spaced);
  return { named: comment ? named.set("comment", comment) : named };
};

const inIpuzKeys: Place = () => (noted) => {
  const others = notesOf(noted);
  const fits = (name: string, text: string): boolean =>
    Object.hasOwn(IPUZ_NOTES, name) && fitsField(name, text, noted.puzzle);
  return { named: takeNotes(others, fits), others };
};

/** What all games have in common stands once, at the head of their collection. */
const inOpenSudoku: Place = (all) => {
  const lists = all.map(besideRatings);
  const isShared = (name: string, text: string): boolean =>
    Object.hasOwn(OPENSUDOKU_NOTES, name) &&
    !/\p{C}/u.test(text) &&
    fitsField(name, text, all[0].puzzle) &&
    lists.every((list) => list.get(name) === text) &&
    all.every(hasNotes);
  const named = takeNotes(new Map(lists[0]), isShared);
  return (noted) => {
    const list = besideRatings(noted);
    for (const name of named.keys()) list.delete(name);
    return { named, remark: spaced(ratingsText(noted), remarkOf(list, noted.puzzle)) };
  };
};

const PLACES: Partial<Record<Layout, Place>> = {
  annotated: () => (noted) => ({ remark: lineRemark(noted, noted.puzzle) }),
  grid: inRemark,
  box: inRemark,
  euler: inRemark,
  markdown: inRemark,
  sdk: inSdkHeader,
  ipuz: inIpuzKeys,
  opensudoku: inOpenSudoku,
};

/** f-puzzles has a title and an author, and no place for more. */
const WITH_CREDITS: readonly Layout[] = ["f-puzzles", "f-puzzles-link", "sudokupad"];

/** The puzzles as the layout's writer takes them. */
export function withPlacedNotes(all: readonly NotedPuzzle[], layout: Layout): readonly Titled[] {
  const place = all.length > 0 && PLACES[layout]?.(all);
  if (!place) return all;
  return all.map((noted) => ({
    puzzle: noted.puzzle,
    ...((layout === "annotated" || hasNotes(noted)) && place(noted)),
  }));
}

export function losesNotes(noted: Noted, layout: Layout): boolean {
  if (PLACES[layout]) return false;
  return hasNotes(WITH_CREDITS.includes(layout) ? { notes: noted.notes, pearl: noted.pearl } : noted);
}

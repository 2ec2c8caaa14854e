/** Splits a document into lines, and evens out what the readers need not know about. */
import { fail } from "../../core/error.ts";
import { plainText } from "../cells/symbols.ts";
import { LINE_BREAK } from "../csv/split.ts";
import { longestLike, MOST_FIELDS, MOST_SHORT_LINES, SHORT_LINE } from "../limits.ts";
import { withUsualBlanks } from "../nine-by-nine/index.ts";
import { withoutQuotedNotes } from "../notes/quoted.ts";
import { withTablesAsRows } from "./html.ts";
import { withoutSidePanels } from "./side-panels.ts";

/** The lines as they were written, but for the tables of a web page, which become rows with tabs. */
export function sourceLines(text: string): string[] {
  if (hasTooManyFields(text)) fail("too-many-fields", undefined, { limit: MOST_FIELDS });
  const lines = withTablesAsRows(withoutQuotedNotes(text)).split(LINE_BREAK);
  const short = lines.reduce((count, { length }) => count + Number(length > 0 && length <= SHORT_LINE), 0);
  if (short > MOST_SHORT_LINES) fail("too-many-lines", undefined, { limit: MOST_SHORT_LINES, length: SHORT_LINE });
  const long = lines.findIndex((line) => line.length > longestLike(line));
  return long < 0 ? lines : fail("line-too-long", `line ${long + 1}`, { limit: longestLike(lines[long]) });
}

export function evenedOut(source: readonly string[]): string[] {
  return withUsualBlanks(withoutSidePanels(source.map(plainText)));
}

export function plainLines(text: string): string[] {
  return evenedOut(sourceLines(text));
}

function hasTooManyFields(text: string): boolean {
  const ending = /\r\n|[\n\r\t,;|]|<t[dhr]/gi;
  let count = 0;
  while (count <= MOST_FIELDS && ending.test(text)) count++;
  return count > MOST_FIELDS;
}

/** A comment between the rows of a list has no column, so a table that is written anew has no place for it. */
import { splitRows } from "../csv/split.ts";
import { decodeLines } from "../encoding.ts";
import { isComment } from "../lists/remarks.ts";
import { readRow } from "../lists/rows.ts";
import type { Piece } from "../stream/cut-list.ts";

/** Spares most pieces a second splitting. */
const MAY_HAVE_COMMENT = /^[ \t"\u3000]*[#/;＃／；]/m;

/** How many a piece loses. Without a header they are notes of the next row, which all output but a table can hold. */
export function lostCommentRows(piece: Piece, isTable: boolean): number {
  if (!("bytes" in piece)) return 0;
  const { bytes, layout } = piece;
  if (layout.kind === "lines" || !(layout.header || isTable)) return 0;
  const text = decodeLines(bytes, layout.encoding);
  if (!MAY_HAVE_COMMENT.test(text)) return 0;
  // A row that starts with an id such as `#12` only looks like one.
  return [...splitRows(text, layout.separator)].filter(
    ({ fields }) => isComment(fields[0]) && !readRow(fields, layout, ""),
  ).length;
}

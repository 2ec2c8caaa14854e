/** The notes of puzzles in a workbook: the other columns of a list, or what stands above a grid. */
import type { PuzzleRecord } from "../../core/record.ts";
import { QUOTED_TITLE, withSheetCaptions } from "../captions/in-rows.ts";
import type { Table } from "../tables/table.ts";
import { noteRow } from "./in-fields.ts";
import { USUAL_HEADING } from "./in-text.ts";
import { Notebook, type NotesWanted, wantsNotesOfRows } from "./notebook.ts";
import { withoutQuotedNotes } from "./quoted.ts";

export function withSheetNotes(
  records: readonly PuzzleRecord[],
  tables: readonly Table[],
  wanted: NotesWanted,
): readonly PuzzleRecord[] {
  const named = new Map(tables.map((table) => [table.name, table]));
  const captioned = records.some(({ place }) => place?.kind === "grid") ? withSheetCaptions(records, tables) : [];
  return records.map((record, index) => {
    const { place, puzzle } = record;
    if (!puzzle || (record.fields && !wantsNotesOfRows(wanted))) return record;
    const notebook = new Notebook();
    if (record.fields) noteRow(notebook, record, puzzle);
    else if (place?.kind === "grid") {
      const row = named.get(place.sheet)?.cells.inRow(place.rows[0] - 1, place.columns[0], place.columns.at(-1)) ?? [];
      const unseen = row.find(({ text }) => withoutQuotedNotes(text) !== text)?.text;
      const own = QUOTED_TITLE.exec(row[0]?.text ?? "")?.[1];
      const { title = "" } = captioned[index];
      notebook.addExact("title", own ?? (unseen || USUAL_HEADING.test(title) ? "" : title));
      notebook.addRemark(unseen ?? "");
    }
    return notebook.writeOn({ ...record });
  });
}

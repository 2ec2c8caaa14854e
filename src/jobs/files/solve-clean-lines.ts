/** Solves the clean lines of a classic list from bytes to bytes, so that a whole job keeps the kernel's speed. */
import { findCleanLines } from "../../formats/nine-by-nine/clean-lines/find.ts";
import { runsIn } from "../../formats/nine-by-nine/clean-lines/runs.ts";
import { asLines, asRows } from "../../formats/nine-by-nine/clean-lines/write.ts";
import { isUtf8, latin1Bytes } from "../../formats/stream/bytes.ts";
import type { ListPiece, Piece } from "../../formats/stream/cut-list.ts";
import { STATUS_OF, solveBatch, VERDICT } from "../../solve/batch.ts";
import type { CsvPlan } from "./csv-output.ts";
import type { Tally } from "./tally.ts";

const STATUS_BYTES = /* @__PURE__ */ STATUS_OF.map(latin1Bytes);

/** Whether the output is one that `asLines` or `asRows` writes. */
function fits({ bytes, layout }: ListPiece, csv: CsvPlan | undefined): boolean {
  // Any later column holds what stands beside a puzzle, and so is empty for a clean line.
  if (!layout.plain || (csv && csv.columns.added.slice(0, 3).join() !== "status,solution,note")) return false;
  if (csv?.amendment) return csv.amendment.earlier === 0;
  if (layout.kind !== "delimited") return !csv || csv.columns.located;
  const isPlainText = (): boolean => layout.encoding === "utf-8" && isUtf8(bytes);
  // In GBK, a bar may be the second byte of a character. The other separators never are.
  if (!csv) return layout.separator !== "|" || isPlainText();
  return !csv.columns.located && layout.separator === csv.columns.separator && isPlainText();
}

/**
 * Gives, in order, the output for each run of clean lines and a piece for whatever lies between them. Without `csv`,
 * the output has a solution or a status on each line.
 */
export function solveCleanLines(piece: Piece, csv: CsvPlan | undefined, tally: Tally): (Uint8Array | Piece)[] {
  if (!("bytes" in piece) || !fits(piece, csv)) return [piece];
  const input = piece.bytes;
  const lines = findCleanLines(input, piece.layout, csv?.columns.own.length, csv === undefined);
  const { verdicts, solutions } = solveBatch(input, lines.puzzles.subarray(0, lines.count));
  const solved = { input, lines, verdicts, solutions, statuses: STATUS_BYTES, unique: VERDICT.unique };

  const counts = STATUS_OF.map(() => 0);
  const parts = runsIn(piece, lines, verdicts, VERDICT.unreadable).map((part) => {
    if ("bytes" in part) return part;
    for (let index = part.first; index < part.end; index++) counts[verdicts[index]]++;
    tally.records += part.end - part.first;
    return csv ? asRows(solved, part, csv.columns, csv.amendment !== undefined) : asLines(solved, part);
  });
  for (const [code, status] of STATUS_OF.entries()) tally[status] += counts[code];
  return parts;
}

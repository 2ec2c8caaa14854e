/**
 * What the command needs besides the public entries: the pieces of a job, so that it can stream a list through them on
 * several threads, and a few tables. package.json does not export this file, so any of it may change.
 */
export { geometryOf } from "../core/geometry.ts";
export { levelNamed } from "../core/level-names.ts";
export { filesOf, MARKS } from "../core/marks.ts";
export { isNameOf, ruleNamesIn } from "../core/named-rules.ts";
export { toGrid, toLine } from "../core/puzzle.ts";
export { isVariant, LARGEST_SIZE, SMALLEST_SIZE } from "../core/rules.ts";
export { fitsSize, NOTATIONS } from "../core/symbols.ts";
export { checkUnpacked, compressionError, isGzip, MAGIC_BYTES } from "../formats/compressed/recognise.ts";
export { BYTE_ORDER_MARK } from "../formats/csv/write.ts";
export { cageFrame } from "../formats/frames.ts";
export { gridFrame, marksFrame } from "../formats/layouts.ts";
export { LARGEST_LIST_MB, MEGABYTE } from "../formats/limits.ts";
export type { Noted, NotesWanted } from "../formats/notes/notebook.ts";
export { losesNotes } from "../formats/notes/to-layouts.ts";
export { hasNotes, lineRemark, spaced, wholeRemark } from "../formats/notes/write.ts";
export { unshownClues } from "../formats/rules/cage-map.ts";
export { areNamed, rulesSummary, rulesText } from "../formats/rules/rules-text.ts";
export type { ByteSource } from "../formats/stream/byte-source.ts";
export { isAscii, joinBytes } from "../formats/stream/bytes.ts";
export type { Piece } from "../formats/stream/cut-list.ts";
export { textWidth } from "../formats/workbook/write/house-style.ts";
export { hasFixedTime } from "../formats/zip-time.ts";
export { symmetryNamed } from "../generate/symmetry-names.ts";
export { basisLines, faultLines } from "../jobs/describe/marks.ts";
export { type CsvPlan, canBeAmended, csvRows, csvStart, planCsv } from "../jobs/files/csv-output.ts";
export { type AnswerSink, answerPiece, type Job, type Outcome } from "../jobs/files/job.ts";
export { inOwnNames, marksNote, readingNote, warningOf } from "../jobs/files/notes.ts";
export { isClassic, type Outline, outlineOf, outlineOfRecords, thinned, wholeOf } from "../jobs/files/outline.ts";
export { type PieceOptions, piecesOf, piecesOfRecords, type TakePiece } from "../jobs/files/pieces.ts";
export { openPipe } from "../jobs/files/pipe.ts";
export { withNotes } from "../jobs/files/read.ts";
export { readPattern } from "../jobs/files/read-pattern.ts";
export { type Solved, solveJob } from "../jobs/files/solve-job.ts";
export { writeTableWorkbook } from "../jobs/files/table-workbook.ts";
export { addAnswer, addTally, emptyTally, occurring, type Tally } from "../jobs/files/tally.ts";
export { LAYOUT_OF_EXTENSION, LAYOUTS } from "../jobs/puzzle/format.ts";
export { patternOf } from "../jobs/puzzle/pattern.ts";
export { DEFAULT_COUNT_LIMIT, DEFAULT_SEARCH_BUDGET } from "../jobs/puzzle/solve.ts";
export { MARKING_WORDS } from "../text/marking.ts";
export { counted, duration, grouped } from "../text/numbers.ts";
export { ruleNameZh } from "../text/rules/names-zh.ts";
export { techniqueNamed } from "../text/technique-names.ts";

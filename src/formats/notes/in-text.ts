/** The notes of the puzzles of a text that is read whole, found from where each record was read. */
import type { PuzzleRecord } from "../../core/record.ts";
import { ownObjects, spanOf } from "../captions/in-text.ts";
import { LINE_BREAK } from "../csv/split.ts";
import { markupOf } from "../documents/markup.ts";
import { tryJson } from "../objects/fields.ts";
import { OPENSUDOKU_NOTES, USUAL_COLLECTION } from "../programs/opensudoku.ts";
import { SDK_NOTES } from "../programs/sdk.ts";
import { noteObject, noteRow } from "./in-fields.ts";
import { commentsAbove, noteLine } from "./in-lists.ts";
import { Notebook } from "./notebook.ts";

/** Between a caption and its grid: nothing, a frame, the labels of columns, a fence, or the line that states rules. */
const NO_CAPTION = /^[\s\d.,;:|+=_*─-╿-]*$|^[\s|,]*(?:[A-Z][\s|,]+){3,}[A-Z]?$|^\s*(?:[<[{]|```|(?:Rules?|规则)[:：])/;
const MOST_LINES_BETWEEN = 4;
/** What shudu and others write over any grid. */
export const USUAL_HEADING =
  /^\s*(?:(?:puzzle|sudoku|no\.|题目|数独)\s*\d*(?:[:：].*)?|(?:solution|answer|答案|解)\s*\d*:?|Read from the picture.*|从图片中读出.*|(?:.*[:：] ?)?(?:lines? [\d-]+|第 [\d–至 -]+ [题行].*|grid \d+[:：]|.*![A-Z]+\d+:[A-Z]+\d+))\s*$/i;
/** Project Euler's title, where a remark of ours follows it. */
const NUMBER_BEFORE_REMARK = /^Grid \d+ (?=#)/;
const SDK_LINE = /^#([ABCDHLNSU])(.*)/;
const SDK_NAMES = new Map(Object.entries(SDK_NOTES).map(([name, letter]) => [letter, name]));

/** `#D Monday`, or `Description=Monday` under `[Properties]`. Empty if the lines have neither. */
function sdkProperties(lines: readonly string[]): [string, string][] {
  const lettered = lines.flatMap((line) => (SDK_LINE.test(line) ? line : []));
  // A lone `#Daily` is a comment.
  if (lettered.length > 1 || /^#(?:. |[DL][^a-z])/.test(lettered[0] ?? "")) {
    return lettered.flatMap((line) => (SDK_NAMES.has(line[1]) ? [[SDK_NAMES.get(line[1]) ?? "", line.slice(2)]] : []));
  }
  const start = lines.findLastIndex((line) => /^\[properties\]/i.test(line));
  return (start < 0 ? [] : lines.slice(start)).flatMap((line): [string, string][] => {
    const [, name, value] = /^(\p{L}+)\s*=(.*)/u.exec(line) ?? [];
    return name ? [[name.toLowerCase().replace("description", "title"), value]] : [];
  });
}

/** Where the words above a puzzle end, in the lines since the one before it. */
function endOfCaption(lines: readonly string[]): number {
  let end = lines.length;
  while (end > Math.max(0, lines.length - MOST_LINES_BETWEEN) && NO_CAPTION.test(lines[end - 1])) end--;
  return end;
}

function withLineNotes(records: readonly PuzzleRecord[], lines: readonly string[]): PuzzleRecord[] {
  const spans = records.map(spanOf);
  const above = spans.map((span, index) => {
    const between = span ? lines.slice(spans[index - 1]?.[1] ?? 0, span[0] - 1) : [];
    const end = endOfCaption(between);
    const words = between[end - 1] ?? "";
    const caption = NO_CAPTION.test(words) || USUAL_HEADING.test(words) ? "" : words.replace(NUMBER_BEFORE_REMARK, "");
    return { properties: sdkProperties(between), comments: commentsAbove(between, 0, end), caption };
  });
  // Plain words above the first of several puzzles alone are the title of them all, and words above a few head sections.
  const areOwn = above.filter(({ caption }) => caption).length > records.length / 2;
  return records.map((record, index) => {
    const [{ puzzle }, span, { properties, comments, caption }] = [record, spans[index], above[index]];
    if (!puzzle || !span) return record;
    const notebook = new Notebook();
    const isShared = [-1, 1].some((step) => spans[index + step]?.[0] === span[0]);
    if (record.fields) noteRow(notebook, record, puzzle);
    else if (span[0] === span[1]) noteLine(notebook, lines[span[0] - 1] ?? "", puzzle, isShared);
    const remarks = comments.length > 0 ? comments : areOwn && !record.header ? [caption] : [];
    if (properties.length > 0) notebook.addFields(properties);
    else for (const remark of remarks) notebook.addRemark(remark);
    return notebook.writeOn({ ...record });
  });
}

/** A game has its own note, and what its collection or folder says of all. Each `game` gave one record. */
function withOpenSudokuNotes(records: readonly PuzzleRecord[], xml: string): PuzzleRecord[] {
  const names = new Map(Object.entries(OPENSUDOKU_NOTES).map(([name, element]) => [element.toLowerCase(), name]));
  const shared = new Map<string, string>();
  const noted: PuzzleRecord[] = [];
  let open: string | undefined;
  for (const markup of markupOf(xml)) {
    if (markup.kind === "text" && open) shared.set(open, (shared.get(open) ?? "") + markup.text);
    if (markup.kind !== "text") open = markup.kind === "open" ? names.get(markup.name) : undefined;
    if (markup.kind !== "open") continue;
    if (markup.name === "folder") shared.set("collection", markup.attributes.get("name") ?? "");
    const record = markup.name === "game" ? records[noted.length] : undefined;
    if (!record) continue;
    const notebook = new Notebook();
    notebook.addRemark((markup.attributes.get("note") ?? "").replace(/\r?\n/g, "\t"));
    notebook.addFields([...shared].filter(([name, text]) => name !== "collection" || text !== USUAL_COLLECTION));
    noted.push(record.puzzle ? notebook.writeOn({ ...record }) : record);
  }
  return noted.length === records.length ? noted : [...records];
}

export function withTextNotes(records: readonly PuzzleRecord[], text: string): PuzzleRecord[] {
  const document = /^\s*[[{]/.test(text) ? tryJson(text) : undefined;
  if (/^\s*<[\s\S]*<opensudoku\b|^\s*<opensudoku\b/i.test(text)) return withOpenSudokuNotes(records, text);
  // The lines of a web page are not those that its puzzles were read from.
  if (document === undefined && !/<(?:html|body|table)\b/i.test(text))
    return withLineNotes(records, text.split(LINE_BREAK));
  const objects = ownObjects(records, document);
  return records.map((record, index) => {
    const [{ puzzle }, object, notebook] = [record, objects[index], new Notebook()];
    if (puzzle && object) noteObject(notebook, object, puzzle);
    else if (puzzle && record.fields) noteRow(notebook, record, puzzle);
    return notebook.writeOn({ ...record });
  });
}

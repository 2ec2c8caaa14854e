/** The captions of the puzzles of a text file, found from where each record was read. */
import type { PuzzleRecord } from "../../core/record.ts";
import { withoutQuotedNotes } from "../notes/quoted.ts";
import { type Fields, isObject, readJsonObject, tryJson } from "../objects/fields.ts";
import { type Caption, captionInFields, captionInText, withCaption } from "./caption.ts";
import { captionInRow } from "./in-rows.ts";

/** The first and the last line of a record, counted from 1. */
type Span = readonly [first: number, last: number];

/** A one-line puzzle, its solution or a link. */
const PACKED = /\b[a-z]{1,9}:\/\/\S+|(?<![A-Za-z])(?=[A-Z]*[\d.*_-])[\dA-Z.*_?-]{16,}(?![a-z])/g;
/** A line of cells with spaces or commas between them, a frame, or markup. */
const NO_CAPTION = /^[\s\d.,;|+=_*-]*$|^\s*[<[{]|^\s*```/;
/** SadMan's one-letter properties. */
const SDK_NAMES: Readonly<Record<string, string | undefined>> = { D: "description", L: "level" };
const SDK_LINE = /^#([ABCDHLNSU]) ?(.*)/;
const MOST_LINES_ABOVE = 2;
const MOST_PROPERTIES = 16;
const ENTITIES: Readonly<Record<string, string | undefined>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export function spanOf({ at, place }: PuzzleRecord): Span | undefined {
  if (place?.kind === "grid") return [place.rows[0], place.rows[place.rows.length - 1]];
  const [, first, last = first] = /^lines? (\d+)(?:-(\d+))?/.exec(at) ?? [];
  return first === undefined ? undefined : [Number(first), Number(last)];
}

/** `#D Monday` or `Description=Monday`, in the lines before an .sdk grid. Undefined if they are no such block. */
function propertiesIn(lines: readonly string[]): Fields | undefined {
  const lettered = lines.flatMap((line) => {
    const [, letter, value] = SDK_LINE.exec(line) ?? [];
    return letter ? [[SDK_NAMES[letter] ?? letter, value]] : [];
  });
  // A lone `#Daily` is a comment.
  if (lettered.length > 1 || lines.some((line) => /^#[DL](?![a-z])/.test(line))) return Object.fromEntries(lettered);
  const named = lines.map((line) => /^[#\s]*(\p{L}+)\s*[=:：]\s*(.*)/u.exec(line)?.slice(1) ?? []);
  const fields = Object.fromEntries(named.filter(({ length }) => length > 0));
  return Object.keys(captionInFields(fields)).length > 0 ? fields : undefined;
}

function captionAbove(lines: readonly string[], number: number): Caption {
  const properties = propertiesIn(lines.slice(-MOST_PROPERTIES));
  if (properties) return captionInFields(properties);
  const line = lines.slice(-MOST_LINES_ABOVE).findLast((each) => !NO_CAPTION.test(each));
  return line ? captionInText(line.replace(/,{2,}/g, ","), number) : {};
}

function captionBeside(line: string, number: number): Caption {
  const object = line.trimStart().startsWith("{") ? readJsonObject(line) : undefined;
  if (object) return captionInFields(object);
  const rest = line.replace(PACKED, "\t");
  return rest === line || /^\s*[<[:]/.test(line) ? {} : captionInText(rest, number);
}

function withLineCaptions(records: readonly PuzzleRecord[], lines: readonly string[]): PuzzleRecord[] {
  const spans = records.map(spanOf);
  const above = spans.map((span, index) =>
    span ? captionAbove(lines.slice(spans[index - 1]?.[1] ?? 0, span[0] - 1), index + 1) : {},
  );
  // Words above the first of several puzzles alone are the title of them all, and words above a few head sections.
  const areOwn = above.filter(({ title }) => title).length > records.length / 2;
  return records.map((record, index) => {
    const span = spans[index];
    const { title, ...difficulty } = above[index];
    const hasOwnLine =
      span !== undefined && span[0] === span[1] && [-1, 1].every((step) => spans[index + step]?.[0] !== span[0]);
    const beside = hasOwnLine ? captionBeside(lines[span[0] - 1] ?? "", index + 1) : {};
    const own = record.fields ? captionInRow(record, index + 1) : beside;
    return withCaption(record, record.header ? own : { ...difficulty, ...(areOwn && title && { title }), ...own });
  });
}

/** For each record, the nearest object round it, unless that holds other puzzles too. */
export function ownObjects(records: readonly PuzzleRecord[], document: unknown): (Fields | undefined)[] {
  const holders = records.map(({ at }) => {
    let [value, holder] = [document, document];
    for (const key of at.match(/[^.[\]]+/g) ?? []) {
      value = isObject(value) ? value[key] : undefined;
      if (isObject(value) && !Array.isArray(value)) holder = value;
    }
    return holder;
  });
  return holders.map((holder, index) =>
    isObject(holder) && holder !== holders[index - 1] && holder !== holders[index + 1] ? holder : undefined,
  );
}

function withObjectCaptions(records: readonly PuzzleRecord[], document: unknown): PuzzleRecord[] {
  return ownObjects(records, document).map((object, index) =>
    object ? withCaption(records[index], captionInFields(object)) : records[index],
  );
}

function xmlText(text = ""): string {
  return text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/gi, (whole, decimal, hex, name) =>
    name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex, 16)),
  );
}

/** A game has its own note, or else the name of its collection or folder. */
function withOpenSudokuCaptions(records: readonly PuzzleRecord[], lines: readonly string[]): PuzzleRecord[] {
  const shared = { name: "", level: "" };
  const captions = lines.map((line) => {
    const found = (pattern: RegExp): string => xmlText(pattern.exec(line)?.[1]);
    shared.name = found(/<name>([^<]*)</) || found(/<folder\b[^<>]*\sname="([^"]*)"/) || shared.name;
    shared.level = found(/<level>([^<]*)</) || shared.level;
    const isOneGame = line.indexOf("<game") === line.lastIndexOf("<game");
    return captionInFields({ ...shared, title: isOneGame ? found(/\snote="([^"]*)"/) : "" });
  });
  return records.map((record) => withCaption(record, captions[(spanOf(record)?.[0] ?? 0) - 1] ?? {}));
}

export function withTextCaptions(records: readonly PuzzleRecord[], source: string): PuzzleRecord[] {
  const text = withoutQuotedNotes(source);
  const document = /^\s*[[{]/.test(text) ? tryJson(text) : undefined;
  if (document !== undefined) return withObjectCaptions(records, document);
  // The lines of a web page are not those that its puzzles were read from.
  if (/<(?:html|body|table)\b/i.test(text))
    return records.map((record, index) => withCaption(record, captionInRow(record, index + 1)));
  return (/<opensudoku\b/.test(text) ? withOpenSudokuCaptions : withLineCaptions)(records, text.split(/\r\n?|\n/));
}

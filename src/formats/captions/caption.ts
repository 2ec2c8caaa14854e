/** The title and the difficulty that people write beside a puzzle. */
import { levelNamed } from "../../core/level-names.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { withoutQuotedNotes } from "../notes/quoted.ts";
import type { Fields } from "../objects/fields.ts";
import { plainName } from "../objects/names.ts";
import { withoutUnfinishedRating } from "../objects/unfinished-rating.ts";
import { difficultyIn } from "../objects/with-fields.ts";
import { readRulesText } from "../rules/rules-text.ts";

export type Caption = Pick<PuzzleRecord, "title" | "level" | "rating" | "difficulty">;

/** Matched against a `plainName`. The first that a source has is its title. */
const TITLE_NAMES = [
  /^(?:puzzle|sudoku)?title$|^(?:标题|题名|標題)$/,
  /^(?:puzzle|sudoku)?name$|^(?:label|caption|题目名称|名称|名字|名稱)$/,
  /^(?:description|note|comment|说明|备注)$/,
];
const DIFFICULTY_NAME =
  /^(?:puzzle)?(?:difficulty(?:level|rating)?|level|grade|(?:se)?rating|ser?|er|stars|难度(?:等级|系数|评分)?|等级|级别|评分|難度)$/;

/** What programs write where they have no value. */
const NO_VALUE = /^(?:|-|n\/?a|nan|null|none|inf|#[A-Z/0]+[!?]?)$/i;

/** Anything longer is prose. */
const LONGEST = { line: 2000, title: 200, difficulty: 24 };

/** A rating has its decimal. A bare 3 may as well be three stars. */
const RATING = /^\d\d?[.,]\d$/;
/** As the forums write a rating, and as we do. */
const STATED_RATING = /\bED=(\d\d?\.\d)[/\d.]*|(?:\b(?:rating|SE|SER|ER)|难度)\s*[:=：]?\s*(\d\d?\.\d)(?![\d.])/i;
const SEPARATOR = /(\s+[-–—·|]\s+|\s*[,;:，；：\t()（）[\]]\s*)/;
const NUMBERING = /^(?:no\.?|puzzle|#|第)?\s*(\d+)\s*[题.)]?$/i;

function difficultyOf(text: string): Caption {
  const level = levelNamed(text);
  if (level) return { level };
  const [, name = "", rating] = /^(?:(\S+) )?(\S+)$/.exec(text) ?? [];
  const rated = RATING.test(rating) && (!name || levelNamed(name)) ? difficultyIn("rating", rating) : undefined;
  return rated ? { ...rated, ...(name && { level: levelNamed(name) }) } : {};
}

function titled(text: string): Caption {
  return /[\p{L}\p{N}]/u.test(text) && text.length <= LONGEST.title ? { title: text } : {};
}

/** Reads a line such as `Friday (hard)` or `No. 7 · easy 1.2`. A number that only counts the puzzles is no title. */
export function captionInText(text: string, number: number): Caption {
  if (text.length > LONGEST.line) return {};
  const [stated = "", ...ratings] = STATED_RATING.exec(text) ?? [];
  const bare = text.replace(stated, "").replace(/^(?:[\s#%;*=_,:|"-]|\/\/)+|[\s#*=_,;:|"，：-]+$/g, "");
  const pieces = bare.split(SEPARATOR);
  const found: Caption = { ...difficultyIn("rating", ratings.find(Boolean)) };
  let title = "";
  for (let index = 0; index < pieces.length; index += 2) {
    const piece = pieces[index];
    const difficulty = difficultyOf(piece);
    Object.assign(found, difficulty);
    const isCount = index === 0 && Number(NUMBERING.exec(piece)?.[1]) === number;
    const isLeftOut = isCount || Object.keys(difficulty).length > 0 || readRulesText(piece) !== undefined;
    if (isLeftOut)
      pieces.fill("", Math.max(0, index - 1), /[(（[]/.test(pieces[index - 1] ?? "") ? index + 2 : index + 1);
    else if (title || piece) title += (title ? pieces[index - 1] : "") + piece;
  }
  return { ...titled(title.trim()), ...found };
}

/** Reads the columns of a row, the keys of an object or the properties of a file. */
export function captionInFields(fields: Fields): Caption {
  const texts = Object.entries(withoutUnfinishedRating(fields)).flatMap(([name, value]) => {
    const text = typeof value === "string" || typeof value === "number" ? withoutQuotedNotes(String(value)).trim() : "";
    return !NO_VALUE.test(text) ? [{ name: plainName(name), text }] : [];
  });
  const title = TITLE_NAMES.map((names) => texts.find(({ name }) => names.test(name))).find(Boolean);
  const difficulties = texts
    .filter(({ name }) => DIFFICULTY_NAME.test(name))
    .map(({ name, text }): Caption => {
      const plain = text.normalize("NFKC");
      const known = { ...difficultyOf(plain), ...(name === "rating" && difficultyIn(name, plain)) };
      return Object.keys(known).length > 0 || text.length > LONGEST.difficulty ? known : { difficulty: text };
    });
  return Object.assign(titled(title?.text ?? ""), ...difficulties.reverse());
}

/** What its reader found out about a record comes first. */
export function withCaption(record: PuzzleRecord, caption: Caption): PuzzleRecord {
  const known = Object.entries(record).filter(([, value]) => value !== undefined);
  return { ...caption, ...Object.fromEntries(known) } as PuzzleRecord;
}

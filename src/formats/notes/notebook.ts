/** Gathers all that a source says beside one puzzle. Every format's reader writes into one of these. */
import type { Notes, PuzzleRecord } from "../../core/record.ts";
import { readJsonObject } from "../objects/fields.ts";
import { plainName } from "../objects/names.ts";
import { difficultyIn } from "../objects/with-fields.ts";
import { remembered } from "../remembered.ts";
import { HIGHEST_RATING, type Ratings, takeRatings, takeThreeRatings } from "./forum-rating.ts";
import { QUOTED_NOTES } from "./quoted.ts";

/** All that travels with a puzzle. */
export type Noted = Notes & Ratings & Pick<PuzzleRecord, "level">;

export interface NotesWanted {
  readonly notes?: boolean;
  /** The output is a table, which gets the columns of a list as they are. Its rows then need no notes. */
  readonly keepsColumns?: boolean;
  /** They do after all, for the ratings among them. */
  readonly needsRatings?: boolean;
}

export function wantsNotesOfRows({ keepsColumns, needsRatings }: NotesWanted): boolean {
  return !keepsColumns || needsRatings === true;
}

/** What people call the notes that have a meaning for us, as a `plainName`. */
const USUAL_NAMES = Object.entries({
  title: /^(?:puzzle|sudoku)?(?:title|name)$|^(?:label|caption|标题|標題|题名|题目名称|名称|名稱|名字)$/,
  author: /^(?:author|setter|creator|作者|出题人)$/,
  comment: /^(?:comments?|notes?|remarks?|备注|说明|注释)$/,
  rating: /^(?:rating|er|ser?|serating)$/,
  pearl: /^(?:pearl|ep)$/,
  diamond: /^(?:diamond|ed)$/,
  level: /^level$/,
});

/** The name under which a column or a key is kept. `name_2` is not another word for `name`. */
export const usualName: (name: string) => string = remembered(
  (name) => USUAL_NAMES.find(([, names]) => !/\d/.test(name) && names.test(plainName(name)))?.[0] ?? name,
);

const COMMENT_SIGN = /\s(?:#|\/\/)(?:\s|$)/;
/** What parts words from a puzzle or a rating. `#12` is a name. */
const LEADING = /^(?:[\s;,|:=，；：]|#(?!\d)|\/\/|[-–—]\s)+/;
const TRAILING = /(?<![\s;,|:=，；：])[\s;,|:=，；：]+$/;
const SAYS_SOMETHING = /[^\s!-/:-@[-`{-~]/;

function piecesOf(text: string): string[] {
  const pieces = text.split("\t").map((piece) => piece.replace(LEADING, "").replace(TRAILING, ""));
  return pieces.filter((piece) => SAYS_SOMETHING.test(piece));
}

/** A name that is not taken yet. After `_2` it counts on from the number of names, so that thousands alike are quick. */
export function freeName(name: string, taken: ReadonlyMap<string, string>): string {
  let free = taken.has(name) ? `${name}_2` : name;
  for (let number = taken.size + 1; taken.has(free); number++) free = `${name}_${number}`;
  return free;
}

export class Notebook {
  private readonly texts = new Map<string, string>();
  private difficulty: Ratings & Pick<Noted, "level"> = {};

  /** A note that shudu itself wrote, which is taken as it stands. */
  addExact(name: string, text: string): void {
    if (text === "" || this.addDifficulty(name, text) || this.texts.get(name) === text) return;
    this.texts.set(freeName(name, this.texts), text);
  }

  /** The notes of an object that shudu wrote. */
  addAllExact(notes: object): void {
    for (const [name, text] of Object.entries(notes)) {
      if (typeof text === "string" || typeof text === "number") this.addExact(name, String(text));
    }
  }

  /** The columns of a row or the keys of an object. One called `title` outranks one called `name`, which keeps its name. */
  addFields(fields: readonly (readonly [name: string, value: string])[]): void {
    const isOurWord = (name: string): boolean => /^(?:title|author|comment)$/i.test(name);
    for (const [name, value] of fields) if (isOurWord(name)) this.addField(name, value);
    for (const [name, value] of fields) if (!isOurWord(name)) this.addField(name, value);
  }

  addField(name: string, value: string): void {
    const [rest, ratings] = takeThreeRatings(this.takeQuoted(value));
    Object.assign(this.difficulty, ratings);
    const text = (ratings ? rest.replace(/ ?\t ?/g, " ") : rest).trim();
    const usual = usualName(name);
    if (text === "" || this.addDifficulty(usual, text)) return;
    const isText = usual === "title" || usual === "author" || usual === "comment";
    this.addExact(isText && !this.texts.has(usual) ? usual : name, text);
  }

  /** Free text, in pieces that tabs part. Its first words are the title, unless there is one, and the rest a comment. */
  addRemark(remark: string): void {
    const [rest, ratings] = takeRatings(this.takeQuoted(remark));
    Object.assign(this.difficulty, ratings);
    const text = rest.replace(LEADING, "");
    const sign = COMMENT_SIGN.exec(text);
    const pieces = piecesOf(sign ? text.slice(0, sign.index) : text);
    const comment = sign ? text.slice(sign.index + sign[0].length) : "";
    // A name comes before an id, wherever it stands.
    const named = pieces.length > 1 ? pieces.findIndex((piece) => /\p{L}/u.test(piece)) : 0;
    if (comment) pieces.push(...piecesOf(comment));
    if (pieces.length > 0 && !this.texts.has("title")) this.texts.set("title", pieces.splice(Math.max(named, 0), 1)[0]);
    if (pieces.length === 0) return;
    const earlier = this.texts.get("comment");
    this.texts.set("comment", (earlier ? `${earlier}\n` : "") + pieces.join("; "));
  }

  /** Writes it all on a record that has just been read. */
  writeOn<Target extends Noted>(record: Target): Target {
    const { rating = record.rating, pearl, diamond, level } = this.difficulty;
    const noted: { -readonly [Name in keyof Noted]: Noted[Name] } = record;
    const isWhole = rating !== undefined && pearl !== undefined && diamond !== undefined;
    if (rating || isWhole) noted.rating = rating;
    if (isWhole) [noted.pearl, noted.diamond] = [pearl, diamond];
    if (level) noted.level = level;
    const others: [string, string][] = [];
    for (const [name, text] of this.texts) {
      if (name === "title" || name === "author") noted[name] = text;
      else others.push([name, text]);
    }
    if (others.length > 0) noted.notes = Object.fromEntries(others);
    return record;
  }

  /** Whether the text was a difficulty on our scale. A later one replaces an earlier one. */
  private addDifficulty(name: string, text: string): boolean {
    if (name === "level") {
      const level = difficultyIn(name, text);
      Object.assign(this.difficulty, level);
      return level !== undefined;
    }
    if (name !== "rating" && name !== "pearl" && name !== "diamond") return false;
    const number = /^\d\d?(?:[.,]\d0?)?$/.test(text) ? Number(text.replace(",", ".")) : -1;
    const isRating = number === 0 || (number >= 1 && number <= HIGHEST_RATING);
    if (isRating) this.difficulty = { ...this.difficulty, [name]: number };
    return isRating;
  }

  private takeQuoted(text: string): string {
    if (!text.includes("notes={")) return text;
    return text.replace(QUOTED_NOTES, (whole, json) => {
      const notes = readJsonObject(json);
      if (notes) this.addAllExact(notes);
      return notes ? "" : whole;
    });
  }
}

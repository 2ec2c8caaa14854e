import type { Problem } from "./error.ts";
import type { Candidate } from "./geometry.ts";
import { type Level, levelOf } from "./level.ts";
import type { Position } from "./puzzle.ts";
import type { ClassicStats, Diagnosis, Unsettled, Verdict } from "./verdict.ts";

/** Where a record's cells are in a sheet or table. Rows and columns count from 1. */
export type Place =
  /** The rows and columns of a grid. They need not be adjacent: spacers may lie between boxes. */
  | {
      readonly kind: "grid";
      readonly sheet?: string;
      readonly rows: readonly number[];
      readonly columns: readonly number[];
      /** Nothing marked an edge of the grid, so this is the one placement that makes a proper puzzle. */
      readonly inferred?: true;
    }
  /** One row of a list. `column` is where the puzzle is. */
  | { readonly kind: "row"; readonly sheet?: string; readonly row: number; readonly column: number };

/** The rows and columns of a grid that lies on a sheet of a workbook. */
export function linesOnSheet(place: Place | undefined): Extract<Place, { kind: "grid" }> | undefined {
  return place?.kind === "grid" && place.sheet !== undefined ? place : undefined;
}

/** A cell of a picture whose reading was unsure, or was changed to fit the rules. A digit of 0 is an empty cell. */
export interface Doubt extends Candidate {
  /** The other digits that the picture allows, likeliest first. */
  readonly alternatives: readonly number[];
}

/** What a source says of whose puzzle it is. */
export interface Credits {
  readonly title?: string;
  readonly author?: string;
}

/** The words beside a puzzle. */
export interface Notes extends Credits {
  /** All but its title and author, each under the name that its source gave it. Free text is a `comment`. */
  readonly notes?: Readonly<Record<string, string>>;
}

interface RecordBase extends Notes {
  /** Where the record was found, such as `Sheet1!B2:J10` or `line 4`. */
  readonly at: string;
  readonly place?: Place;
  /** In a list with columns: the row's own fields, unchanged, and the list's header if it has one. */
  readonly fields?: readonly string[];
  readonly header?: readonly string[];
  /** The difficulty that the source states, as the output of `generate` and `rate` does. It has not been checked. */
  readonly level?: Level;
  readonly rating?: number;
  /** With the option `notes`: the second and third numbers of a stated `ED=11.9/1.2/1.2`. Its first is `rating`. */
  readonly pearl?: number;
  readonly diamond?: number;
  /** With the option `captions`: a difficulty on the source's own scale, such as `Fiendish`. */
  readonly difficulty?: string;
  /** For a link to the page: the part after its `#`, without what mail or Markdown added. */
  readonly link?: string;
  /** For a grid that was read from a picture, and only then. */
  readonly doubts?: readonly Doubt[];
  /** Such a grid seems to have other rules or makes no proper puzzle, or some givens on a sheet look like entries. */
  readonly warning?: Problem;
}

/** One puzzle of an input, or the reason why that part of the input is not a puzzle. */
export type PuzzleRecord =
  | (RecordBase & { readonly puzzle: Position; readonly error?: undefined })
  | (RecordBase & { readonly puzzle?: undefined; readonly error: Problem });

/** A record and what was found out about it, as the writers take it. Without `result`, only the puzzle is written. */
export interface Answer<Result = Verdict | Diagnosis> {
  readonly record: PuzzleRecord;
  readonly result?: Result;
  readonly stats?: ClassicStats;
  /** The classic method ran out of steps. */
  readonly stopped?: "budget";
  /** The default is the record's. */
  readonly rating?: number;
  /** The default is the level of the rating, or else the record's. */
  readonly level?: Level;
}

/** An answer whose search may have run out of budget. */
export type AnyAnswer = Answer<Verdict | Diagnosis | Unsettled>;

/** The level and the rating to write for an answer, where either is known. */
export function difficultyOf({ record, level, rating }: AnyAnswer): Pick<Answer, "level" | "rating"> {
  const stated = level === undefined && rating === undefined ? record : { level, rating };
  return { level: stated.level ?? (stated.rating ? levelOf(stated.rating) : undefined), rating: stated.rating };
}

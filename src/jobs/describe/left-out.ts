import { moved } from "../../core/error.ts";
import type { LanguageOption } from "../../core/language.ts";
import { languageOf } from "../../core/options.ts";
import { PUBLISHING_WORDS } from "../../text/publishing.ts";
import type { LeftOut, Origin } from "../publishing/books/own-puzzles.ts";
import { withResult } from "../puzzle/check-result.ts";
import { describeLocation, describeProblem, statusName } from "./results.ts";

/** Why one of the user's puzzles is not in a book, as a sentence that says where it is. */
export function describeLeftOut(leftOut: LeftOut, options: LanguageOption = {}): string {
  const words = PUBLISHING_WORDS[languageOf(options)];
  const place = ({ file, at }: Origin): string => words.place(file, describeLocation(at, options));
  return withResult({ option: "leftOut", expected: "makeBook(…).leftOut[0]" }, leftOut, () => {
    if (leftOut.reason === "twin") return words.twin(place(leftOut), place(leftOut.twin));
    if (leftOut.reason === "full") return words.leftOut(place(leftOut), words.full);
    if (leftOut.reason !== "unreadable") return words.leftOut(place(leftOut), statusName(leftOut.reason, options));
    // The sentence says where the record is. The error's own place is kept if it is a finer one, such as a cell.
    const { error } = leftOut;
    const reason = error.at === leftOut.at ? moved(error, undefined) : error;
    return words.leftOut(place(leftOut), describeProblem(reason, options));
  });
}

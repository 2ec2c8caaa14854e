import type { Budget } from "../../core/budget.ts";
import { problem, ShuduError } from "../../core/error.ts";
import type { ClassMarks, PupilMarks } from "../../core/marks.ts";
import { listOf, objectOf, ofType, optionsObject, wholeNumber } from "../../core/options.ts";
import { rulesAddedBy } from "../../formats/rules/apply.ts";
import { type ParseOptions, shapeAskedFor, shapeOf } from "../../formats/rules/shape.ts";
import { fileNameOf } from "../files/pupil-names.ts";
import { type ReadOptions, readOptions } from "../files/read.ts";
import { DEFAULT_SEARCH_BUDGET } from "../puzzle/solve.ts";
import { isByproduct, pupilNames } from "./file-names.ts";
import { bytesHandedIn, type Content, contentBytes, type HandIn } from "./hand-in.ts";
import { type Homework, readHomework } from "./homework.ts";
import { markAlone, markMatches, missing, unread, withTotals } from "./mark-paper.ts";
import { matchPaper, setFor } from "./match.ts";
import { withPagesJoined } from "./pages.ts";
import { readPapers } from "./read-paper.ts";

export interface MarkOptions extends ReadOptions {
  /** The puzzles that were set, as a file of any kind or as text. `sheet` and `range` do not apply to it. */
  readonly against?: Content;
  /** The most searching to do for one puzzle, as for `solve`. */
  readonly budget?: number;
  /** Told after each file. */
  readonly onProgress?: (done: number, total: number) => void;
}

interface Setting {
  readonly options: ReadOptions;
  readonly work: Budget;
  readonly homework?: Homework;
  /** The shapes of its puzzles that a text may not show. */
  readonly shapes: readonly ParseOptions[];
  /** The sets of a class key that have been answered, by name. */
  readonly present: Set<string | undefined>;
}

function shapesOf(homework: Homework | undefined): ParseOptions[] {
  const shapes = (homework?.sets ?? [])
    .flatMap(({ questions }) => questions.filter(({ puzzle }) => puzzle.rules !== "classic"))
    .map(({ puzzle }) => shapeOf(puzzle.rules))
    .map(({ size, notation }) => ({ size, notation }));
  return [...new Map(shapes.map((shape) => [JSON.stringify(shape), shape])).values()];
}

/** Nobody, if the file is a table of marks. */
async function markFile(handIn: HandIn, fileName: string, setting: Setting): Promise<PupilMarks[]> {
  const { options, work, homework, shapes, present } = setting;
  const file = handIn.name;
  try {
    const papers = await readPapers(await bytesHandedIn(handIn), options, shapes);
    return papers.map((paper) => {
      const set = homework && setFor(paper, fileName, homework);
      const matches = set && matchPaper(paper, set.questions, homework);
      if ((matches ?? paper.grids).length === 0) throw new ShuduError(problem("no-puzzle", undefined));
      present.add(set?.name);
      const answers = matches ? markMatches(matches, set.questions, work) : markAlone(paper, work);
      const pupil = { name: paper.name || set?.name || fileName, ...(paper.class && { class: paper.class }), file };
      return withTotals(pupil, answers, set ? set.questions.length : answers.length);
    });
  } catch (error) {
    if (!(error instanceof ShuduError)) throw error;
    const { code, at, message, details } = error;
    const set = homework?.sets.find(({ name }) => name === undefined || fileNameOf(name) === fileName);
    present.add(set?.name);
    const answers = [unread(at ?? file, { code, ...(at && { at }), message, details }, "missing")];
    return [withTotals({ name: set?.name ?? fileName, file }, answers, set?.questions.length ?? 0)];
  }
}

/**
 * Marks the files that a class has handed in: workbooks, text and photos. With `against`, each grid is matched to the
 * puzzle that it answers, wherever it stands. Without, it is marked by what its file tells of its givens, or else by the
 * rules alone. A file that cannot be read gets an answer with an `error`, and the others are marked all the same.
 *
 * @throws ShuduError if the options make no sense, or if `against` has no puzzle that can be read.
 */
export async function markFiles(files: readonly HandIn[], options: MarkOptions = {}): Promise<ClassMarks> {
  const { against, budget = DEFAULT_SEARCH_BUDGET, onProgress = () => {}, ...asked } = optionsObject(options);
  const reading = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  // A fault in the options must not pass for one in every file.
  for (const check of [readOptions, shapeAskedFor, rulesAddedBy]) check(reading);
  ofType("onProgress", onProgress, "function");
  const paths = listOf("files", files).map((file) => ofType("name", objectOf("file", file).name, "string"));
  const work = { left: wholeNumber("budget", budget, 0) };
  const { size, boxes, notation, rules } = asked;
  const homework =
    against === undefined
      ? undefined
      : await readHomework(await contentBytes(against), { size, boxes, notation, rules }, work);
  const setting = {
    options: reading,
    work,
    homework,
    shapes: shapesOf(homework),
    present: new Set<string | undefined>(),
  };
  const names = pupilNames(paths);
  const papers: PupilMarks[] = [];
  const skipped: string[] = [];
  for (const [index, file] of files.entries()) {
    const marked = isByproduct(file.name) ? [] : await markFile(file, names[index], setting);
    if (marked.length === 0) skipped.push(file.name);
    papers.push(...marked);
    onProgress(index + 1, files.length);
  }
  const ofFiles = new Set(names);
  const pupils = homework
    ? withPagesJoined(papers, ({ name }) => !ofFiles.has(name) || setting.present.has(name))
    : papers;
  // Whoever marks one file is not asking after the rest of the class.
  for (const { name, questions } of pupils.length > 1 ? (homework?.sets ?? []) : []) {
    if (name && !setting.present.has(name)) pupils.push(withTotals({ name }, questions.map(missing), questions.length));
  }
  const numbered = homework?.sets.flatMap(({ questions }) => questions) ?? pupils.flatMap(({ answers }) => answers);
  const numbers = [...new Set(numbered.flatMap(({ number }) => number ?? []))].sort((a, b) => a - b);
  return { numbers, pupils, skipped, faults: homework?.faults ?? [] };
}

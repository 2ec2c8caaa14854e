/** Carries out `worksheet` and `book`: gathers the recipe, has the library make the files, and writes them all or none. */
import { basename, dirname, extname, join } from "node:path";
import { checkPrintable, makeBookWith } from "../api/command-publishing.ts";
import {
  type Book,
  makeWorksheets,
  type PublishOptions,
  publish,
  type Recipe,
  type Worksheets,
} from "../api/publishing.ts";
import { describeLeftOut, describeProblem } from "../api/text.ts";
import { PAGE_LAYOUT } from "./arguments/options.ts";
import type { Request } from "./arguments/request.ts";
import { extensionsOf } from "./arguments/target.ts";
import { now } from "./common/clock.ts";
import { Failure } from "./common/failure.ts";
import { PUBLISHING_WORDS } from "./common/publishing-words.ts";
import { say, warn } from "./common/terminal.ts";
import { COMMAND_WORDS } from "./common/words.ts";
import { type Order, orderOf } from "./input/recipe.ts";
import { printInBestFont } from "./output/documents/printed.ts";
import { checkFileSet, type FileSetPlan, writeFileSet } from "./output/file-set.ts";
import { ProgressLine } from "./output/progress-line.ts";
import { generateOnThreads } from "./threads/generate.ts";

type Kind = Recipe["recipe"];

const EXAMPLES: Record<Kind, string> = { worksheet: "week.pdf", book: "book.pdf" };

/** What is written. The first of the `outputs` is what `-o` names, and any others are keys. */
interface Delivery extends FileSetPlan {
  readonly outputs: readonly PublishOptions[];
}

function deliveryOf(kind: Kind, { options }: Request, { recipe, paths }: Order): Delivery {
  const { output, grids, dpi, font } = options;
  if (!output || output === "-")
    throw new Failure((_, lang) => PUBLISHING_WORDS[lang].needsOutput(kind, EXAMPLES[kind]));
  const extension = extname(output).toLowerCase();
  const known = extensionsOf(kind);
  if (grids && known.includes(extension)) throw new Failure((_, lang) => PUBLISHING_WORDS[lang].gridsOutput);
  if (!grids && !known.includes(extension)) {
    throw new Failure((words, lang) =>
      extension
        ? words.badExtension(kind, extension, known.join(", "))
        : PUBLISHING_WORDS[lang].needsOutput(kind, EXAMPLES[kind]),
    );
  }
  if (dpi && grids !== "png") throw new Failure((words) => words.needsOption("--dpi", "--grids png"));
  if (font && extension !== ".pdf") throw new Failure((words) => words.needsOption("--font", "-o FILE.pdf"));
  const unused =
    PAGE_LAYOUT.find((name) => name !== "large-print" && options[name]) ??
    (!/^(?:a4|letter)$/.test(options.paper ?? "a4") && `paper ${options.paper}`);
  if (unused && extension === ".xlsx")
    throw new Failure((words) => words.needsOption(`--${unused}`, "-o FILE.pdf|.html"));

  const zip = extension === ".zip";
  const format = grids ?? (extension.slice(1).replace("jsonl", "json") as PublishOptions["format"]);
  const name = basename(output, grids && !zip ? "" : extname(output));
  const isFolder = grids ? !zip : format === "xlsx" && "pupils" in recipe;
  // A sheet on paper is marked against the workbook too, from photos.
  const hasKey = kind === "worksheet" && recipe.answers !== false && !grids && format !== "json";
  const keys = hasKey ? [...new Set([format, "xlsx" as const])] : [];
  return {
    outputs: [{ name, format, zip, dpi }, ...keys.map((each) => ({ name, format: each, key: true }))],
    named: isFolder ? join(dirname(output), name) : output,
    isFolder,
    beside: keys.map((each) => join(dirname(output), `${name}-key.${each}`)),
    inputs: paths,
    overwrite: options.overwrite === true,
  };
}

/** The texts of the user's that a PDF must be able to show. */
function textsOf(recipe: Recipe): (string | undefined)[] {
  const own =
    recipe.recipe === "book"
      ? recipe.sections.flatMap(({ title, note }) => [title, note])
      : typeof recipe.pupils === "object"
        ? recipe.pupils
        : [];
  return [recipe.title, recipe.subtitle, recipe.author, recipe.class, recipe.date, ...own];
}

/** Shows the progress of one stage of the work. */
async function inStage<Result>(
  { options, lang }: Request,
  work: (onProgress: (done: number, total: number) => void) => Result,
): Promise<Awaited<Result>> {
  const line = new ProgressLine(COMMAND_WORDS[lang], undefined, options.quiet === true);
  try {
    return await work((done, total) => line.reach(done, total));
  } finally {
    line.clear();
  }
}

function summaryOf(made: Book | Worksheets, { lang }: Request, elapsed: number): string {
  const words = PUBLISHING_WORDS[lang];
  if ("sheets" in made) return words.sheets(made.sheets.length, made.sheets[0].puzzles.length, elapsed);
  return words.book(made.sections.flatMap(({ puzzles }) => puzzles).length, made.sections.length, elapsed);
}

function deliveryLines({ named, isFolder, beside }: Delivery, count: number, { lang }: Request): string[] {
  const words = PUBLISHING_WORDS[lang];
  const lines = [isFolder ? words.wroteFolder(count, named) : COMMAND_WORDS[lang].wrote(named)];
  const forMarking = beside.at(-1);
  return forMarking
    ? [...lines, words.wroteKey(beside), words.marking(isFolder ? join(named, "*.xlsx") : "FILE...", forMarking)]
    : lines;
}

/** Gives the exit status, which is 1 if one of the user's puzzles was not fit for the book. */
export async function runPublishing(kind: Kind, request: Request): Promise<number> {
  const started = now();
  const { options, lang } = request;
  const order = await orderOf(kind, request);
  const { recipe, files } = order;
  const delivery = deliveryOf(kind, request, order);
  const { outputs, named, isFolder, beside } = delivery;
  // With a seed, a key that is there may turn out to be the very same.
  checkFileSet(recipe.seed === undefined ? delivery : { ...delivery, beside: [] });
  if (outputs[0].format === "pdf") await printInBestFont(request, ({ font }) => checkPrintable(textsOf(recipe), font));

  const made = await inStage(request, (onProgress) =>
    recipe.recipe === "book"
      ? makeBookWith((asked) => generateOnThreads(request, asked), recipe, { files, onProgress })
      : makeWorksheets(recipe, { onProgress }),
  );
  const leftOut = "leftOut" in made ? made.leftOut : [];
  const warnings = new Set(leftOut.map((each) => describeLeftOut(each, { lang })));
  const published = [];
  for (const output of outputs) {
    published.push(
      await inStage(request, (onProgress) => {
        const settings: PublishOptions = {
          ...output,
          onProgress,
          onWarning: (problem) => warnings.add(describeProblem(problem, { lang })),
        };
        return output.format === "pdf"
          ? printInBestFont(request, (fonts) => publish(made, { ...settings, ...fonts }))
          : publish(made, {
              ...settings,
              onStandIns: ({ length }) => warnings.add(COMMAND_WORDS[lang].standIns(length)),
            });
      }),
    );
  }

  const [main, ...keys] = published;
  const replaced = writeFileSet(
    [
      ...main.map(({ name, bytes }) => ({ path: isFolder ? join(named, basename(name)) : named, bytes })),
      ...keys.map(([{ bytes }], index) => ({ path: beside[index], bytes })),
    ],
    delivery,
  ).filter((path) => path !== named);
  const words = PUBLISHING_WORDS[lang];
  warn([...warnings]);
  const isSeeded = recipe.recipe === "worksheet" || recipe.sections.some((section) => !section.files);
  say([
    ...(isSeeded && recipe.seed === undefined ? [words.seed(made.recipe.seed)] : []),
    ...(options.quiet
      ? []
      : [summaryOf(made, request, now() - started), ...deliveryLines(delivery, main.length, request)]),
    ...(replaced.length > 0 ? [words.replaced(replaced)] : []),
  ]);
  return leftOut.every(({ reason }) => reason === "twin") ? 0 : 1;
}

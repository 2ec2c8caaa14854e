import { type Rating, rate, type Unsettled } from "../../api/index.ts";
import { describeVerdict, levelName, techniqueName } from "../../api/text.ts";
import { COMMAND_WORDS } from "../common/words.ts";
import { type Command, type OnStep, oneByOne, running, SLOW_PACE, type Task } from "./command.ts";
import { gridView } from "./grid-view.ts";

type Result = Rating | Unsettled;
type Rated = Extract<Result, { status: "unique" }>;

/** A column that only a puzzle with one solution has. */
function ifRated(field: (result: Rated) => string | undefined): (result: Result) => string | undefined {
  return (result) => (result.status === "unique" ? field(result) : undefined);
}

/** As with a count, `+` says that the work was cut short, and that this is a lower bound. */
function atLeast(value: string, { stopped }: Rated): string {
  return stopped ? `${value}+` : value;
}

/** Only a classic puzzle has a rating. */
function ratingOf(result: Rated): string | undefined {
  return result.rules ? undefined : result.rating.toFixed(1);
}

export function command({ options, lang, colour, search }: Task, onStep: OnStep): Command<Result> {
  const words = COMMAND_WORDS[lang];
  const sentences = (result: Result): string[] => {
    if (result.status !== "unique") return describeVerdict(result, { lang });
    const { hardest, pearl, diamond, stopped } = result;
    const stop = stopped === "budget" ? [words.outOfBudget] : stopped ? [words.beyondLogic] : [];
    if (hardest === undefined) return stopped ? stop : [words.full];
    const [rating, level, technique] = [
      ratingOf(result),
      levelName(result.level, { lang }),
      techniqueName(hardest, { lang }),
    ];
    if (!rating) return [words.levelled(level, technique), ...stop];
    const opening = pearl && diamond && !stopped ? [words.opening(rating, pearl.toFixed(1), diamond.toFixed(1))] : [];
    return [words.rated(rating, level, technique), ...opening, ...stop];
  };
  return {
    ...running<Result>({
      answer: oneByOne(
        (puzzle, onProgress) => rate(puzzle, { budget: options.budget, searchBudget: search.budget, onProgress }),
        onStep,
      ),
      columns: {
        status: ({ status }) => status,
        rating: ifRated((result) => ratingOf(result)?.concat(atLeast("", result))),
        level: ifRated(({ level }) => level),
        hardest: ifRated(({ hardest }) => hardest),
        pearl: ifRated(({ pearl }) => pearl?.toFixed(1)),
        diamond: ifRated(({ diamond }) => diamond?.toFixed(1)),
      },
    }),
    pace: SLOW_PACE,
    line: (result) => (result.status === "unique" ? atLeast(ratingOf(result) ?? result.level, result) : result.status),
    grid: (result, puzzle) => [gridView(puzzle, { colour, lang, withClues: true }), sentences(result).join("\n")],
  };
}

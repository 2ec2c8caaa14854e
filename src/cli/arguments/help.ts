import { LAYOUTS } from "../../api/command.ts";
import { type Language, TECHNIQUES, VARIANT_NAMES } from "../../api/index.ts";
import { HELP_WORDS } from "./help-words.ts";
import { COMMAND_OPTIONS, COMMANDS, type CommandName, isPublishing, type OptionName, optionSpec } from "./options.ts";
import { extensionsOf } from "./target.ts";

const WIDTH = 80;

const EXAMPLES: Record<CommandName, readonly string[]> = {
  solve: ["sudoku.xlsx -o solved.xlsx", "puzzles.txt --format line", "sudoku.xlsx --method classic --trace"],
  count: ["puzzle.txt", "puzzle.txt --list --limit 10"],
  hint: ["puzzle.txt --progress mine.txt --detail nudge", "pencil-marks.txt --all"],
  explain: ["puzzle.txt -o path.html", "puzzle.txt --techniques hidden-single,naked-single"],
  rate: ["puzzles.csv -o rated.csv", "puzzles.txt --layout annotated -o rated.txt"],
  generate: [
    "--count 12 --level medium -o week.pdf",
    "--needs x-wing --seed 2027-01-01",
    "--size 6 --level easy",
    "--pattern heart.txt --level medium -o heart.pdf",
    "--rules killer,diagonal --level hard -o killer.pdf",
  ],
  convert: [
    "puzzles.sdm -o book.pdf --per-page 6",
    "sudoku.xlsx --format line",
    "puzzles.txt --distinct --layout annotated -o distinct.txt.gz",
    "puzzles.csv --level hard --disguise --seed 2027 -o hard.csv",
  ],
  inspect: ["puzzle.txt", "puzzles.txt --summary", "puzzles.txt --format json"],
  neighbors: [
    "puzzle.txt",
    "puzzles.txt --remove 2 --add 1 --minimal --distinct",
    "puzzle.txt --remove 2 --same-cells",
  ],
  check: [
    "class/*.xlsx --against homework.xlsx -o marks.xlsx",
    "class --against homework.xlsx --marked returned",
    "answer.jpg",
  ],
  worksheet: [
    "-o week.pdf",
    "--size 6 --from 5 --to medium --pupils 30 -o class.xlsx",
    "--technique naked-single --large-print -o practice.pdf",
  ],
  book: [
    "--count 300 --level easy-extreme --paper 6x9 -o book.pdf",
    '--sections "20 6x6 easy; 60 medium; 20 killer hard" -o mixed.pdf',
    "book.yaml -o book.pdf",
    "book.yaml --grids png -o grids",
  ],
  serve: ["--port 8080"],
};

/** A Chinese character takes two columns. */
function columns(text: string): number {
  return text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0);
}

/** Breaks after spaces and Chinese punctuation; later lines start in column `indent`, where the first is taken to start. */
function wrap(text: string, indent = 0): string {
  const lines: string[] = [];
  for (const word of text.split(/(?<=[ ，、；：])/)) {
    const longer = lines.at(-1) + word;
    if (lines.length > 0 && indent + columns(longer.trimEnd()) <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd()).join(`\n${" ".repeat(indent)}`);
}

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length)) + 4;
  return rows.map(([name, text]) => `  ${name}`.padEnd(width) + wrap(text, width)).join("\n");
}

function flag(name: OptionName): string {
  const { short, value } = optionSpec(name);
  return `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`;
}

function page(...sections: readonly (string | false)[]): string {
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

export function generalHelp(lang: Language): string {
  const words = HELP_WORDS[lang];
  const shown = ["solve", "hint", "generate"] as const;
  return page(
    words.about,
    `${words.usage}: shudu [COMMAND] [INPUT...] [OPTIONS]`,
    `${words.commandsTitle}:\n${table(COMMANDS.map((name) => [name, words.commands[name]]))}`,
    wrap(words.input),
    `${words.optionsTitle}:\n${table((["output", "format", "size", "lang", "version"] as const).map((name) => [flag(name), words.options[name]]))}`,
    `${words.examplesTitle}:\n${shown.map((name) => `  shudu ${name} ${EXAMPLES[name][0]}`).join("\n")}`,
    wrap(words.exit),
    wrap(words.more),
  );
}

export function commandHelp(command: CommandName, lang: Language): string {
  const words = HELP_WORDS[lang];
  const options: readonly OptionName[] = COMMAND_OPTIONS[command];
  const reads = options.includes("sheet") && command !== "generate";
  const own = isPublishing(command) ? words.publishing[command] : undefined;
  const meanings: Partial<Record<OptionName, string>> = {
    ...((own || command === "generate") && { rules: words.variants(VARIANT_NAMES.join(", ")) }),
    ...own?.options,
    ...(command === "generate" && { budget: words.generatingBudget }),
    ...(command === "rate" && { layout: words.ratedLayout }),
    ...(command === "convert" && words.converting.options),
  };
  const meaningOf = (name: OptionName): string => meanings[name] ?? words.options[name];
  return page(
    `${words.usage}: shudu ${command} ${own?.operands ?? (reads ? "[INPUT...] " : "")}[OPTIONS]`,
    wrap(words.commands[command]),
    reads && wrap(words.input),
    command === "convert" && wrap(words.converting.order),
    own !== undefined && wrap(own.input),
    `${words.optionsTitle}:\n${table(options.map((name) => [flag(name), meaningOf(name)]))}`,
    options.includes("output") && wrap(words.writes(extensionsOf(command).join(", "))),
    options.includes("layout") && command !== "rate" && `${words.layoutsTitle}:\n  ${wrap(LAYOUTS.join(", "), 2)}`,
    options.some((name) => name.startsWith("technique")) &&
      `${words.techniquesTitle}:\n  ${wrap(TECHNIQUES.join(", "), 2)}`,
    `${words.examplesTitle}:\n${EXAMPLES[command].map((example) => `  shudu ${command} ${example}`).join("\n")}`,
  );
}

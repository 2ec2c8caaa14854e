import {
  type Cell,
  candidatesOf,
  conflictsOf,
  emptyPuzzle,
  type GenerateOptions,
  type PuzzleInput,
  positionOf,
  rowsOf,
  ShuduError,
} from "shudu";
import { explain, generate, rate } from "shudu/async";
import { boardSvg } from "shudu/draw";
import { describeProblem, levelName } from "shudu/text";

const query = new URLSearchParams(location.search);
const lang = (query.get("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en";
const say = (en: string, zh: string): string => (lang === "zh" ? zh : en);
const byId = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
const dark = matchMedia("(prefers-color-scheme: dark)");

const KINDS: [string, GenerateOptions][] = [
  [say("Easy", "简单"), { level: "easy" }],
  [say("Killer 6×6", "6×6 杀手数独"), { size: 6, rules: "killer" }],
  [say("17 clues (slow)", "17 个提示数（很慢）"), { clues: { max: 17 }, budget: Number.POSITIVE_INFINITY }],
];

let puzzle: PuzzleInput = emptyPuzzle();
let rows = rowsOf(puzzle);
let selected: Cell = { row: 1, column: 1 };
let working = new AbortController();

function draw(): void {
  const position = positionOf(puzzle, rows);
  byId("board").innerHTML = boardSvg(position, {
    marks: byId("marks").checked ? candidatesOf(position) : undefined,
    highlights: [selected],
    conflicts: true,
    theme: dark.matches ? "dark" : "light",
    lang,
  });
}

function tell(text: string): void {
  byId("status").textContent = text;
}

function play(next: PuzzleInput): void {
  [puzzle, rows, selected] = [next, rowsOf(next), { row: 1, column: 1 }];
  const key = (digit: number): HTMLElement =>
    Object.assign(document.createElement("button"), { textContent: digit || "⌫", onclick: () => enter(digit) });
  byId("keys").replaceChildren(...rows.map((_, index) => key(index + 1)), key(0));
  draw();
}

function enter(digit: number): void {
  const [row, column] = [selected.row - 1, selected.column - 1];
  if (rowsOf(puzzle)[row][column] !== 0 || digit > rows.length) return;
  working.abort();
  rows[row][column] = digit;
  draw();
  const { length } = conflictsOf(positionOf(puzzle, rows));
  if (length > 0) tell(say(`Digits in conflict: ${length}.`, `有 ${length} 个数字冲突。`));
  else tell(rows.flat().includes(0) ? "" : say("Solved!", "完成！"));
}

/** Does long work in place of any that is under way, and shows how it ends. The page stays alive meanwhile. */
async function inBackground(work: (signal: AbortSignal) => Promise<string>): Promise<void> {
  working.abort();
  working = new AbortController();
  const { signal } = working;
  tell(say("Working…", "正在计算…"));
  try {
    tell(await work(signal));
  } catch (error) {
    if (!signal.aborted) tell(error instanceof ShuduError ? describeProblem(error, { lang }) : String(error));
  }
}

async function newGame(signal: AbortSignal): Promise<string> {
  const [, options] = KINDS[Number(byId("kind").value)];
  const { puzzles } = await generate({ ...options, seed: query.get("seed") ?? undefined, signal });
  play(puzzles[0]);
  const rating = await rate(puzzle, { signal });
  return rating.status === "unique" ? levelName(rating.level, { lang }) : "";
}

async function nextStep(signal: AbortSignal): Promise<string> {
  const { steps, mistakes = [] } = await explain(positionOf(puzzle, rows), { lang, signal });
  const needed = steps.slice(0, steps.findIndex(({ place }) => place.length > 0) + 1);
  selected = mistakes[0] ?? needed.at(-1)?.place[0] ?? selected;
  draw();
  return mistakes.length > 0
    ? say("This digit is wrong.", "这个数字填错了。")
    : needed.map(({ text }) => text).join(" ");
}

function stop(): void {
  working.abort();
  tell(say("Stopped.", "已停止。"));
}

document.documentElement.lang = lang;
byId("kind").append(...KINDS.map(([name], index) => new Option(name, String(index))));
byId("kind").ariaLabel = say("Kind of puzzle", "题型");
byId("candidates").textContent = say("Candidates", "候选数");
Object.assign(byId("start"), { textContent: say("New", "新题"), onclick: () => inBackground(newGame) });
Object.assign(byId("hint"), { textContent: say("Hint", "提示"), onclick: () => inBackground(nextStep) });
Object.assign(byId("stop"), { textContent: say("Stop", "停止"), onclick: stop });
byId("marks").onchange = draw;
dark.onchange = draw;

byId("board").onclick = ({ target }) => {
  const { row, column } = (target as SVGElement).dataset;
  if (row) selected = { row: Number(row), column: Number(column) };
  draw();
};

const MOVES: Record<string, number[]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
document.onkeydown = (event) => {
  if (/^(\d|Backspace|Delete)$/.test(event.key)) enter(Number(event.key) || 0);
  if (!MOVES[event.key] || event.target === byId("kind")) return;
  event.preventDefault();
  const [down, right] = MOVES[event.key];
  const wrapped = (place: number): number => ((place + rows.length - 1) % rows.length) + 1;
  selected = { row: wrapped(selected.row + down), column: wrapped(selected.column + right) };
  draw();
};

play(puzzle);
inBackground(newGame);

/** Programs that must compile against the installed package. Each expected error shows that a type is not `any`. */

const CALLS = `
  const verdict: library.Verdict = library.solve("");
  const rows: number[][] = library.rowsOf(verdict);
  const svg: string = draw.boardSvg(library.positionOf(verdict, rows), { marks: library.candidatesOf(rows) });
  const refusal = (error: unknown): library.ErrorCode | false => error instanceof library.ShuduError && error.code;
  // @ts-expect-error
  library.solve(1);

  const { signal } = new AbortController();
  const made: Promise<library.Generation> = inWorker.generate({ level: "easy", signal, onProgress: (made) => made.toFixed() });
  const named: Promise<library.Generation> = inWorker.generate({ level: "简单" });
  const plain: Promise<library.Generation> = inWorker.generate();
  const rated: Promise<library.Rating> = inWorker.rate(rows, { signal });
  const solved: Promise<library.Verdict>[] = [inWorker.solve(rows), inWorker.solve(rows, { signal })];
  // @ts-expect-error: with a budget, the status may be unknown.
  const bounded: Promise<library.Verdict> = inWorker.solve(rows, { budget: 1, signal });
  // @ts-expect-error
  inWorker.explain(rows, { signal: true });
  // @ts-expect-error
  inWorker.explain(rows, { language: "zh" });
`;

const ENTRIES = { library: "shudu", draw: "shudu/draw", inWorker: "shudu/async" };
const program = (line) => [...Object.entries(ENTRIES).map(line), CALLS].join("\n");

export const TYPED_PROGRAMS = {
  "typed.cts": program(([name, entry]) => `import ${name} = require("${entry}");`),
  "typed.mts": program(([name, entry]) => `import * as ${name} from "${entry}";`),
};

// Writes the puzzle of a day, such as `node daily.cjs 2030-01-01`, to daily.svg. A server stays responsive meanwhile.
const { writeFileSync } = require("node:fs");
const { rowsOf } = require("shudu");
const { generate } = require("shudu/async");
const { boardSvg } = require("shudu/draw");

const day = process.argv[2] ?? new Date().toISOString().slice(0, 10);

generate({ seed: day, level: "hard", signal: AbortSignal.timeout(60_000) }).then(({ puzzles: [puzzle] }) => {
  writeFileSync("daily.svg", boardSvg(puzzle, { title: day }));
  console.log(JSON.stringify(rowsOf(puzzle)));
});

/** Compiles the solvers of classic puzzles, and the search for their canonical forms. */
import { embedAssembly } from "./assembly.ts";

/**
 * Everything is inlined except the functions named. Each is called often enough for an engine to optimise it early, and is
 * small enough to compile quickly and to stay in the processor's cache of decoded instructions.
 */
function inlinedBut(names: string[]): string[] {
  return [
    ...names.map((name) => `--no-inline=*/${name}`),
    "--always-inline-max-function-size 100000 --inline-functions-with-loops",
    // Lets a constant below 1024 that is added to an address become the offset of the load or store itself.
    "--low-memory-unused",
    "-O3 -O3",
  ];
}

const KERNEL_FUNCTIONS = [
  "refill",
  "startPuzzles",
  "wordsToSlices",
  "slicesToWords",
  "transposeBits",
  "propagate",
  "sweep",
  "review",
  "placeNakedSingles",
  "clearFullTriads",
  "markFewest",
  "scoreBoxes",
  "keepLeaders",
  "chooseCells",
  "recordSolutions",
  "guess",
];

const LONE_FUNCTIONS = [
  "propagate",
  "examine",
  "quickGuess",
  "carefulGuess",
  "housesHaveRoom",
  "displace",
  "readPuzzle",
];

const CANONICAL_FUNCTIONS = ["canonicalize", "branchFullGrid", "writeRows", "chooseRow", "followBranch", "listMoves"];

embedAssembly("src/solve/kernel", "KERNEL_BYTES", inlinedBut(KERNEL_FUNCTIONS));
embedAssembly("src/solve/lone", "LONE_BYTES", inlinedBut(LONE_FUNCTIONS));
embedAssembly("src/generate/canonical", "CANONICAL_BYTES", inlinedBut(CANONICAL_FUNCTIONS));

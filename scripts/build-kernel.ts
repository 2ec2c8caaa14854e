/** Compiles the kernel. */
import { embedAssembly } from "./assembly.ts";

/**
 * Everything is inlined except these. Each is called often enough for an engine to optimise it early, and is small enough
 * to compile quickly and to stay in the processor's cache of decoded instructions.
 */
const NOT_INLINED = [
  "narrowBands",
  "narrowStacks",
  "transposeBytes",
  "nodesToSlices",
  "slicesToNodes",
  "propagate",
  "sweep",
  "turn",
  "fill",
  "refill",
  "recordSolution",
  "guess",
];

const OPTIMIZE = [
  ...NOT_INLINED.map((name) => `--no-inline=*/${name}`),
  "--always-inline-max-function-size 100000 --inline-functions-with-loops",
  // Lets a constant below 1024 that is added to an address become the offset of the load or store itself.
  "--low-memory-unused",
  "-O3 -O3",
];

embedAssembly("src/solve/kernel", "KERNEL_BYTES", OPTIMIZE);

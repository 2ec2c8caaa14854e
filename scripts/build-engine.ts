/** Compiles the engine for variants. */
import { embedAssembly } from "./assembly.ts";

/** The engine keeps no lengths with its arrays, so there is nothing to check an index against. */
const COMPILE = ["--uncheckedBehavior always --use abort= --memoryBase 1024"];

const OPTIMIZE = [
  // Lets a constant below 1024 that is added to an address become the offset of the load or store itself.
  "--low-memory-unused",
  "-O3 -O3",
];

embedAssembly("src/solve/variant", "ENGINE_BYTES", OPTIMIZE, COMPILE);

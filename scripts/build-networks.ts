/** Embeds the networks that read a picture's cells, and the code that runs them, so that there is no file to find. */
import { readFileSync, writeFileSync } from "node:fs";
import { compileAssembly } from "./assembly.ts";

const FOLDER = "src/pictures/cells";

const weights = (name: string): string => `${name}: "${readFileSync(`${FOLDER}/weights/${name}.bin`, "base64")}"`;

writeFileSync(
  `${FOLDER}/network/bytes.generated.ts`,
  `// Written by scripts/build-networks.ts.
export const CONVOLVE_BASE64: string = "${compileAssembly(`${FOLDER}/network/assembly/index.ts`, ["-O3"]).toString("base64")}";
export const WEIGHTS_BASE64 = { ${weights("symbols")}, ${weights("marks")} };
`,
);

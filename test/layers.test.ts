import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const LIBRARY = ["core", "rules", "solve", "logic", "generate", "formats", "text", "draw", "pictures"];
const MAY_IMPORT = {
  core: [],
  rules: ["core"],
  solve: ["core", "rules"],
  logic: ["core", "rules"],
  generate: ["core", "rules", "solve", "logic"],
  formats: ["core"],
  text: ["core", "rules"],
  draw: ["core"],
  pictures: ["core"],
  jobs: LIBRARY,
  api: [...LIBRARY, "jobs"],
  cli: ["api"],
  web: ["api"],
};

const imports = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, "utf8").matchAll(/(?:from |import ?\(?)"([^"]+)"/g)].map(([, name]) => ({
      file,
      name,
      layer: file.split("/")[0],
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : undefined,
    })),
  );

test("imports run one way", () => {
  expect(imports.length).toBeGreaterThan(10);
  const wrong = imports.filter(
    ({ layer, target }) => target && ![layer, ...MAY_IMPORT[layer]].includes(target.split("/")[0]),
  );
  expect(wrong).toEqual([]);
});

test("only the command uses Node", () => {
  expect(imports.filter(({ layer, name }) => name.startsWith("node:") && layer !== "cli")).toEqual([]);
});

test("the page uses only the public entries", () => {
  const used = imports.filter(({ layer, target }) => layer === "web" && target?.startsWith("api/"));
  expect(new Set(used.map(({ target }) => target))).toEqual(
    new Set(["api/index.ts", "api/files.ts", "api/text.ts", "api/draw.ts", "api/pictures.ts", "api/publishing.ts"]),
  );
});

test("only the parts that serve 9x9 alone use its constants", () => {
  const NINE_BY_NINE = /^(?:solve\/(?:kernel|bitboard)|logic\/rate|(?:formats|generate)\/nine-by-nine)\//;
  const users = imports.filter(({ target }) => target === "core/nine-by-nine.ts").map(({ file }) => file);
  expect(users.length).toBeGreaterThan(0);
  expect(users.filter((file) => !NINE_BY_NINE.test(file))).toEqual([]);
});

test("the tuned readers are reached through their one door, and the byte path through its own folder", () => {
  const inside = (path) => path?.startsWith("formats/nine-by-nine/");
  const entered = imports.filter(({ file, target }) => inside(target) && !inside(file)).map(({ target }) => target);
  expect(new Set(entered.filter((target) => !target.includes("/clean-lines/")))).toEqual(
    new Set(["formats/nine-by-nine/index.ts"]),
  );
});

test("an entry only lists exports", () => {
  for (const file of readdirSync("src/api")) {
    const source = readFileSync(`src/api/${file}`, "utf8");
    expect(source.replace(/\/\*\*.*?\*\/|export (?:type )?\{[^}]*\} from "[^"]+";/gs, "").trim()).toBe("");
  }
});

test("the oracle and the checker of steps run no code of the source", () => {
  const files = [
    "oracle.ts",
    "arrangements.ts",
    ...readdirSync("test/support/checker").map((name) => `checker/${name}`),
  ];
  expect(
    files.filter((file) => /^import (?!type )[^;]*src\//m.test(readFileSync(`test/support/${file}`, "utf8"))),
  ).toEqual([]);
});

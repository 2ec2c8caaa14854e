import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { testGame } from "./package/game.ts";
import { copyOfProject, install, pack, run, SLOW, tool } from "./package/install.ts";
import { TYPED_PROGRAMS } from "./package/types.ts";
import { EASY, EASY_SOLUTION } from "./support/puzzles.ts";

const MOST_BYTES = 15_000_000;
/** The usual size of a disk's block. A file or folder takes a whole number of them. */
const BLOCK = 4096;

const ENTRIES = Object.entries(JSON.parse(readFileSync("package.json", "utf8")).exports)
  .filter(([, to]) => to.types)
  .map(([entry]) => `shudu${entry.slice(1)}`);

const FILES = {
  ...TYPED_PROGRAMS,
  "photo.jpg": readFileSync("examples/photo.jpg"),
  "sheets.yaml": "recipe: worksheet\nversion: 1\n",
  "use.mjs": `
    import { readFileSync } from "node:fs";
    import { solve } from "shudu";
    import { printSvg } from "shudu/draw";
    import { printPdf, readPuzzles } from "shudu/files";
    import { readRecipe } from "shudu/publishing";
    import { describeVerdict } from "shudu/text";
    const puzzleIn = async (file) => (await readPuzzles(readFileSync(file))).records[0].puzzle;
    const puzzle = await puzzleIn("node_modules/shudu/examples/sudoku.xlsx");
    console.log(describeVerdict(solve(puzzle))[0], printSvg([puzzle]).includes("<svg"), (await printPdf([puzzle], { title: "数独饕餮" })).length > 0);
    console.log((await puzzleIn("photo.jpg")).givens, (await readRecipe(readFileSync("sheets.yaml", "utf8"))).recipe);`,
  "require.cjs": `
    for (const entry of ${JSON.stringify(ENTRIES)}) {
      try {
        const required = require(entry);
        import(entry).then((imported) => console.log(Object.keys(imported).every((name) => imported[name] === required[name])));
      } catch (error) {
        console.log(error.code, /20\\.19.*import\\(.*Jest.*升级/s.test(error.message));
      }
    }`,
};

function expectToWork({ cwd, path }) {
  const shudu = (...args) => run(cwd, path("node_modules/.bin/shudu"), ...args);
  expect(shudu(EASY, "--format", "line", "-o", "solved.xlsx")).toBe(`${EASY_SOLUTION}\n`);
  expect(shudu("convert", "solved.xlsx", "--format", "line")).toBe(`${EASY_SOLUTION}\n`);
  expect(shudu("convert", "photo.jpg", "--format", "line")).toBe(`${EASY}\n`);
  shudu("generate", "--title", "数独饕餮", "-o", "title.pdf");
  expect(readFileSync(path("title.pdf"), "latin1")).toContain("NotoSansSC");
  shudu("worksheet", "sheets.yaml", "-o", "sheets.pdf");
  expect(readFileSync(path("sheets.pdf"), "latin1")).toMatch(/^%PDF/);
  expect(run(cwd, "node", "use.mjs")).toBe(`This puzzle has exactly one solution. true true\n${EASY} worksheet\n`);
  expect(readFileSync(path("node_modules/shudu/dist/web/index.html"), "utf8")).toContain("<script");
}

function expectToBeSmall({ path }) {
  const modules = path("node_modules");
  const sizes = readdirSync(modules, { recursive: true }).map((name) => lstatSync(join(modules, name)).size);
  expect(sizes.length).toBeGreaterThan(100);
  expect(sizes.reduce((sum, size) => sum + Math.ceil(size / BLOCK) * BLOCK, BLOCK)).toBeLessThan(MOST_BYTES);
}

describe.skipIf(!existsSync(".git"))("installed outside the checkout (needs a git checkout)", () => {
  let tarball;
  let project;

  beforeAll(() => {
    tarball = pack();
    project = install(tarball, FILES);
  }, SLOW);

  test("from a tarball", () => expectToWork(project), SLOW);

  test("it takes under 15 MB of a disk", () => expectToBeSmall(project));

  test("it has the licence of each package that is bundled into it", () => {
    const notices = readFileSync(project.path("node_modules/shudu/dist/NOTICES.txt"), "utf8");
    for (const name of ["@cantoo/pdf-lib", "@cantoo/fontkit", "restructure", "fflate", "saxes", "yaml", "preact"])
      expect(notices).toContain(`==== ${name} `);
    // These stand only in comments of the packages' sources, or beside their codecs.
    for (const holder of ["Mozilla Foundation", "Glyph & Cog", "2013 Google", "notmasteryet", "libjpeg-turbo"])
      expect(notices).toContain(holder);
    expect(notices).toContain("TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION");
  });

  test("an editor finds a description of each long call", () => {
    const types = readFileSync(project.path("node_modules/shudu/dist/types/jobs.async.long-calls.d.ts"), "utf8");
    expect(types.match(/\*\/\nexport declare const/g)).toHaveLength(types.match(/export declare const/g).length);
  });

  test("it serves every file that the page keeps for use offline, and those import no others", async () => {
    const server = spawn(process.execPath, [
      project.path("node_modules/shudu/dist/cli/shudu.js"),
      "serve",
      "--port",
      "0",
    ]);
    onTestFinished(() => server.kill());
    const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    const text = async (file) => {
      const response = await fetch(address + file);
      expect(response.status, file).toBe(200);
      return response.text();
    };
    const { files } = JSON.parse((await text("service-worker.js")).match(/BUILD = (.*);/)[1]);
    const imported = [];
    for (const file of files) imported.push(...((await text(file)).match(/(?<=["`]\.\/)[\w-]+\.js/g) ?? []));
    expect(imported).toContainEqual(expect.stringMatching(/^pdf-lib-/));
    expect(imported.filter((name) => name !== "service-worker.js" && !files.includes(`assets/${name}`))).toEqual([]);
  });

  test("no entry needs a package that the install lacks, even when it loads on demand", () => {
    const settings = { absWorkingDir: project.cwd, bundle: true, format: "esm", outdir: "all", write: false };
    const { metafile } = buildSync({ ...settings, entryPoints: [...ENTRIES, "shudu/worker"], metafile: true });
    expect(Object.keys(metafile.inputs).filter((path) => !path.includes("node_modules/shudu/"))).toEqual([]);
  });

  test.each([
    ["shudu/solver", "solver"],
    ["shudu", "index"],
  ])("`solve` from %s bundles as small as it does from the source", (entry, file) => {
    const sizeOf = (from, resolveDir) => {
      const stdin = { contents: `export { solve } from "${from}";`, resolveDir };
      return buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].contents
        .length;
    };
    // Short names are dealt out a little differently.
    expect(sizeOf(entry, project.cwd)).toBeLessThan(sizeOf(`./src/api/${file}.ts`, resolve(".")) + 100);
  });

  test(
    "the tarball's entries and types resolve as they are declared",
    () => {
      expect(run(".", tool("publint"), "--strict", tarball)).toContain("All good");
      // The worker is a script to run, with nothing to import.
      const types = run(".", tool("attw"), tarball, "--exclude-entrypoints", "worker", "--format", "ascii");
      expect(types).toContain("shudu/files");
    },
    SLOW,
  );

  test("`require` gives what `import` gives, or says why an older Node cannot", () => {
    expect(run(project.cwd, "node", "require.cjs")).toBe("true\n".repeat(ENTRIES.length));
    expect(run(project.cwd, "node", "--no-experimental-require-module", "require.cjs")).toBe(
      "ERR_REQUIRE_ESM true\n".repeat(ENTRIES.length),
    );
  });

  test.each(["node16", "nodenext"])("both kinds of module compile against it under %s", (module) => {
    const options = ["--noEmit", "--strict", "--module", module, "--target", "es2022"];
    expect(run(project.cwd, tool("tsc"), ...options, ...Object.keys(TYPED_PROGRAMS))).toBe("");
  });

  describe("the example app", () => testGame(() => tarball));

  test(
    "from a git URL",
    () => {
      const source = copyOfProject();
      const git = (...args) => run(source, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", ...args);
      git("init");
      git("add", ".");
      git("commit", "--no-gpg-sign", "--message", "Copy");
      const installed = install(`git+${pathToFileURL(source)}`, FILES);
      expectToWork(installed);
      expectToBeSmall(installed);
    },
    SLOW,
  );
});

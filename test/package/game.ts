/** The example app, built from the tarball in each way that docs/apps.md gives. */
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { generate, rowsOf } from "../../src/api/index.ts";
import { executablePath, FLAGS } from "../web/browser.ts";
import { install, run, SLOW, tool } from "./install.ts";

const EXAMPLE = "examples/game";
const SEED = "example";
const LOCAL = { host: "127.0.0.1", port: 0 };

const IMPORT_MAP = JSON.stringify({
  imports: { shudu: "./node_modules/shudu/dist/api/index.js", "shudu/async": "./node_modules/shudu/dist/api/async.js" },
});

export function testGame(tarball) {
  let app;

  beforeAll(() => {
    const names = readdirSync(EXAMPLE).filter((name) => statSync(`${EXAMPLE}/${name}`).isFile() && !/-lock/.test(name));
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(`${EXAMPLE}/${name}`, "utf8")]));
    const manifest = JSON.parse(files["package.json"]);
    expect(manifest.dependencies.shudu).toBe(`file:../../${tarball().split(/[\\/]/).at(-1)}`);
    app = install(tarball(), { ...files, "package.json": JSON.stringify({ ...manifest, dependencies: {} }) });
  }, SLOW);

  test("the game compiles, and Vite builds it with one worker and without a warning", () => {
    run(app.cwd, tool("tsc"), "--noEmit", "--strict", "--module", "preserve", "--target", "es2023", "game.ts");
    expect(run(app.cwd, "npm", "run", "build")).not.toMatch(/externalized|warn/i);
    expect(readdirSync(app.path("dist/assets")).filter((name) => name.includes("worker"))).toHaveLength(1);
  });

  test("its script for Node writes the puzzle of a day", () => {
    const [puzzle] = generate({ seed: "2030-01-01", level: "hard" }).puzzles;
    expect(JSON.parse(run(app.cwd, "node", "daily.cjs", "2030-01-01"))).toEqual(rowsOf(puzzle));
    expect(readFileSync(app.path("daily.svg"), "utf8")).toContain("<title>2030-01-01</title>");
  });

  describe.skipIf(!executablePath)("in a browser (needs Chromium)", () => {
    let browser;
    let vite;

    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
      vite = await import(pathToFileURL(app.path("node_modules/vite/dist/node/index.js")).href);
    }, SLOW);
    afterAll(() => browser?.close());

    /** Serves the files of a folder as they are. */
    const host = (outDir) =>
      vite.preview({ root: app.cwd, appType: "mpa", build: { outDir }, preview: LOCAL, logLevel: "error" });

    async function open(server, address) {
      const page = await browser.newPage({ locale: "en-GB" });
      page.setDefaultTimeout(90_000);
      const faults = [];
      page.on("pageerror", (error) => faults.push(String(error)));
      onTestFinished(async () => {
        await page.close();
        await server.close();
        expect(faults).toEqual([]);
      });
      await page.goto(server.resolvedUrls.local[0] + address);
      return page;
    }

    const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
    const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

    test(
      "it can be played to the end, and a search can be stopped",
      async () => {
        const page = await open(await host("dist"), `?seed=${SEED}`);
        await says(page, /^easy$/i);
        await press(page, "Hint");
        await says(page, /r\dc\d/);

        await page.locator("#kind").selectOption("2");
        const [worker] = page.workers();
        await press(page, "New");
        await Promise.all([worker.waitForEvent("close"), press(page, "Stop")]);
        await says(page, "Stopped.");

        await page.locator("#kind").selectOption("1");
        await press(page, "New");
        await page.getByRole("img", { name: "Killer Sudoku 6×6" }).waitFor();
        const [{ puzzle, solution }] = generate({ size: 6, rules: "killer", seed: SEED }).puzzles;
        const gaps = [...puzzle].flatMap((given, cell) => (given === "." ? cell : []));
        const enter = async (cell, digit) => {
          await page.locator("[data-row]").nth(cell).click();
          await page.keyboard.press(digit);
        };
        for (const cell of gaps) await enter(cell, solution[cell]);
        await says(page, "Solved!");
        await enter(gaps[0], String((solution[gaps[0]] % 6) + 1));
        await says(page, "Digits in conflict");
      },
      SLOW,
    );

    test("it runs in Vite's development server, in Chinese", async () => {
      const server = await vite.createServer({ root: app.cwd, server: LOCAL, logLevel: "error" });
      await says(await open(await server.listen(), "?lang=zh"), "简单");
    });

    test("bundled by esbuild, it says that the worker is missing until that is bundled too", async () => {
      const bundle = (entry) => run(app.cwd, tool("esbuild"), entry, "--bundle", "--format=esm", "--outdir=out");
      bundle("game.ts");
      writeFileSync(app.path("out/index.html"), readFileSync(app.path("index.html"), "utf8").replace(".ts", ".js"));
      const page = await open(await host("out"), "");
      await says(page, "shudu-worker.js");
      bundle("shudu-worker=shudu/worker");
      await press(page, "New");
      await says(page, /^easy$/i);
    });

    test("without a bundler, an import map is enough, and an error keeps its class", async () => {
      writeFileSync(
        app.path("bare.html"),
        `<script type="importmap">${IMPORT_MAP}</script><p role="status"></p><script type="module">
          import { ShuduError } from "shudu";
          import { rate, setWorkerUrl } from "shudu/async";
          const error = await rate("1".repeat(80)).catch((error) => error);
          // Of two calls at once, the second needs a new worker.
          setWorkerUrl("./nowhere.js");
          const [, lost] = await Promise.allSettled([1, 2].map(() => rate(".".repeat(16))));
          document.querySelector("p").textContent = [error instanceof ShuduError, error.code, lost.reason.code];
        </script>`,
      );
      await says(await open(await host("."), "bare.html"), "true,cell-count,worker-failed");
    });
  });
}

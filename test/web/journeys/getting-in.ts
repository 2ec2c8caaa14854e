import { expect, test } from "vitest";
import { rate } from "../../../src/api/index.ts";
import { CLASHING, EASY, EMPTY, HARD, NO_SOLUTION, TWO_SOLUTIONS } from "../../support/puzzles.ts";
import { board, cell, eventually, expectBoard, label, paste, pick, press, see } from "../actions.ts";
import { visit } from "../browser.ts";

const asExcelCells = (puzzle) =>
  puzzle
    .match(/.{9}/g)
    .map((row) => [...row].join("\t").replaceAll(".", ""))
    .join("\r\n");

export function gettingIn() {
  test("an example is ready, and a puzzle can be typed straight through", async () => {
    const page = await visit();
    await expectBoard(page, EASY);
    await press(page, "Type in");
    await expectBoard(page, EMPTY);
    await page.keyboard.type("55");
    expect(await label(page, 0)).toContain("clashes");
    await see(page, "repeated digit");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(HARD.slice(1).replace(".", "0").replace(".", " "));
    await expectBoard(page, HARD);
    await see(page, "one solution");
    await see(page, rate(HARD).rating.toFixed(1));
  });

  test("pasted cells, text and pencil marks are read, and nonsense is refused without loss", async () => {
    const page = await visit();
    await paste(page, asExcelCells(HARD));
    await expectBoard(page, HARD);

    const marks = [...EASY].map((given) =>
      [..."123456789"].map((d) => (d === given || (given === "." && d > "6") ? d : ".")).join(""),
    );
    await paste(page, marks.join(""));
    await eventually(() => label(page, 2)).toContain("pencil marks 7 8 9");

    const before = await board(page);
    await press(page, "Open");
    await page.getByLabel("Paste a puzzle").fill(EASY.slice(1));
    await press(page, "Open this text");
    await page.getByRole("alert").getByText("80").waitFor();
    expect(await page.getByLabel("Paste a puzzle").inputValue()).toBe(EASY.slice(1));
    expect(await board(page)).toBe(before);
  });

  test("a dropped file opens, and its name stays text", async () => {
    const page = await visit();
    const name = "<img src=x onerror=alert(1)>.txt";
    const dataTransfer = await page.evaluateHandle(
      ([text, called]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], called));
        return data;
      },
      [HARD, name],
    );
    await cell(page, 40).dispatchEvent("drop", { dataTransfer });
    await expectBoard(page, HARD);
    await see(page, name);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("one of a file's puzzles is chosen, on any page, past a bad line", async () => {
    const page = await visit();
    await pick(page, "list.txt", [EASY, EASY.slice(3), ...Array(70).fill(EASY), HARD].join("\n"));
    await see(page, "list.txt holds 73 puzzles");
    await see(page, /line 2: .*78/);
    await press(page, "Next page");
    await press(page, /^line 73/);
    await expectBoard(page, HARD);
    await press(page, "See all 73 puzzles");
    await press(page, /^line 1 /);
    await expectBoard(page, EASY);
  });

  test("a grid that could lie in several ranges is offered in each", async () => {
    const page = await visit();
    const eightRows = HARD.slice(0, 72)
      .match(/.{9}/g)
      .map((row) => `,${[...row].join(",").replaceAll(".", "")}`);
    await pick(page, "loose.csv", ["", "", "", ...eightRows, "", ""].map((row) => row || ",".repeat(9)).join("\n"));
    await see(page, "Which range is it?");
    await press(page, "B3:J11");
    await expectBoard(page, HARD.slice(0, 72).padStart(81, "."));
  });

  test("a puzzle is generated at the level asked for", async () => {
    const page = await visit();
    await press(page, "New");
    await press(page, /^medium/i);
    await eventually(() => board(page)).not.toBe(EASY);
    expect(rate(await board(page)).level).toBe("medium");
  });

  test("what is wrong with a puzzle is said, and marked on the board", async () => {
    const page = await visit(`#p=${NO_SOLUTION}`);
    await see(page, "This puzzle has no solution");
    expect(await label(page, 2)).toContain("suspect given");
    await press(page, "Correct the givens");
    await cell(page, 2).click();
    await page.keyboard.press("Delete");
    await page.getByRole("status").getByText("one solution").waitFor();

    await paste(page, CLASHING);
    await see(page, "5 repeats in row 1");
    await paste(page, TWO_SOLUTIONS);
    await see(page, "This puzzle has 2 solutions");
    expect(await page.getByRole("gridcell", { name: "differs between solutions" }).count()).toBeGreaterThan(3);
  });
}

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOf, classicMoves, emptyPuzzle, parse, solveClassic } from "../../src/api/index.ts";
import { problem } from "../../src/core/error.ts";
import { DATA_PROBLEMS } from "../../src/core/problems/data.ts";
import { FILE_PROBLEMS } from "../../src/core/problems/file.ts";
import { PUZZLE_PROBLEMS } from "../../src/core/problems/puzzle.ts";
import { TABLE_PROBLEMS } from "../../src/core/problems/table.ts";
import { hintSteps } from "../../src/web/background/tasks/steps.ts";
import { digitOfCharacter, digitOfFigures } from "../../src/web/board/digit-keys.ts";
import {
  enter,
  erase,
  follow,
  gridOf,
  newGame,
  puzzleOf,
  sameGame,
  setGiven,
  shownMarks,
  toggleMark,
} from "../../src/web/game/game.ts";
import { readLink, writeLink } from "../../src/web/game/link.ts";
import { NO_HISTORY, recordMove, travel } from "../../src/web/game/undo.ts";
import { ClassicRun } from "../../src/web/modes/classic-run.ts";
import { likelySize, problemText } from "../../src/web/problems.ts";
import { NO_WORK, readWork, writeWork } from "../../src/web/storage/work.ts";
import { WORDS } from "../../src/web/words/words.ts";
import { EASY, HARD } from "../support/puzzles.ts";
import { FORMATS, VERSION_2 } from "./formats.ts";
import { sizedPuzzle } from "./grids.ts";

const START = newGame(parse(EASY));
const SIZED = [
  [2, 2],
  [3, 2],
  [1, 7],
  [2, 5, "numbers"],
  [4, 4, "hex"],
  [5, 5, "alphabet"],
].map((shape) => newGame(sizedPuzzle(...shape).puzzle));

const toggleAuto = (game) => ({ ...game, auto: !game.auto });
const move = fc.tuple(fc.constantFrom(enter, toggleMark, toggleMark, erase, setGiven, toggleAuto), fc.nat(), fc.nat());

/** The game at its start and after each move. */
function statesOf(start, moves) {
  const cells = start.givens.length;
  const states = [start];
  for (const [make, cell, digit] of moves)
    states.push(make(states.at(-1), cell % cells, (digit % Math.sqrt(cells)) + 1));
  return states;
}

const arbitraryStates = (starts) =>
  fc
    .tuple(fc.constantFrom(...starts), fc.array(move, { maxLength: 30 }))
    .map(([start, moves]) => statesOf(start, moves));
const arbitraryGame = arbitraryStates([START, ...SIZED]).map((states) => states.at(-1));

describe("a game", () => {
  test("keeps its givens from the player", () => {
    expect([enter(START, 0, 1), erase(START, 0), toggleMark(START, 0, 1)]).toEqual([START, START, START]);
  });

  test("rubs an entered digit out of the marks that see it, and no others", () => {
    const marked = [3, 40, 78].reduce((game, at) => toggleMark(toggleMark(game, at, 4), at, 2), START);
    const marks = shownMarks(enter(marked, 2, 4));
    expect([marks[3], marks[40], marks[78]]).toEqual(["2", "24", "24"]);
  });

  test("keeps automatic candidates up to date, with the player's own marks safe beneath", () => {
    const auto = { ...toggleMark(START, 2, 9), auto: true };
    expect(shownMarks(auto)[2]).toBe("124");
    const played = enter(toggleMark(auto, 2, 1), 3, 2);
    expect(shownMarks(played)[2]).toBe("4");
    expect(shownMarks(erase(played, 3))[2]).toBe("24");
    expect(shownMarks({ ...played, auto: false })[2]).toBe("9");
  });

  test("takes a position's entries and marks, and playing leaves its puzzle as it came", () => {
    const candidates = `${".".repeat(27)}.2...6...`.padEnd(729, ".");
    const game = newGame({ rules: "classic", givens: EASY, progress: `534${EASY.slice(3)}`, candidates });
    expect([game.entries.slice(0, 4), shownMarks(game)[3]]).toEqual(["..4.", "26"]);
    expect(puzzleOf(toggleMark(enter(game, 5, 2), 3, 9))).toEqual({ rules: "classic", givens: EASY, candidates });
  });

  const hard = newGame(parse(HARD));
  test.each([
    ["no marks", hard],
    ["automatic candidates", { ...hard, auto: true }],
    ["marks in one cell", [1, 2, 3, 4, 5, 6, 7, 8, 9].reduce((game, digit) => toggleMark(game, 79, digit), hard)],
    ["16 digits", { ...SIZED[4], auto: true }],
  ])("with %s is finished by following hints", (_, start) => {
    let game = start;
    for (let hints = 0; hints < 300 && gridOf(game).includes("."); hints++) {
      game = follow(game, hintSteps({ game, kind: "hint" }).hint.steps);
    }
    expect(gridOf(game)).toBe(solveClassic(puzzleOf(start)).solution);
  });
});

test("any position, however muddled, gets advice with a position for each step", () => {
  const muddled = arbitraryStates([START, ...SIZED.slice(0, 4)]).map((states) => states.at(-1));
  fc.assert(
    fc.property(muddled, fc.constantFrom("check", "hint", "hint-without-marks"), (game, kind) => {
      const { hint, steps } = hintSteps({ game, kind });
      expect(steps.map(({ step }) => step)).toEqual(hint.steps);
      if (kind === "check") expect([...hint.steps, ...hint.missingMarks]).toEqual([]);
    }),
  );
});

describe("a link", () => {
  test("of each version is read, and still written, as in the fixtures", () => {
    for (const { link, game } of [...FORMATS.links, ...VERSION_2.links]) {
      expect(readLink(link)).toEqual(game);
      expect(writeLink(game)).toBe(link);
    }
  });

  test("carries any game, in characters that no mail program cuts off, and a classic one in version 1", () => {
    fc.assert(
      fc.property(arbitraryGame, (game) => {
        const link = writeLink(game);
        expect(readLink(link)).toEqual(game);
        expect(link).toMatch(/^[a-zA-P\d=&]+\w$/);
        expect(link.includes("&v=2")).toBe(game.rules !== "classic");
      }),
    );
  });

  test.each([FORMATS.links.at(-1), VERSION_2.links[1]])(
    "that is cut inside a grid or its marks is damaged",
    ({ link }) => {
      const cuts = [...link.matchAll(/(?<=[pemx]=\w*)\w/g)].map(({ index }) => readLink(link.slice(0, index)));
      expect(cuts.length).toBeGreaterThan(300);
      expect(new Set(cuts)).toEqual(new Set(["damaged"]));
    },
  );

  const { link: played, game: playedGame } = FORMATS.links.at(-1);
  test.each([
    [`p=${EASY}`, START],
    [`p=${EASY.replaceAll(".", "-")}&utm=1`, START],
    [played.replaceAll("&", "&amp;"), playedGame],
    [played.replace(/.{70}/g, "$&%0A"), playedGame],
    [`p=${EASY}&v=5`, "newer"],
    [`p=${EASY}&v=3`, "damaged"],
    [`p=${EASY}&v=2`, "damaged"],
    [`p=${EASY}&v=2&b=2x3`, "damaged"],
    [`p=${EASY}&v=2&b=3x3&n=roman`, "damaged"],
    ["p=1234000000000005&v=2&b=2x2", "damaged"],
    [`p=${EASY}&v=x`, "damaged"],
    [`p=${EASY}1`, "damaged"],
    [`p=${EASY}&e=${EASY}`, "damaged"],
    ["p=%E0%A4%A", "damaged"],
  ])("%s", (link, expected) => {
    expect(readLink(link)).toEqual(expected);
  });
});

describe("the undo history", () => {
  test("leads back through every state and forward again, with a reload before each move", () => {
    fc.assert(
      fc.property(arbitraryStates([START, ...SIZED.slice(0, 5)]), (all) => {
        const states = all.filter((state, index) => index === 0 || !sameGame(state, all[index - 1]));
        let history = states
          .slice(1)
          .reduce((soFar, state, index) => recordMove(soFar, states[index], state), NO_HISTORY);
        let game = states.at(-1);
        for (const [direction, expected] of [
          ["undo", states.toReversed()],
          ["redo", states],
        ]) {
          for (const state of expected.slice(1)) {
            const reloaded = readWork(JSON.parse(JSON.stringify(writeWork({ history }))), game);
            ({ game, history } = travel(direction, game, reloaded.history));
            expect(sameGame(game, state)).toBe(true);
          }
          expect(travel(direction, game, history)).toBeUndefined();
        }
      }),
      { numRuns: 30 },
    );
  });

  test.each([
    [{ version: 4, undo: [[["auto", true]]], redo: [] }],
    [{ version: 1, undo: [[["entries", 81, "1"]]], redo: [] }],
    [{ version: 1, undo: [[["entries", 0, "1"]]], redo: [] }],
    [{ version: 1, undo: [[["marks", 2, "A"]]], redo: [] }],
    [{ version: 1, undo: [[["rules", 2, "1"]]], redo: [] }],
    [{ version: 1, undo: [null], redo: [], typingAt: 81 }],
    [null],
  ])("is left out if it is damaged or newer: %j", (work) => {
    expect(readWork(work, START)).toEqual(NO_WORK);
  });
});

test.each([
  [{ size: 4 }, { 4: 4, 5: undefined, 0: 0, a: undefined }, undefined],
  [{ size: 16 }, { 9: 9, c: 12, G: 16, h: undefined, 0: 0 }, 12],
  [{ size: 11, notation: "numbers" }, { 1: 1, b: 11, c: undefined, 0: 0 }, undefined],
  [{ size: 16, notation: "hex" }, { 0: 1, f: 16, g: undefined, ".": 0 }, undefined],
  [{ size: 25, notation: "alphabet" }, { a: 1, y: 25, z: undefined, 1: undefined, 0: 0 }, undefined],
])("keys fit the grid %j", (options, digits, twelve) => {
  const board = boardOf(emptyPuzzle(options));
  for (const [key, digit] of Object.entries(digits)) expect(digitOfCharacter(board, key), key).toBe(digit);
  expect(digitOfFigures(board, "12")).toBe(twelve);
});

test("no problem with a file, in either language, names a command flag on the page", () => {
  const details = new Proxy({}, { get: (_, name) => (name === "sheet" ? "Q1" : ["1", "2"]) });
  const texts = Object.keys({ ...DATA_PROBLEMS, ...PUZZLE_PROBLEMS, ...TABLE_PROBLEMS, ...FILE_PROBLEMS }).flatMap(
    (code) => Object.values(WORDS).map((words) => problemText({ code, message: "", details }, words)),
  );
  expect(texts.length).toBeGreaterThan(50);
  expect(texts.filter((text) => /--\w/.test(text))).toEqual([]);
});

test("a problem keeps the advice that needs no flag, and points to the likely size and boxes", () => {
  expect(problemText(problem("bad-frame", undefined), WORDS.en)).toMatch(/; mend them$/);
  expect(problemText(problem("bad-frame", undefined), WORDS.zh)).toMatch(/；请改正$/);
  const boxes = { height: 3, width: 2 };
  expect(likelySize(problem("other-boxes", "A1", { size: 6, boxes: "3x2" }))).toEqual({ size: 6, boxes });
  expect([49, 80].map((found) => likelySize(problem("cell-count", "A1", { found })))).toEqual([{ size: 7 }, undefined]);
});

test("watching the classic method shows the library's stack, counts and solution", () => {
  const run = new ClassicRun(parse(HARD));
  for (const { depth } of classicMoves(HARD)) {
    run.advance(1);
    expect(run.stack.length).toBe(depth);
  }
  expect(run).toMatchObject({
    ended: true,
    grid: solveClassic(HARD).solution,
    counts: { forced: 1489, trial: 51, backtrack: 47 },
  });
});

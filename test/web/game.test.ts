import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyStep, classicMoves, solve, solveClassic } from "../../src/api/index.ts";
import { clashes, toCandidates } from "../../src/web/game/cells.ts";
import { enter, erase, follow, gridOf, newGame, setGiven, shownMarks, toggleMark } from "../../src/web/game/game.ts";
import { readLink, writeLink } from "../../src/web/game/link.ts";
import { advise } from "../../src/web/jobs/logic.ts";
import { ClassicRun } from "../../src/web/modes/classic-run.ts";
import { arbitraryCells, arbitraryUnique, EASY, HARD } from "../support/puzzles.ts";
import { FORMATS } from "./formats.ts";

const START = newGame({ givens: EASY });

const cell = fc.nat(80);
const digit = fc.constantFrom(..."123456789");
const move = fc.oneof(
  fc.tuple(fc.constantFrom(enter, toggleMark, toggleMark, erase, setGiven), cell, digit),
  fc.constant([(game) => ({ ...game, auto: !game.auto })]),
);
const play = (start, moves) => moves.reduce((game, [make, ...rest]) => make(game, ...rest), start);
const arbitraryGame = fc
  .tuple(arbitraryUnique, fc.array(move, { size: "medium" }))
  .map(([givens, moves]) => play(newGame({ givens }), moves));

describe("a game", () => {
  test("keeps its givens from the player", () => {
    expect([enter(START, 0, "1"), erase(START, 0), toggleMark(START, 0, "1")]).toEqual([START, START, START]);
  });

  test("rubs an entered digit out of the marks that see it, and no others", () => {
    const marked = [3, 40, 78].reduce((game, at) => toggleMark(toggleMark(game, at, "4"), at, "2"), START);
    const marks = shownMarks(enter(marked, 2, "4"));
    expect([marks[3], marks[40], marks[78]]).toEqual(["2", "24", "24"]);
  });

  test("keeps automatic candidates up to date, with the player's own marks safe beneath", () => {
    const auto = { ...toggleMark(START, 2, "9"), auto: true };
    expect(shownMarks(auto)[2]).toBe("124");
    const played = enter(toggleMark(auto, 2, "1"), 3, "2");
    expect(shownMarks(played)[2]).toBe("4");
    expect(shownMarks(erase(played, 3))[2]).toBe("24");
    expect(shownMarks({ ...played, auto: false })[2]).toBe("9");
  });

  test.each([
    ["no marks", newGame({ givens: HARD })],
    ["automatic candidates", { ...newGame({ givens: HARD }), auto: true }],
    ["marks in one cell", [..."123456789"].reduce((game, d) => toggleMark(game, 79, d), newGame({ givens: HARD }))],
  ])("with %s is finished by following hints", (_, start) => {
    let game = start;
    for (let hints = 0; hints < 300 && gridOf(game).includes("."); hints++) {
      game = follow(game, advise({ game, kind: "hint" }).hint.steps);
    }
    expect(gridOf(game)).toBe(solveClassic(HARD).solution);
  });
});

test("the board's own clashes and candidates, which need no worker, are the library's", () => {
  fc.assert(
    fc.property(fc.oneof(arbitraryCells, arbitraryUnique), (givens) => {
      expect(clashes(givens).length > 0).toBe(solve(givens).status === "invalid");
    }),
  );
  fc.assert(
    fc.property(arbitraryUnique, (givens) => {
      const shown = shownMarks({ ...newGame({ givens }), auto: true }).map((digits, at) => digits || givens[at]);
      expect(toCandidates(shown)).toBe(applyStep(givens, { place: [], remove: [] }).candidates);
    }),
  );
});

test("any position, however muddled, gets advice with a frame for each step", () => {
  const muddled = fc.array(move, { size: "medium" }).map((moves) => play(START, moves));
  fc.assert(
    fc.property(muddled, fc.constantFrom("check", "hint", "hint-without-marks"), (game, kind) => {
      const { hint, frames } = advise({ game, kind });
      expect(frames.map(({ step }) => step)).toEqual(hint.steps);
      if (kind === "check") expect([...hint.steps, ...hint.missingMarks]).toEqual([]);
    }),
  );
});

describe("a link", () => {
  test("of version 1 is read, and still written, as in the fixture", () => {
    for (const { link, game } of FORMATS.links) {
      expect(readLink(link)).toEqual(game);
      expect(writeLink(game)).toBe(link);
    }
  });

  test("carries any game, in characters that no mail program cuts off", () => {
    fc.assert(
      fc.property(arbitraryGame, (game) => {
        expect(readLink(writeLink(game))).toEqual(game);
        expect(writeLink(game)).toMatch(/^[a-z\d=&]+\d$/);
      }),
    );
  });

  test("that is cut inside a grid or its marks is damaged", () => {
    const { link } = FORMATS.links.at(-1);
    const cuts = [...link.matchAll(/(?<=[pemx]=\d*)\d/g)].map(({ index }) => readLink(link.slice(0, index)));
    expect(cuts.length).toBeGreaterThan(300);
    expect(new Set(cuts)).toEqual(new Set(["damaged"]));
  });

  test.each([
    [`p=${EASY}`, START],
    [`p=${EASY.replaceAll(".", "-")}&utm=1`, START],
    [`p=${EASY}&v=2`, "newer"],
    [`p=${EASY}&v=x`, "damaged"],
    [`p=${EASY}1`, "damaged"],
    [`p=${EASY}&e=${EASY}`, "damaged"],
    ["p=%E0%A4%A", "damaged"],
  ])("%s", (link, expected) => {
    expect(readLink(link)).toEqual(expected);
  });
});

test("watching the classic method shows the library's stack, counts and solution", () => {
  const run = new ClassicRun(HARD);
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

import { expect, test } from "vitest";
import { cleanGivens } from "../../src/formats/nine-by-nine/index.ts";
import { EASY, withDigit } from "../support/puzzles.ts";

const plainly = (line) => (/^[\d.*_?xX-]{81}$/.test(line) ? line.replace(/[^1-9]/g, ".") : undefined);

test.each([".", "0", "x"])("a line with %s for a blank is clean only if its other characters are too", (blank) => {
  const characters = [...Array(256).keys(), 0x131, 0xff11, 0xd83d].map((code) => String.fromCharCode(code));
  const line = EASY.replaceAll(".", blank);
  const lines = [0, 40, 80].flatMap((cell) => characters.map((character) => withDigit(line, cell, character)));
  lines.push(line.slice(1), `${line}1`, `${line}\n`);
  expect(lines.map(cleanGivens)).toEqual(lines.map(plainly));
  expect(cleanGivens(line)).toBe(EASY);
});

import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPuzzles, solveFile } from "../../src/api/files.ts";
import { gunzipped } from "../../src/cli/input/gunzip.ts";
import { gunzip } from "../../src/formats/compressed/gunzip.ts";
import { inMemory } from "../../src/formats/stream/byte-source.ts";
import { EASY, HARD } from "../support/puzzles.ts";

const LIST = `id,puzzle\n1,${EASY}\n2,${HARD}\n`;
const members = fc.array(fc.tuple(fc.constantFrom("", LIST, `${HARD}\n`.repeat(300)), fc.constantFrom(0, 1, 9)), {
  minLength: 1,
  maxLength: 3,
});
const pack = (parts) => parts.map(([text, level]) => gzipSync(text, { level }));

/** What the library and the command each make of the bytes: their text, or the code of an error. */
function outcomes(bytes) {
  const ways = [async () => gunzip(bytes), async () => (await gunzipped(inMemory(bytes))).peek(2 ** 20)];
  return Promise.all(
    ways.map((way) =>
      way().then(
        (inside) => Buffer.from(inside).toString(),
        ({ code }) => code,
      ),
    ),
  );
}

test("any number of members is read, with or without zeros after them", async () => {
  await fc.assert(
    fc.asyncProperty(members, fc.constantFrom(0, 1, 5, 600), async (parts, zeros) => {
      const text = parts.map(([part]) => part).join("");
      expect(await outcomes(Buffer.concat([...pack(parts), Buffer.alloc(zeros)]))).toEqual([text, text]);
    }),
    { numRuns: 25 },
  );
});

test("a file that is cut short, changed or partly zeroed is refused, and never read as less", async () => {
  const harm = fc.constantFrom(
    (bytes, at) => bytes.subarray(0, at),
    (bytes, at) => bytes.with(at, bytes[at] ^ 0x10),
    (bytes, at) => bytes.with(at, 0),
  );
  await fc.assert(
    fc.asyncProperty(members, fc.nat(), fc.nat(), harm, async (parts, member, offset, change) => {
      const packed = pack(parts);
      const index = member % packed.length;
      const start = Buffer.concat(packed.slice(0, index)).length;
      const damaged = change(new Uint8Array(Buffer.concat(packed)), start + (offset % packed[index].length));
      // A cut between two members leaves a whole file, and nothing checks the time in a header.
      fc.pre(damaged.length !== start);
      const text = parts.map(([part]) => part).join("");
      for (const outcome of await outcomes(damaged)) expect([text, "damaged-gzip"]).toContain(outcome);
    }),
    { numRuns: 80 },
  );
});

test("the library reads and solves gzipped bytes as it does plain ones", async () => {
  const [plain, packed] = [Buffer.from(LIST), gzipSync(LIST)];
  expect(await readPuzzles(packed)).toEqual(await readPuzzles(plain));
  expect(await solveFile(packed)).toEqual(await solveFile(plain));
});

test.each([
  [".zst", Buffer.from("28b52ffd0458", "hex")],
  [".xz", Buffer.from("fd377a585a000004", "hex")],
  [".bz2", Buffer.from("BZh91AY&SY")],
  [".7z", Buffer.from("377abcaf271c0004", "hex")],
  [".gz.gz", gzipSync(gzipSync(LIST))],
  [".tar.gz", gzipSync(`${"\0".repeat(257)}ustar\0${"\0".repeat(249)}${LIST}`)],
])("%s is refused by name", async (kind, bytes) => {
  await expect(readPuzzles(bytes)).rejects.toMatchObject({ code: "unsupported-compression", details: { kind } });
});

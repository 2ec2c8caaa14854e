// Makes the keys of many different lines from the forms on standard input, and with `keep` adds them to a set.
// It prints the size of the set, the peak memory in bytes and the processor time in microseconds.
import { readFileSync } from "node:fs";

const folder = new URL("../../dist/generate/canonical/", import.meta.url);
const { FormSet } = await import(`${folder}form-set.js`);
const { keysOf } = await import(`${folder}keys.js`);

const [count, mode] = process.argv.slice(2);
const text = readFileSync(0);
const lineCount = text.length / 82;
// The last six givens of each line count the rounds, in base 9.
const counters = Array.from({ length: lineCount }, (_, line) =>
  Array.from({ length: 81 }, (_, cell) => line * 82 + cell)
    .filter((at) => text[at] !== 0x2e)
    .slice(-6),
);

const set = new FormSet();
const before = process.cpuUsage();
for (let round = 0; round * lineCount < Number(count); round++) {
  for (const cells of counters) {
    for (let place = 0, rest = round; place < 6; place++, rest = (rest / 9) | 0) text[cells[place]] = 0x31 + (rest % 9);
  }
  const keys = keysOf(text);
  if (mode === "keep") set.addAll(keys);
}
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ size: set.size, peak: process.resourceUsage().maxRSS * 1024, time: user + system }));

/** Most searches are down to one branch without ties by the fifth row. It is quicker to follow that one in registers. */
import { get } from "../../../solve/kernel/assembly/vector";
import { LABELS, LEFT, NEXT, ORDER, PATH } from "./branches";
import { lineAt, linesAfter } from "./lines";
import { newLanesOf, toNumber, withNewLabels, writeRow } from "./row";

/** Writes the rest of the form. If two lines give the same row, it returns false and leaves the branch as it was. */
export function followBranch(branch: usize, form: usize, firstRow: u32, labelCount: u32): bool {
  const order = get(branch + ORDER);
  let labels = get(branch + LABELS);
  let path = load<u64>(branch + PATH);
  let left = load<u32>(branch + LEFT);
  let next = load<u32>(branch + NEXT);
  for (let row = firstRow; row < 9; row++) {
    let least = u64.MAX_VALUE;
    let repeated = least;
    let line: u32 = 0;
    do {
      const value = toNumber(i8x16.swizzle(labels, i8x16.swizzle(lineAt(ctz(next)), order)));
      repeated = select<u64>(value, repeated, value === least);
      line = select<u32>(ctz(next), line, value < least);
      least = select<u64>(value, least, value < least);
      next &= next - 1;
    } while (next !== 0);
    if (repeated === least) return false;
    const digits = i8x16.swizzle(lineAt(line), order);
    if (labelCount < 8) {
      const newLanes = newLanesOf(i8x16.swizzle(labels, digits));
      labels = withNewLabels(labels, labelCount, digits, newLanes);
      labelCount += popcnt(newLanes);
    }
    writeRow(form, row, i8x16.swizzle(labels, digits));
    path = (path << 5) | line;
    left ^= 1 << line;
    next = left & linesAfter(line, row);
  }
  store<u64>(branch + PATH, path);
  return true;
}

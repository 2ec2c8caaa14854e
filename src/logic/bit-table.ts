/** Rows of bits, for comparing hundreds of things 32 at a time. */
export class BitTable {
  readonly words: number;
  readonly bits: Int32Array;

  constructor(rows: number, columns: number) {
    this.words = (columns + 31) >> 5;
    this.bits = new Int32Array(rows * this.words);
  }

  set(row: number, column: number): void {
    this.bits[row * this.words + (column >> 5)] |= 1 << column;
  }

  /** `row` gains the bits that `other` and `mask` have in common. */
  add(row: number, other: number, mask: number): void {
    const { bits, words } = this;
    for (let at = 0; at < words; at++) bits[row * words + at] |= bits[other * words + at] & bits[mask * words + at];
  }

  /** `row` loses the bits of `other`. */
  remove(row: number, other: number): void {
    const { bits, words } = this;
    for (let at = 0; at < words; at++) bits[row * words + at] &= ~bits[other * words + at];
  }

  /** Whether three rows have a bit in common. */
  meet(a: number, b: number, c: number): boolean {
    const { bits, words } = this;
    let common = 0;
    for (let at = 0; at < words; at++) common |= bits[a * words + at] & bits[b * words + at] & bits[c * words + at];
    return common !== 0;
  }
}

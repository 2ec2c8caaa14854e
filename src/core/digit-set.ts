import { DIGITS, range } from "./geometry.ts";

/** A set of digits as nine bits; digit 1 is the lowest. */
export type DigitSet = number;

export const ALL_DIGITS: DigitSet = 0x1ff;

export function digitBit(digit: number): DigitSet {
  return 1 << (digit - 1);
}

export function lowestDigit(set: DigitSet): number {
  return 32 - Math.clz32(set & -set);
}

/** For each set, its digits in ascending order. */
export const DIGITS_IN: readonly (readonly number[])[] = range(512).map((set) =>
  DIGITS.filter((digit) => set & digitBit(digit)),
);

/** For each set, how many digits it has. */
export const SET_SIZE: Uint8Array = Uint8Array.from(DIGITS_IN, (digits) => digits.length);

/**
 * The two forms that the search takes in memory.
 *
 * As nodes, each lane is 28 words of 32 bits. A word holds the 27 cells of one band where one digit may go:
 *
 *              digit 1                    digit 9
 *            ┌────────┬────────┬────────┬ ┄ ┬────────┬─────┐
 *   lane 0   │ band 0 │ band 1 │ band 2 │   │ band 2 │ tag │
 *   lane 1   │        │        │        │   │        │     │
 *
 * As slices, the same bits are turned on their side. A vector holds one candidate for all 128 lanes:
 *
 *                            lane 0 1 2       127
 *                                ┌─┬─┬─┬ ┄ ┄ ┬─┐
 *   digit 1, band 0, cell 0      │ │ │ │     │ │
 *   digit 1, band 0, cell 1      │ │ │ │     │ │
 *
 * A word's five spare bits become five unused vectors after each band.
 */
import { VECTOR } from "./vector";

export const LANES: usize = 128;

/** Sizes within a node, in bytes. */
export const WORD: usize = 4;
export const DIGIT_WORDS: usize = 3 * WORD;
export const TAG: usize = 9 * DIGIT_WORDS;
export const NODE: usize = TAG + WORD;

/** The 27 cells of a band, as bits. */
export const BAND_CELLS: u32 = 0x7ffffff;

/** Distances between slices, in bytes. A plane is a vector for each of the 81 cells. */
export const CELL: usize = VECTOR;
export const BOX: usize = 3 * CELL;
export const ROW: usize = 9 * CELL;
export const BAND: usize = 32 * CELL;
export const PLANE: usize = 3 * BAND;

/** Each lane's current node. */
export const NODES: usize = memory.data(i32(LANES * NODE), 64);

/** The same as slices: a plane for each digit, then the tags. */
export const SLICES: usize = memory.data(i32(LANES * NODE), 64);

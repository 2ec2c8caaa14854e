/**
 * The two forms that the search takes in memory.
 *
 * A triad is the three cells that a box shares with a row or a column. A node does not list each cell's candidates. It
 * lists each triad's, and a cell's are those that its two triads have in common. So a box fits in a word of 64 bits:
 *
 *    bit   0       9       18      27      36      45      54
 *          ┌───────┬───────┬───────┬───────┬───────┬───────┬───────┐
 *          │ row 0 │ row 1 │ row 2 │ col 0 │ col 1 │ col 2 │ open  │    9 digits for each triad, then 9 cells
 *          └───────┴───────┴───────┴───────┴───────┴───────┴───────┘
 *
 * A digit that has one row and one column left in a box is placed there, and that cell is no longer open.
 *
 * `BOXES` has 1,024 bytes for each box. As words, they are that box of each of the 128 lanes. As slices, the same bits are
 * turned on their side: 64 vectors, each of which has one bit of the word for all lanes.
 */
import { VECTOR } from "./vector";

export const LANES: usize = 128;

/** The bytes of a word. */
export const WORD: usize = 8;

/** Places in a word, in bits. */
export const TRIAD_BITS: usize = 9;
export const FIRST_COLUMN_BIT: usize = 3 * TRIAD_BITS;
export const FIRST_OPEN_BIT: usize = 6 * TRIAD_BITS;

/** Places among the slices of a box, in bytes. */
export const ROWS: usize = 0;
export const COLUMNS: usize = FIRST_COLUMN_BIT * VECTOR;
export const OPEN: usize = FIRST_OPEN_BIT * VECTOR;

/** Distances between slices, in bytes. */
export const DIGIT: usize = VECTOR;
export const TRIAD: usize = 9 * DIGIT;
export const CELL: usize = VECTOR;
export const CELL_ROW: usize = 3 * CELL;
export const BOX_CELLS: usize = 9 * CELL;

/** Boxes lie a cache line apart, so that a lane's words do not compete for one place in the cache. */
export const BOX: usize = LANES * WORD + 64;
export const BAND: usize = 3 * BOX;

export const BOXES: usize = memory.data(i32(10 * BOX), 64);
export const BOXES_END: usize = BOXES + 9 * BOX;

/** Each lane has a tenth word, which is never turned. It has the node's tag, and the address where the lane's stack ends. */
export const TAG: usize = 9 * BOX;
export const STACK_END: usize = TAG + 4;

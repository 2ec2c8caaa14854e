/** Canonical forms of classic puzzles. Two puzzles have the same form exactly if one is the other in disguise. */
import { searchPlainly } from "./plain-search.ts";

/** The bytes that a form takes in a batch: 81 cells and a line feed. */
export const FORM_STRIDE = 82;

export interface CanonicalForm {
  /** The least string among all disguises, with `.` for an empty cell, which is lowest. */
  readonly canonical: string;
  /** How many of the 3,359,232 arrangements give the puzzle back, after a relabelling. */
  readonly automorphisms: number;
}

/** Both are views that the next call may overwrite. */
export interface CanonicalForms {
  /** A line of ASCII for each puzzle, which means nothing if the puzzle is unreadable. */
  readonly forms: Uint8Array;
  /** A count for each puzzle, which is 0 if the puzzle is unreadable. */
  readonly automorphisms: Uint32Array;
}

const READABLE = /^[0-9.*\-_?xX]{81}$/;

/** The form of 81 givens, which may break the rules. */
export function canonicalForm(givens: string): CanonicalForm {
  const { forms, automorphisms } = canonicalBatch(new TextEncoder().encode(givens), Int32Array.of(0));
  return { canonical: new TextDecoder().decode(forms.subarray(0, 81)), automorphisms: automorphisms[0] };
}

/** The forms of the puzzles that lie, 81 ASCII bytes each, at `starts` in `text`. Any of `.0*-_?xX` is an empty cell. */
export function canonicalBatch(text: Uint8Array, starts: Int32Array): CanonicalForms {
  const forms = new Uint8Array(starts.length * FORM_STRIDE).fill(10);
  const automorphisms = Uint32Array.from(starts, (start, index) => {
    const cells = text.subarray(start, start + 81);
    if (!READABLE.test(new TextDecoder().decode(cells))) return 0;
    const form = forms.subarray(index * FORM_STRIDE, index * FORM_STRIDE + 81);
    const count = searchPlainly(
      cells.map((byte) => (byte > 0x30 && byte <= 0x39 ? byte - 0x30 : 0)),
      form,
    );
    for (let cell = 0; cell < 81; cell++) form[cell] += form[cell] ? 0x30 : 0x2e;
    return count;
  });
  return { forms, automorphisms };
}

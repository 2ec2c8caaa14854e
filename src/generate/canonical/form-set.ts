/** Remembers canonical forms, to tell which puzzles of a long list are new. */
export class FormSet {
  private readonly forms = new Set<string>();

  get size(): number {
    return this.forms.size;
  }

  /** Takes in the form whose 81 bytes lie at `start` in `text`, and tells whether it was new. */
  add(text: Uint8Array, start: number): boolean {
    const before = this.forms.size;
    return this.forms.add(new TextDecoder().decode(text.subarray(start, start + 81))).size > before;
  }
}

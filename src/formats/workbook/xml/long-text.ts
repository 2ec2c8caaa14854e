import { firstAtLeast } from "../../tables/number-list.ts";
import { damaged } from "../limits.ts";

/** A text that comes in pieces. It takes them only as far as it is read, and can let go of those that are done with. */
export class LongText {
  readonly #source: Iterator<string>;
  readonly #pieces: string[] = [];
  /** Where each piece starts, and where the last one ends. */
  readonly #starts = [0];
  #released = 0;

  constructor(source: Iterable<string>) {
    this.#source = source[Symbol.iterator]();
  }

  /** `end` may be infinite. */
  slice(start: number, end: number): string {
    let text = "";
    for (let index = this.#indexOf(start); this.#starts[index] < end && this.#has(index); index++) {
      const offset = this.#starts[index];
      text += this.#pieces[index].slice(Math.max(0, start - offset), end - offset);
    }
    return text;
  }

  /** Where the tag that ends here starts. */
  startOfTag(end: number): number {
    for (let index = this.#indexOf(end - 1); index >= 0; index--) {
      const start = this.#pieces[index].lastIndexOf("<", end - 1 - this.#starts[index]);
      if (start >= 0) return this.#starts[index] + start;
    }
    return damaged();
  }

  /** Nothing before this position will be asked for again. */
  release(position: number): void {
    while (this.#starts[this.#released + 1] <= position) this.#pieces[this.#released++] = "";
  }

  #has(index: number): boolean {
    if (index < this.#pieces.length) return true;
    const { done, value } = this.#source.next();
    if (!done) this.#starts.push(this.#starts[index] + value.length);
    return !done && this.#pieces.push(value) > 0;
  }

  #indexOf(position: number): number {
    const starts = this.#starts;
    while (starts[starts.length - 1] <= position && this.#has(this.#pieces.length));
    return firstAtLeast(starts, position + 1, 0, starts.length) - 1;
  }
}

/** Gives a document to the parser, but for the runs of plain elements that can be read without it. */
import type { XmlHandler } from "./element.ts";
import type { Scope } from "./namespaces.ts";
import { PlainElementReader } from "./plain-element.ts";

/** An element that the parser has just handed to its handler. More of its kind are likely to follow. */
interface Repeated {
  readonly tag: string;
  readonly scope: Scope;
  readonly handle: XmlHandler;
  /** How much of its input the parser had read by then. */
  readonly after: number;
}

/** A longer element goes to the parser, which also counts what it holds. */
const LONGEST_PLAIN = 16_384;

export class Feeder {
  /** How many characters the parser has not seen. */
  skipped = 0;
  readonly #parse: (text: string) => void;
  readonly #reader = new PlainElementReader();
  #parsed = 0;
  #repeated: Repeated | undefined;

  constructor(parse: (text: string) => void) {
    this.#parse = parse;
  }

  expect(repeated: Repeated): void {
    this.#repeated = repeated;
  }

  feed(source: Iterable<string>): void {
    let rest = "";
    for (const piece of source) {
      for (let start = 0; start < piece.length; start += LONGEST_PLAIN) {
        rest = this.#take(rest + piece.slice(start, start + LONGEST_PLAIN));
      }
    }
    this.#parse(rest);
  }

  /** Returns the start of an element whose end has yet to come. */
  #take(text: string): string {
    for (let at = 0; at < text.length; ) {
      const repeated = this.#repeated;
      const isBetween = repeated?.after === this.#parsed;
      if (isBetween) at = this.#readPlain(text, at, repeated);
      // The parser stops after the next of the kind, so that the one after that can be plain again.
      const closing = `</${repeated?.tag}>`;
      const found = repeated ? text.indexOf(closing, at) : -1;
      if (isBetween && found < 0 && text.length - at < LONGEST_PLAIN) return text.slice(at);
      const end = found < 0 ? text.length : found + closing.length;
      this.#parse(text.slice(at, end));
      this.#parsed += end - at;
      at = end;
    }
    return "";
  }

  /** Returns where the run ends. */
  #readPlain(text: string, start: number, { tag, scope, handle }: Repeated): number {
    const reader = this.#reader;
    const offset = this.#parsed + this.skipped - start;
    for (let end = start; ; end = reader.at) {
      reader.at = end;
      while (reader.at < text.length && " \t\r\n".includes(text[reader.at])) reader.at++;
      const element = text.startsWith(tag, reader.at + 1) ? reader.read(text, scope) : undefined;
      if (element?.tag !== tag) {
        this.skipped += end - start;
        return end;
      }
      handle(element, { opened: offset + reader.opened, closed: offset + reader.at });
    }
  }
}

/**
 * Reads an element that is written in the plainest way, as nearly every row of a sheet is, several times faster than
 * the parser does. Entities, comments, namespace declarations, rare characters and all faults are left to the parser.
 */
import type { XmlElement } from "./element.ts";
import type { Scope } from "./namespaces.ts";

const OPENING_TAG = /<[a-z][\w:.-]*(?: (?!xmlns)[a-z][\w:.-]*="[ !#-%'-;=?-\ud7ff\ue000-\ufffd]*")* ?\/?>/iy;
const TEXT = /[\t\n -%'-;=?-\ud7ff\ue000-\ufffd]*/y;
const [SPACE, SLASH, GREATER] = [" ", "/", ">"].map((character) => character.charCodeAt(0));

export const PLAIN_DEPTH = 6;

export class PlainElementReader {
  /** Where reading stands in the text. */
  at = 0;
  /** Where the opening tag of the last element that was asked for ends. */
  opened = 0;

  /** The element that starts at `at`, if it is plain and ends within the text. */
  read(text: string, scope: Scope, depth = 1): XmlElement | undefined {
    OPENING_TAG.lastIndex = this.at;
    if (depth > PLAIN_DEPTH || !OPENING_TAG.test(text)) return undefined;
    const opened = OPENING_TAG.lastIndex;
    const element = openingTag(text, this.at, scope);
    if (depth === 1) this.opened = opened;
    this.at = opened;
    if (!element || text.charCodeAt(opened - 2) === SLASH) return element;
    const { tag, content } = element;
    for (;;) {
      if (text[this.at] !== "<") {
        TEXT.lastIndex = this.at;
        TEXT.test(text);
        content.push(text.slice(this.at, TEXT.lastIndex));
        this.at = TEXT.lastIndex;
        if (text[this.at] !== "<") return undefined;
      }
      if (text.charCodeAt(this.at + 1) === SLASH) break;
      const child = this.read(text, scope, depth + 1);
      if (!child) return undefined;
      content.push(child);
    }
    const name = this.at + "</".length;
    this.at = name + tag.length + 1;
    return text.startsWith(tag, name) && text.charCodeAt(this.at - 1) === GREATER ? element : undefined;
  }
}

/** The tag is known to be plain. Undefined if it has an attribute twice. */
function openingTag(text: string, start: number, scope: Scope): (XmlElement & { tag: string }) | undefined {
  let at = start + 1;
  while (!endsName(text.charCodeAt(at))) at++;
  const tag = text.slice(start + 1, at);
  const attributes: XmlElement["attributes"] = {};
  while (text.charCodeAt(at) === SPACE && !endsName(text.charCodeAt(at + 1))) {
    const equals = text.indexOf("=", at);
    const name = text.slice(at + 1, equals);
    if (attributes[name] !== undefined) return undefined;
    at = text.indexOf('"', equals + 2) + 1;
    attributes[name] = text.slice(equals + 2, at - 1);
  }
  return { name: scope.nameOf(tag), tag, scope, attributes, content: [] };
}

function endsName(code: number): boolean {
  return code === SPACE || code === SLASH || code === GREATER;
}

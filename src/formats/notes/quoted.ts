/**
 * `notes={"title":"Killer Sudoku"}` holds, as JSON, whatever a format has no place for or would misread. No reader of
 * puzzles looks inside it, so a note may name a rule or quote another puzzle.
 */

export const QUOTED_NOTES = /notes=(\{"[^"{}\n][^{}\n]*\})/g;

/** What would end the braces or the line, move a cursor, or be markup in a page or in Markdown. */
const UNSAFE = /[{}<>\p{C}\u2028\u2029]|(?<=\])\(/gu;

export function withoutQuotedNotes(text: string): string {
  return text.includes("notes={") ? text.replace(QUOTED_NOTES, "") : text;
}

function escaped(character: string): string {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Empty if there are none. */
export function quotedNotes(notes: ReadonlyMap<string, string>): string {
  const pairs = [...notes].map((pair) => pair.map((text) => JSON.stringify(text).replace(UNSAFE, escaped)).join(":"));
  return pairs.length > 0 ? `notes={${pairs.join(",")}}` : "";
}

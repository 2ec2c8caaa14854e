/** The ways into the page for text and files. */
import { useState } from "preact/hooks";
import type { PuzzleRecord } from "../api/index.ts";
import { ShuduError } from "../api/index.ts";
import { isTaken, useDocumentEvent } from "./board/keys.ts";
import type { Desk, OpenFile } from "./desk.ts";
import { newGame } from "./game/game.ts";
import { readLink } from "./game/link.ts";
import type { Source } from "./work/files.ts";

export function openRecord(desk: Desk, file: OpenFile, { puzzle, at, error }: PuzzleRecord): void {
  if (!puzzle) throw new ShuduError(error);
  const worthNaming = !file.source.pasted || file.total > 1;
  desk.open(newGame(puzzle), worthNaming ? { file, at, givens: puzzle.givens } : undefined);
}

export function openSource(desk: Desk, { file, ...rest }: Source): void {
  desk.errands.dismiss("generate");
  desk.errands.start("read", async (run) => {
    // A copy, since the file is read again for each page and download, and may change on disk meanwhile.
    const source = { ...rest, file: new File([await file.arrayBuffer()], file.name) };
    const opened = { source, ...(await run("listFile", { source, page: 0 })) };
    const [first] = opened.records;
    if (opened.total === 1 && first.error?.code !== "ambiguous-grid") openRecord(desk, opened, first);
    else desk.showFile(opened);
    return undefined;
  });
}

export function openText(desk: Desk, text: string): void {
  // The library would find the puzzle in one of our links, but not the progress.
  const fragment = /^\S*#(p=\S*&v=\S*)$/.exec(text.trim())?.[1];
  const linked = fragment ? readLink(fragment) : undefined;
  if (linked === undefined) openSource(desk, { file: new File([text], "sudoku.txt"), pasted: true });
  else if (typeof linked === "string") desk.errands.start("read", async () => desk.words.news["bad-link"][linked]);
  else desk.open(linked);
}

/** Takes what is pasted or dropped anywhere on the page. Returns whether a file is being dragged over it. */
export function useDropAndPaste(desk: Desk): boolean {
  const [dropping, setDropping] = useState(false);
  const hasFile = (data: DataTransfer | null): boolean => data?.types.includes("Files") ?? false;

  function receive(event: Event, data: DataTransfer | null): void {
    // Excel puts a picture of the cells on the clipboard beside their text, so pasted text comes first.
    const text = event.type === "drop" && hasFile(data) ? "" : (data?.getData("text/plain") ?? "");
    const file = data?.files[0];
    if (text.trim() ? isTaken(event) : !file) return;
    event.preventDefault();
    if (text.trim()) openText(desk, text);
    else if (file) openSource(desk, { file });
  }

  useDocumentEvent("paste", (event) => receive(event, event.clipboardData));
  useDocumentEvent("dragover", (event) => {
    if (hasFile(event.dataTransfer) || !isTaken(event)) event.preventDefault();
    setDropping(hasFile(event.dataTransfer));
  });
  useDocumentEvent("dragleave", () => setDropping(false));
  useDocumentEvent("drop", (event) => {
    setDropping(false);
    receive(event, event.dataTransfer);
  });
  return dropping;
}

/** The ways into the page for text and files. */
import { useState } from "preact/hooks";
import { type PuzzleRecord, ShuduError } from "../api/index.ts";
import type { Desk, OpenFile } from "./desk.ts";
import { isInTextField, useDocumentEvent } from "./events.ts";
import { newGame } from "./game/game.ts";
import { readLink } from "./game/link.ts";
import type { Source } from "./jobs/files.ts";

/** One of our links that carries progress. The sentence round it may go on with a full stop or a bracket. */
const LINK_WITH_PROGRESS = /(?<=#)p=[\w.]*&v=[\w.=&]*\w/g;

export function openRecord(desk: Desk, file: OpenFile, { puzzle, at, error }: PuzzleRecord): void {
  if (!puzzle) throw new ShuduError(error);
  const worthNaming = !file.source.pasted || file.total > 1;
  desk.open(newGame(puzzle), worthNaming ? { file, at, givens: puzzle.givens } : undefined);
}

export function openSource(desk: Desk, { file, ...rest }: Source): void {
  desk.errands.dismiss("generate");
  desk.errands.start("read", async (run) => {
    const source = { ...rest, file: await run("snapshot", file) };
    const opened = { source, ...(await run("listFile", { source, page: 0 })) };
    const [first] = opened.records;
    if (opened.total === 1 && first.error?.code !== "ambiguous-grid") openRecord(desk, opened, first);
    else desk.showFile(opened);
    return undefined;
  });
}

export function openText(desk: Desk, text: string): void {
  // The library would find the puzzle in one of our links, but not the progress.
  const links = text.match(LINK_WITH_PROGRESS);
  const linked = links?.length === 1 ? readLink(links[0]) : undefined;
  if (linked === undefined) openSource(desk, { file: new File([text], "sudoku.txt"), pasted: true });
  else if (typeof linked === "string") desk.errands.start("read", async () => desk.words.news["bad-link"][linked]);
  else desk.open(linked);
}

/** Takes what is pasted or dropped anywhere on the page. Returns whether a file is being dragged over it. */
export function useDropAndPaste(desk: Desk): boolean {
  const [dropping, setDropping] = useState(false);
  const hasFile = (data: DataTransfer | null): boolean => data?.types.includes("Files") ?? false;

  function receive(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    // Excel puts a picture of the cells on the clipboard beside their text, so pasted text comes first.
    if (file && (event.type === "drop" || !text.trim())) {
      event.preventDefault();
      openSource(desk, { file });
    } else if (text.trim() && !isInTextField(event)) {
      event.preventDefault();
      openText(desk, text);
    }
  }

  useDocumentEvent("paste", (event) => receive(event, event.clipboardData));
  useDocumentEvent("dragover", (event) => {
    if (hasFile(event.dataTransfer) || !isInTextField(event)) event.preventDefault();
    setDropping(hasFile(event.dataTransfer));
  });
  useDocumentEvent("dragleave", () => setDropping(false));
  useDocumentEvent("drop", (event) => {
    setDropping(false);
    receive(event, event.dataTransfer);
  });
  return dropping;
}

import { useState } from "preact/hooks";
import type { Diagnosis } from "../api/index.ts";
import { type Errands, useErrands } from "./errands.ts";
import { EMPTY_GRID } from "./game/cells.ts";
import type { Game } from "./game/game.ts";
import { Session } from "./game/session.ts";
import type { Listing, Source } from "./jobs/files.ts";
import { type Job, useJob, useRedraw } from "./jobs/job.ts";
import type { Words } from "./words/words.ts";

export type Mode = "edit" | "play" | "solve" | "learn" | "classic";
type DialogName = "new" | "open" | "share" | "file";

/** A file, or pasted text, that has been read. */
export interface OpenFile extends Listing {
  readonly source: Source;
}

/** The place in a file that a puzzle came from. */
interface Origin {
  readonly file: OpenFile;
  readonly at: string;
  readonly givens: string;
}

/** Everything that the parts of the page share. */
export interface Desk {
  readonly words: Words;
  readonly session: Session;
  readonly errands: Errands;
  /** The verdict on the givens. */
  readonly diagnosis: Job<Diagnosis>;
  readonly mode: Mode;
  readonly dialog?: DialogName;
  /** The file whose contents were last shown. */
  readonly file?: OpenFile;
  readonly origin?: Origin;
  setMode(mode: Mode): void;
  showDialog(dialog: DialogName | undefined): void;
  showFile(file: OpenFile): void;
  /** Puts another game on the board. */
  open(game: Game, origin?: Origin): void;
}

/** What holds for one game, and lapses when the session moves on to another. */
interface GameView {
  readonly serial: number;
  readonly mode: Mode;
  readonly origin?: Origin;
}

function firstView({ serial, game }: Session): GameView {
  return { serial, mode: game.givens === EMPTY_GRID ? "edit" : "play" };
}

export function useDesk(words: Words): Desk {
  const redraw = useRedraw();
  const [session] = useState(() => new Session(redraw));
  const errands = useErrands();
  const [latestView, setView] = useState(firstView(session));
  const [dialog, setDialog] = useState<DialogName>();
  const [file, setFile] = useState<OpenFile>();
  const { givens } = session.game;
  const diagnosis = useJob((run) => run("diagnose", givens), [givens]);
  if (latestView.serial !== session.serial) setView(firstView(session));
  const view = latestView.serial === session.serial ? latestView : firstView(session);

  function showDialog(name: DialogName | undefined): void {
    errands.dismissEnded();
    setDialog(name);
  }

  return {
    words,
    session,
    errands,
    diagnosis,
    mode: view.mode,
    dialog,
    file,
    origin: view.origin,
    setMode: (mode) => setView({ ...view, mode }),
    showDialog,
    showFile(shown) {
      setFile(shown);
      showDialog("file");
    },
    open(game, origin) {
      // A puzzle that is still being made or read must not replace this one when it is ready.
      errands.dismiss("generate");
      errands.dismiss("read");
      session.open(game);
      setView({ ...firstView(session), origin });
      showDialog(undefined);
    },
  };
}

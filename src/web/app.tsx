import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useFocusRescue } from "./board/focus.ts";
import { type Desk, type Mode, useDesk } from "./desk.ts";
import { FileContents } from "./dialogs/file-contents.tsx";
import { NewPuzzle } from "./dialogs/new-puzzle.tsx";
import { OpenPuzzle } from "./dialogs/open-puzzle.tsx";
import { Share } from "./dialogs/share.tsx";
import { EMPTY_GRID } from "./game/cells.ts";
import { newGame } from "./game/game.ts";
import { useDropAndPaste } from "./intake.ts";
import { Classic } from "./modes/classic.tsx";
import { Edit } from "./modes/edit.tsx";
import { Learn } from "./modes/learn.tsx";
import { Play } from "./modes/play.tsx";
import { Solve } from "./modes/solve.tsx";
import { Button } from "./parts/button.tsx";
import { Dialog } from "./parts/dialog.tsx";
import { News, Toasts } from "./parts/messages.tsx";
import { Status } from "./parts/status.tsx";
import { type Settings, useSettings } from "./settings.ts";
import { useWords, WORDS, WordsContext } from "./words/words.ts";

const MODES = { edit: Edit, play: Play, solve: Solve, learn: Learn, classic: Classic };
const DIALOGS = { new: NewPuzzle, open: OpenPuzzle, share: Share, file: FileContents };
const MODE_BUTTONS = [
  ["play", "grid"],
  ["solve", "check"],
  ["learn", "book"],
  ["classic", "stack"],
] as const satisfies readonly (readonly [Mode, string])[];

export function App(): VNode {
  const [settings, choose] = useSettings();
  const words = WORDS[settings.lang];
  const desk = useDesk(words);
  const dropping = useDropAndPaste(desk);
  useFocusRescue();
  const Workspace = MODES[desk.mode];
  useLayoutEffect(() => {
    document.title = words.title;
  }, [words]);

  return (
    <WordsContext.Provider value={words}>
      <div class={dropping ? "page dropping" : "page"}>
        <Masthead desk={desk} settings={settings} choose={choose} />
        <News session={desk.session} />
        <main>
          <nav class="modes" aria-label={words.modes.label}>
            {MODE_BUTTONS.map(([mode, icon]) => (
              <Button
                key={mode}
                icon={icon}
                label={words.modes[mode]}
                pressed={desk.mode === mode}
                onClick={() => desk.setMode(mode)}
              />
            ))}
          </nav>
          <Status desk={desk} />
          <Workspace key={desk.session.serial} desk={desk} />
        </main>
        <footer class="aside">{words.privacy}</footer>
        <Overlay desk={desk} />
      </div>
    </WordsContext.Provider>
  );
}

/** The open dialog, if any, and the toasts, which a dialog would otherwise cover. */
function Overlay({ desk }: { readonly desk: Desk }): VNode {
  const words = useWords();
  const { dialog, errands } = desk;
  if (!dialog) return <Toasts errands={errands} />;
  const Content = DIALOGS[dialog];
  return (
    <Dialog key={dialog} title={words.dialogs[dialog]} onClose={() => desk.showDialog(undefined)}>
      <Content desk={desk} />
      <Toasts errands={errands} />
    </Dialog>
  );
}

interface MastheadProps {
  readonly desk: Desk;
  readonly settings: Settings;
  readonly choose: (choice: Partial<Settings>) => void;
}

function Masthead({ desk, settings, choose }: MastheadProps): VNode {
  const { menu } = useWords();
  const lang = settings.lang === "en" ? "zh" : "en";
  const theme = settings.theme === "dark" ? "light" : "dark";
  const typeIn = (): void => desk.open(newGame({ givens: EMPTY_GRID }));
  return (
    <header class="masthead">
      <h1>shudu</h1>
      <nav aria-label={menu.label}>
        <Button look="quiet" icon="plus" label={menu.new} onClick={() => desk.showDialog("new")} />
        <Button look="quiet" icon="keyboard" label={menu.type} onClick={typeIn} />
        <Button look="quiet" icon="folder" label={menu.open} onClick={() => desk.showDialog("open")} />
        <Button look="quiet" icon="link" label={menu.share} onClick={() => desk.showDialog("share")} />
      </nav>
      <button type="button" class="button language" lang={lang} onClick={() => choose({ lang })}>
        {WORDS[lang].name}
      </button>
      <Button
        look="icon"
        icon={theme === "dark" ? "moon" : "sun"}
        label={menu[theme]}
        onClick={() => choose({ theme })}
      />
    </header>
  );
}

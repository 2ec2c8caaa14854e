import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { filledCells } from "../game/cells.ts";
import { readShelf, type SavedGame } from "../game/shelf.ts";
import { removeStored } from "../game/storage.ts";
import { openSource, openText } from "../intake.ts";
import { Button } from "../parts/button.tsx";
import { Thumbnail } from "../parts/thumbnail.tsx";

export function OpenPuzzle({ desk }: { readonly desk: Desk }): VNode {
  const { open } = desk.words;
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  function onPick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) openSource(desk, { file });
    // So that picking the same file again, once it is mended, counts as a change.
    input.value = "";
  }

  return (
    <div class="stack">
      <label class="field">
        <span>{open.paste}</span>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder="53..7....6..195....98…"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="row even">
        <Button look="primary" label={open.read} disabled={!text.trim()} onClick={() => openText(desk, text)} />
        <Button icon="file" label={open.pick} onClick={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => onPick(currentTarget)} />
      </div>
      <p class="aside">{open.formats}</p>
      <SavedGames desk={desk} />
    </div>
  );
}

function SavedGames({ desk }: { readonly desk: Desk }): VNode | null {
  const { open } = desk.words;
  const [games, setGames] = useState(() => readShelf().games);

  function remove({ key }: SavedGame): void {
    if (!confirm(open.confirmDelete)) return;
    removeStored(key);
    setGames(readShelf().games);
  }

  if (games.length === 0) return null;
  return (
    <>
      <h3>{open.saved}</h3>
      <ul class="choices" aria-label={open.saved}>
        {games.map((saved) => {
          const { givens, entries } = saved.game;
          const when = open.when(saved.savedAt);
          return (
            <li key={saved.key}>
              <button type="button" class="choice" onClick={() => desk.open(saved.game)}>
                <Thumbnail givens={givens} entries={entries} />
                <span>
                  <strong>{open.filled(filledCells(entries).length, 81 - filledCells(givens).length)}</strong>{" "}
                  <span class="aside">{saved.key === desk.session.key ? open.current : when}</span>
                </span>
              </button>
              <Button look="icon" icon="trash" label={open.delete(when)} onClick={() => remove(saved)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

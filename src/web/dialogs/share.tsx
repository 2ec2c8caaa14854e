import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { newGame } from "../game/game.ts";
import { writeLink } from "../game/link.ts";
import { Button } from "../parts/button.tsx";
import { copyText, download } from "../transfer.ts";

const THIS_COMPUTER = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

export function Share({ desk: { words, session, errands } }: { readonly desk: Desk }): VNode {
  const { share } = words;
  const { givens } = session.game;
  const [withProgress, setWithProgress] = useState(true);
  const link = new URL(`#${writeLink(withProgress ? session.game : newGame({ givens }))}`, location.href).href;
  const copy = (): void => errands.start("copy", () => copyText(link, words));
  const print = (): void =>
    errands.start("pdf", async (run) => download(await run("pdf", { givens, lang: words.lang, blank: true }), words));

  return (
    <div class="stack">
      <label class="field">
        <span>{share.link}</span>
        <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <label class="row">
        <input type="checkbox" checked={withProgress} onChange={() => setWithProgress(!withProgress)} />
        {share.progress}
      </label>
      <div class="row even">
        <Button look="primary" icon="copy" label={share.copy} onClick={copy} />
        <Button icon="download" label={share.print} onClick={print} />
      </div>
      {THIS_COMPUTER.test(location.hostname) && <p class="aside">{share.local}</p>}
    </div>
  );
}

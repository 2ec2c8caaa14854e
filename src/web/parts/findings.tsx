import type { VNode } from "preact";
import { describeLocation, describeVerdict } from "../../api/text.ts";
import { FlagSample } from "../board/drawing.tsx";
import type { CellFlags, Flag } from "../board/flags.ts";
import type { Desk } from "../desk.ts";
import { EMPTY_GRID, toIndex } from "../game/cells.ts";
import { Button } from "./button.tsx";

/** Nearly every given of a broken puzzle can be a suspect. Marking them all alike would point to none. */
const MAIN_SUSPECTS = 3;

/** The cells that the diagnosis points to. */
export function findingFlags({ diagnosis: { result } }: Desk): CellFlags {
  if (!result || result.status === "unique") return {};
  if (result.status === "multiple") return result.capped ? {} : { undecided: result.undecided.map(toIndex) };
  const suspects = result.suspects.map(toIndex);
  return { suspect: suspects.slice(0, MAIN_SUSPECTS), doubtful: suspects.slice(MAIN_SUSPECTS) };
}

/** What is wrong with a puzzle that does not have exactly one solution. */
export function Findings({ desk }: { readonly desk: Desk }): VNode | null {
  const { words, diagnosis } = desk;
  if (!diagnosis.result || diagnosis.result.status === "unique") return null;
  if (diagnosis.result.puzzle === EMPTY_GRID) return <p class="card">{words.status.empty}</p>;
  const [headline, ...findings] = describeVerdict(diagnosis.result, words);
  const flags = Object.entries(findingFlags(desk)).flatMap(([flag, cells]) => (cells.length ? [flag as Flag] : []));
  const editing = desk.mode === "edit";
  const urgent = !editing && diagnosis.result.status !== "multiple";
  return (
    <div class={urgent ? "card warn stack urgent" : "card warn stack"}>
      <h2>{headline}</h2>
      <div class="stack lines">
        {findings.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <ul class="row legend">
        {flags.map((flag) => (
          <li key={flag}>
            <FlagSample flag={flag} />
            {words.board.flags[flag]}
          </li>
        ))}
      </ul>
      {!editing && <Button icon="pencil" label={words.status.mend} onClick={() => desk.setMode("edit")} />}
    </div>
  );
}

/** Where in its file the puzzle was found. */
export function Origin({ desk }: { readonly desk: Desk }): VNode | null {
  const { words, origin } = desk;
  if (!origin) return null;
  const { file, at } = origin;
  const name = file.source.pasted ? words.file.pasted : file.source.file.name;
  return (
    <div class="stack">
      <p class="aside">{words.file.origin(name, describeLocation(at, words))}</p>
      {file.total > 1 && (
        <Button icon="file" label={words.file.others(file.total)} onClick={() => desk.showFile(file)} />
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleRecord } from "../../api/index.ts";
import { describeLocation, describeProblem } from "../../api/text.ts";
import type { Desk, OpenFile } from "../desk.ts";
import { filledCells } from "../game/cells.ts";
import { openRecord, openSource } from "../intake.ts";
import { useJob } from "../jobs/job.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { JobStatus } from "../parts/job-status.tsx";
import { Pager } from "../parts/pager.tsx";
import { Thumbnail } from "../parts/thumbnail.tsx";
import { solveFile } from "../transfer.ts";

/** The puzzles of a file: choose one, or solve them all. */
export function FileContents({ desk }: { readonly desk: Desk }): VNode | null {
  // The key starts another file on its first page.
  return desk.file ? <Contents key={desk.file} desk={desk} file={desk.file} /> : null;
}

interface FileProps {
  readonly desk: Desk;
  readonly file: OpenFile;
}

function Contents({ desk, file }: FileProps): VNode {
  const words = desk.words.file;
  const { source, total, pages } = file;
  const [page, setPage] = useState(0);
  const listing = useJob(async (run) => (page === 0 ? file : run("listFile", { source, page })), [page]);
  return (
    <div class="stack">
      <p>{words.holds(source.pasted ? words.pasted : source.file.name, total)}</p>
      <Button look="primary" icon="download" label={words.solveAll} onClick={() => solveFile(desk, file)} />
      <h3>{pages > 1 ? words.chooseOnPage(page + 1, pages) : words.choose}</h3>
      {pages > 1 && <Pager index={page} count={pages} labels={words.pager} onChange={setPage} />}
      <JobStatus job={listing} label={desk.words.errands.read} />
      <ul class="choices tiles" aria-label={words.choose}>
        {listing.result?.records.map((record, index) => (
          <li key={`${record.at} ${index}`}>
            <Choice desk={desk} file={file} record={record} />
          </li>
        ))}
      </ul>
    </div>
  );
}

interface RecordProps extends FileProps {
  readonly record: PuzzleRecord;
}

function Choice({ desk, file, record }: RecordProps): VNode {
  const { words } = desk;
  if (record.error?.code === "ambiguous-grid") return <Placements desk={desk} file={file} record={record} />;
  if (!record.puzzle) {
    return (
      <p class="choice aside">
        <Icon name="warning" />
        {describeProblem(record.error, words)}
      </p>
    );
  }
  const { givens } = record.puzzle;
  return (
    <button type="button" class="choice" onClick={() => openRecord(desk, file, record)}>
      <Thumbnail givens={givens} />
      <span>
        <strong>{describeLocation(record.at, words)}</strong>{" "}
        <span class="aside">{words.file.givens(filledCells(givens).length)}</span>
      </span>
    </button>
  );
}

/** A grid that could lie in several ranges. The visitor says which. */
function Placements({ desk, file, record: { at, place, error } }: RecordProps): VNode {
  const ranges = error?.details.ranges as readonly string[];
  const read = (range: string): void => openSource(desk, { ...file.source, sheet: place?.sheet, range });
  return (
    <div class="choice row">
      <p class="aside">{desk.words.file.ambiguous(describeLocation(at, desk.words))}</p>
      {ranges.map((range) => (
        <Button key={range} label={range} onClick={() => read(range)} />
      ))}
    </div>
  );
}

/** What must be read beside the puzzles, to go by what will be written. */
import type { NotesWanted } from "../../api/command.ts";
import type { CommandName } from "../arguments/options.ts";
import { isPrinted, type Target } from "../arguments/target.ts";

export function wantedBeside(command: CommandName, target: Target): NotesWanted & { readonly captions: boolean } {
  const { format, document, layout } = target;
  const captions = isPrinted(target) || document === "grids";
  const isTable = format === "csv" || document === "workbook" || document === "table";
  // These two choose and count puzzles by the ratings beside them, whatever they write.
  const readsRatings = command === "convert" || command === "inspect";
  return {
    captions,
    notes: !captions && (readsRatings || isTable || format === "json" || layout !== undefined),
    keepsColumns: isTable && format !== "json",
    needsRatings: readsRatings,
  };
}

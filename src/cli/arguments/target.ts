/** Works out from `-o`, `--format` and `--layout` what is written where. */
import { extname } from "node:path";
import { geometryOf, LAYOUT_OF_EXTENSION } from "../../api/command.ts";
import type { Layout } from "../../api/index.ts";
import { Failure } from "../common/failure.ts";
import { type CommandName, isPublishing, type Options } from "./options.ts";

export type Format = NonNullable<Options["format"]>;

/** A file that can be written only when every record is known. */
export type Document = "workbook" | "table" | "pdf" | "html" | "svg" | "grids" | "walkthrough" | "layout";

/** A document is held in memory, and must stay of a size that its reader can open. */
const MOST_RECORDS: Record<Document, number> = {
  workbook: 1_000_000,
  table: 1_000_000,
  pdf: 20_000,
  html: 20_000,
  svg: 20_000,
  grids: 5000,
  walkthrough: 100,
  layout: 1_000_000,
};

export interface Target {
  /** The file to write. Without one, standard output. */
  readonly path?: string;
  /** Whether to compress the file. The default is what its name says. */
  readonly isGzipped?: boolean;
  readonly document?: Document;
  readonly layout?: Layout;
  /** The format of what is written record by record: to the file, or beside a document to standard output. */
  readonly format?: Format;
}

type Kinds = Readonly<Record<string, Omit<Target, "path"> | undefined>>;

const STREAMS: Kinds = {
  ".txt": {},
  ".csv": { format: "csv" },
  ".tsv": { format: "csv" },
  ".json": { format: "json" },
  ".jsonl": { format: "json" },
};

const SHEETS: Kinds = {
  ".xlsx": { document: "workbook" },
  ".xlsm": { document: "workbook" },
  ".pdf": { document: "pdf" },
  ".html": { document: "html" },
  ".svg": { document: "svg" },
};

/** The columns of CSV, as a workbook. */
const TABLE: Kinds = { ".xlsx": { document: "table" } };

const OLD_WORKBOOK = /^\.(xls|xlsb|ods|numbers)$/;

function kindsOf(command: CommandName): Kinds {
  if (command === "explain" || command === "hint")
    return { ".html": { document: "walkthrough" }, ...TABLE, ...STREAMS };
  if (command === "solve") return { ...SHEETS, ...STREAMS };
  if (command !== "convert" && command !== "generate") return { ...TABLE, ...STREAMS };
  const layouts = Object.entries(LAYOUT_OF_EXTENSION).map(([name, layout]) => [name, { document: "layout", layout }]);
  return { ...SHEETS, ...Object.fromEntries(layouts), ...STREAMS };
}

/** Whether the output is laid out as pages. */
export function isPrinted({ document }: Target): boolean {
  return document === "pdf" || document === "html" || document === "svg";
}

export function extensionsOf(command: CommandName): string[] {
  if (isPublishing(command)) return [".pdf", ".html", ...(command === "worksheet" ? [".xlsx"] : []), ".json", ".jsonl"];
  return Object.keys(kindsOf(command));
}

const GZIP = /\.gz$/i;
const OTHER_COMPRESSION = /^\.(?:zst|xz|bz2|7z|rar|lz4|tar|tgz)$/;

export function isGzipped({ path = "", isGzipped = GZIP.test(path) }: Target): boolean {
  return isGzipped;
}

/** That of `puzzles.csv.gz` is `.csv`. */
export function extensionOf(path: string | undefined): string {
  return extname(path?.replace(GZIP, "") ?? "").toLowerCase();
}

/** Refuses an extension that the command does not write. `format` stays open where only the input can settle it. */
export function targetOf(command: CommandName, { format, layout, grids }: Options, file: string | undefined): Target {
  const path = file === "-" ? undefined : file;
  const extension = extensionOf(path);
  if (OTHER_COMPRESSION.test(extension)) throw new Failure((words) => words.otherCompression(extension));
  if (grids) {
    if (isGzipped({ path })) throw new Failure((words) => words.exclusive("--grids", ".gz"));
    if (layout) throw new Failure((words) => words.exclusive("--layout", "--grids"));
    const isNamed = path !== undefined && !(extension in kindsOf(command)) && extension !== ".png";
    if (!isNamed) throw new Failure((words) => words.needsOption("--grids", "-o FOLDER|FILE.zip"));
    return { path, document: "grids", format };
  }
  if (/^\.(png|zip)$/.test(extension) && (command === "generate" || command === "convert") && !(format ?? layout)) {
    throw new Failure((words) => words.needsOption(`-o FILE${extension}`, "--grids svg|png -o FOLDER|FILE.zip"));
  }
  const kind = extension === "" ? {} : kindsOf(command)[extension];
  if (kind === undefined) {
    if (OLD_WORKBOOK.test(extension) && ".xlsx" in kindsOf(command))
      throw new Failure((words) => words.oldWorkbook(extension));
    // Any other name will do for text whose format has been named outright.
    if (!(format ?? layout) || extension in SHEETS || OLD_WORKBOOK.test(extension)) {
      throw new Failure((words) => words.badExtension(command, extension, extensionsOf(command).join(", ")));
    }
  }
  if (layout === undefined) return { path, ...kind, format: format ?? kind?.format };
  if (format) throw new Failure((words) => words.exclusive("--layout", "--format"));
  if (extension in SHEETS) throw new Failure((words) => words.exclusive("--layout", extension));
  // Lines are written as they come, so a list of any length can keep its notes.
  if (layout === "annotated") return { path, layout, format: "line" };
  if (command === "rate") throw new Failure((words) => words.badValue("--layout", layout, "annotated"));
  return { path, document: "layout", layout };
}

/** `cells` is how many the largest puzzle has. Fewer large puzzles fit than classic ones. */
export function checkDocumentSize({ document }: Target, records: number, cells: number): void {
  if (!document) return;
  const most = Math.floor(MOST_RECORDS[document] * Math.min(1, geometryOf().cellCount / cells));
  if (records > most) throw new Failure((words) => words.tooManyForDocument(most));
}

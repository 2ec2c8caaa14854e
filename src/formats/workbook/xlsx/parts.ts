/** Finds the parts of an .xlsx file by following its relationships, since their names are only a habit. */
import { fail } from "../../../core/error.ts";
import { damaged } from "../limits.ts";
import { child, children, parseXml, prefixed, type XmlElement } from "../xml.ts";
import type { Archive } from "../zip.ts";

export interface Link {
  readonly id: string | undefined;
  /** The last word of the relationship's type, such as `worksheet` or `styles`. */
  readonly kind: string | undefined;
  readonly path: string;
}

export interface SheetPart {
  readonly name: string;
  readonly path: string;
}

export interface WorkbookParts {
  readonly archive: Archive;
  readonly path: string;
  readonly root: XmlElement;
  readonly links: readonly Link[];
  /** The sheets that have cells, hidden ones too. */
  readonly sheets: readonly SheetPart[];
}

export function linksPath(part: string): string {
  return part.replace(/[^/]*$/, (name) => `_rels/${name}.rels`);
}

export function linksOf(archive: Archive, part: string): Link[] {
  if (!archive.has(linksPath(part))) return [];
  return children(parseXml(archive.text(linksPath(part)))).map(({ attributes: { Id, Type, Target = "" } }) => {
    const path = resolve(part, Target);
    return { id: Id, kind: Type?.split("/").at(-1), path: archive.has(path) ? path : unescapePath(path) };
  });
}

function resolve(from: string, target: string): string {
  const steps = target.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const step of target.split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/");
}

function unescapePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export function pathOf(links: readonly Link[], kind: string): string | undefined {
  return links.find((link) => link.kind === kind)?.path;
}

export function findParts(archive: Archive): WorkbookParts {
  const path = pathOf(linksOf(archive, ""), "officeDocument") ?? "xl/workbook.xml";
  if (path.endsWith(".bin")) fail("unsupported-workbook", undefined, { kind: "Excel .xlsb" });
  const root = parseXml(archive.text(path));
  if (root.name !== "workbook") fail("not-a-workbook", undefined);
  const links = linksOf(archive, path);
  const linkOf = new Map(links.map((link) => [link.id, link]));
  const sheets = children(child(root, "sheets")).flatMap((sheet) => {
    const id = prefixed(sheet, "id");
    // Excel lists the macro modules of an old workbook as sheets without a part.
    if (!id) return [];
    const link = linkOf.get(id) ?? damaged();
    return link.kind === "worksheet" ? [{ name: sheet.attributes.name ?? damaged(), path: link.path }] : [];
  });
  // Sheets that shared a part would get round the limit on size.
  if (new Set(sheets.map((sheet) => sheet.path.toLowerCase())).size < sheets.length) damaged();
  return { archive, path, root, links, sheets };
}

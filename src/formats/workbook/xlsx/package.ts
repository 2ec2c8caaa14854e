import { children, type XmlElement } from "../xml/element.ts";
import type { Vocabulary } from "../xml/namespaces.ts";
import { parseXml } from "../xml/scan.ts";
import type { PackedPart } from "../zip.ts";
import { packWhole, zipParts } from "../zip-writer.ts";
import { blankArchive, CONTENT_TYPES, toBytes } from "./archive.ts";
import { element, ensureChild, removeChildren } from "./markup.ts";
import { findParts, linksOf, linksPath, pathOf, type WorkbookParts } from "./parts.ts";
import { StyleSheet } from "./style-sheet.ts";
import {
  type Dialect,
  DRAWING_LINK,
  LINKS_NAMESPACE,
  PACKAGING,
  SPREADSHEET,
  STRICT,
  THEME,
  TRANSITIONAL,
} from "./vocabulary.ts";

export type WorkbookType = "xlsx" | "xlsm";

type Content = XmlElement | Uint8Array | PackedPart;

const PART_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const MAIN_TYPES = {
  xlsx: `${PART_TYPE}.sheet.main+xml`,
  xlsm: "application/vnd.ms-excel.sheet.macroEnabled.main+xml",
};
const DRAWING_TYPE = "application/vnd.openxmlformats-officedocument.drawing+xml";
const MACROS_TYPE = "application/vnd.ms-office.vbaProject";
const AFTER_CALCULATION = [
  "oleSize",
  "customWorkbookViews",
  "pivotCaches",
  "smartTagPr",
  "smartTagTypes",
  "webPublishing",
  "fileRecoveryPr",
  "webPublishObjects",
  "extLst",
];
/** Excel takes 31 characters in the name of a sheet. This leaves room for a number. */
const LONGEST_NAME = 27;
const NOT_IN_NAMES = /[\\/?*[\]:\p{C}]|^'|'$/gu;

/** An .xlsx file being changed. The parts that nothing touches are written back byte for byte. */
export class Package {
  readonly parts: WorkbookParts;
  readonly styles: StyleSheet;
  readonly dialect: Dialect;
  /** What has been changed or added, by lower-case path. A part without content has been removed. */
  readonly #changes = new Map<string, { readonly path: string; readonly content?: Content }>();
  readonly #types: XmlElement;
  readonly #links: XmlElement;

  constructor(archive = blankArchive()) {
    this.parts = findParts(archive);
    const { path, root, links } = this.parts;
    this.dialect = root.scope?.namespaceOf(root.tag ?? "") === STRICT.main ? STRICT : TRANSITIONAL;
    this.setPart(path, root);
    this.#types = this.#edit(CONTENT_TYPES, PACKAGING);
    this.#links = this.#edit(linksPath(path), PACKAGING);
    const [styles = "", theme = ""] = [pathOf(links, "styles"), pathOf(links, "theme")];
    const styleSheet = archive.has(styles) ? this.#edit(styles, SPREADSHEET) : this.#addStyleSheet();
    const colors = archive.has(theme) ? parseXml(archive.text(theme), THEME) : undefined;
    this.styles = new StyleSheet(styleSheet, colors, this.dialect);
  }

  /** Excel refuses a file whose content does not match its extension, so `xlsx` also removes the macros. */
  setType(type: WorkbookType): void {
    // Some writers declare the workbook, or its macros, by the default for their extension.
    for (const { attributes } of children(this.#types, "Default")) {
      if (attributes.ContentType?.endsWith(".main+xml")) attributes.ContentType = "application/xml";
      if (type === "xlsx" && attributes.ContentType === MACROS_TYPE)
        attributes.ContentType = "application/octet-stream";
    }
    this.#declare(this.parts.path, MAIN_TYPES[type]);
    if (type === "xlsx") this.#removePart("vbaProject");
  }

  setPart(path: string, content: Content | undefined): void {
    this.#changes.set(path.toLowerCase(), { path, content });
  }

  /** Removes the workbook's part of this kind, if there is one, with the parts that belong to it. */
  #removePart(kind: string): void {
    removeChildren(this.#links, ({ attributes }) => attributes.Type?.endsWith(`/${kind}`) ?? false);
    const path = pathOf(this.parts.links, kind);
    if (path === undefined) return;
    for (const part of [path, linksPath(path), ...linksOf(this.parts.archive, path).map((link) => link.path)]) {
      this.setPart(part, undefined);
      this.#declare(part, undefined);
    }
  }

  /** Adds a sheet after the others, numbering its name if that is taken. Returns the name. */
  addSheet(asked: string, content: Uint8Array, drawing?: Uint8Array): string {
    const wanted = asked.slice(0, LONGEST_NAME).replace(NOT_IN_NAMES, "_") || "_";
    const list = ensureChild(this.parts.root, "sheets", []);
    const sheets = children(list, "sheet").map(({ attributes }) => attributes);
    const taken = new Set(sheets.map(({ name }) => name?.toLowerCase()));
    const name = firstFree(
      (n) => (n === 1 ? wanted : `${wanted} ${n}`),
      (name) => taken.has(name.toLowerCase()),
    );
    const sheetId = 1 + sheets.reduce((last, sheet) => Math.max(last, Number(sheet.sheetId) || 0), 0);
    const { id, path } = this.#addPart("worksheet", (n) => `worksheets/sheet${n}.xml`, content);
    if (drawing) this.#addDrawing(path, drawing);
    const namespace = this.parts.root.attributes["xmlns:r"] === this.dialect.links ? undefined : this.dialect.links;
    list.content.push(element("sheet", { "xmlns:r": namespace, name, sheetId, "r:id": id }));
    return name;
  }

  /** Excel rebuilds its list of formula cells, but calls a file corrupt if the list names one too many. */
  forgetFormulaCells(): void {
    this.#removePart("calcChain");
  }

  calculateOnOpening(): void {
    ensureChild(this.parts.root, "calcPr", AFTER_CALCULATION).attributes.fullCalcOnLoad = "1";
  }

  toBytes(): Uint8Array {
    const { archive } = this.parts;
    const files = new Map<string, PackedPart>();
    const added = [...this.#changes.values()].map(({ path }) => path).filter((path) => !archive.has(path));
    // Programs that tell a file's type from its first bytes look for the content types there.
    const paths = [...archive.names, ...added].sort(
      (a, b) => Number(b === CONTENT_TYPES) - Number(a === CONTENT_TYPES),
    );
    for (const path of paths) {
      const { content } = this.#changes.get(path.toLowerCase()) ?? { content: archive.packed(path) };
      if (content) files.set(path, "chunks" in content ? content : packWhole(toBytes(content)));
    }
    return zipParts(files);
  }

  #edit(path: string, vocabulary: Vocabulary): XmlElement {
    const root = parseXml(this.parts.archive.text(path), vocabulary);
    this.setPart(path, root);
    return root;
  }

  #addStyleSheet(): XmlElement {
    const root = element("styleSheet", { xmlns: this.dialect.main });
    this.#removePart("styles");
    this.#addPart("styles", (n) => `styles${n === 1 ? "" : n}.xml`, root);
    return root;
  }

  /** Only for a sheet that has just been added, and so has no other links. */
  #addDrawing(sheet: string, content: Uint8Array): void {
    const path = sheet.replace(/worksheets\/sheet(?=\d+\.xml$)/, "drawings/clues");
    const link = {
      Id: DRAWING_LINK,
      Type: `${this.dialect.links}/drawing`,
      Target: `../drawings/${path.split("/").at(-1)}`,
    };
    this.setPart(
      linksPath(sheet),
      element("Relationships", { xmlns: LINKS_NAMESPACE }, [element("Relationship", link)]),
    );
    this.#declare(path, DRAWING_TYPE);
    this.setPart(path, content);
  }

  /** `id` is that of the workbook's link to the new part. */
  #addPart(
    kind: string,
    numbered: (number: number) => string,
    content: XmlElement | Uint8Array,
  ): { id: string; path: string } {
    const inFolder = (target: string): string => this.parts.path.replace(/[^/]*$/, target);
    const exists = (path: string): boolean => this.parts.archive.has(path) || this.#changes.has(path.toLowerCase());
    const target = firstFree(numbered, (target) => exists(inFolder(target)));
    const ids = new Set(children(this.#links).map(({ attributes }) => attributes.Id));
    const id = firstFree(
      (n) => `rId${n}`,
      (id) => ids.has(id),
    );
    this.#links.content.push(
      element("Relationship", { Id: id, Type: `${this.dialect.links}/${kind}`, Target: target }),
    );
    this.#declare(inFolder(target), `${PART_TYPE}.${kind}+xml`);
    this.setPart(inFolder(target), content);
    return { id, path: inFolder(target) };
  }

  #declare(path: string, type: string | undefined): void {
    removeChildren(this.#types, ({ attributes }) => attributes.PartName?.toLowerCase() === `/${path.toLowerCase()}`);
    if (type) this.#types.content.push(element("Override", { PartName: `/${path}`, ContentType: type }));
  }
}

function firstFree(numbered: (number: number) => string, isTaken: (name: string) => boolean): string {
  let number = 1;
  while (isTaken(numbered(number))) number++;
  return numbered(number);
}

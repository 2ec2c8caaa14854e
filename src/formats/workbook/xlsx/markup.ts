/** Builds, changes and writes XML elements. Everything written passes through `toXml`, which escapes it. */
import { fail } from "../../../core/error.ts";
import { MAX_CELL_LENGTH } from "../limits.ts";
import { child, type XmlElement } from "../xml/element.ts";

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

export function element(
  name: string,
  values: Readonly<Record<string, string | number | undefined>> = {},
  content: XmlElement["content"] = [],
): XmlElement {
  const attributes: XmlElement["attributes"] = {};
  for (const key in values) attributes[key] = values[key]?.toString();
  return { name, attributes, content };
}

export function copyOf(original: XmlElement): XmlElement {
  const content = original.content.map((node) => (typeof node === "string" ? node : copyOf(node)));
  return { ...original, attributes: { ...original.attributes }, content };
}

export function prefixOf({ tag }: XmlElement): string | undefined {
  return tag?.slice(0, tag.indexOf(":") + 1);
}

export function toXml(node: XmlElement, parentPrefix = ""): string {
  const xml = looseXml(node, parentPrefix);
  // Joining makes one flat string. The sum would keep every fragment alive, at several times the memory.
  return ["<", xml.slice(1)].join("");
}

const SPECIAL = { inAttribute: /[&<>"\t\n\r]/g, inText: /[&<>\r]/g };

/** Quicker than `toXml`, for XML that is written at once and not kept. */
export function looseXml(node: XmlElement, parentPrefix: string): string {
  const { attributes, content } = node;
  const tag = node.tag ?? parentPrefix + node.name;
  let xml = `<${tag}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined) xml += ` ${key}="${escaped(value, SPECIAL.inAttribute)}"`;
  }
  if (content.length === 0) return `${xml}/>`;
  xml += ">";
  const prefix = prefixOf(node) ?? parentPrefix;
  for (const part of content) xml += typeof part === "string" ? escaped(part, SPECIAL.inText) : looseXml(part, prefix);
  return `${xml}</${tag}>`;
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escaped(text: string, special: RegExp): string {
  return special.test(text) ? text.replace(special, (found) => ENTITIES[found] ?? `&#${found.charCodeAt(0)};`) : text;
}

export function removeChildren(parent: XmlElement, unwanted: (element: XmlElement) => boolean): void {
  parent.content = parent.content.filter((node) => typeof node === "string" || !unwanted(node));
}

/** Finds a child or adds it. Excel insists on the schema's order, so `later` names the children that come after it. */
export function ensureChild(parent: XmlElement, name: string, later: readonly string[]): XmlElement {
  const existing = child(parent, name);
  if (existing) return existing;
  const added = element(name);
  const next = parent.content.findIndex((node) => typeof node !== "string" && later.includes(node.name));
  parent.content.splice(next < 0 ? parent.content.length : next, 0, added);
  return added;
}

/** What XML cannot hold, and an underscore that Excel would take for the start of such an escape. */
const UNWRITABLE = /[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|_(?=x[\da-fA-F]{4})/gu;

function storable(value: string): string {
  if (value.length > MAX_CELL_LENGTH) fail("cell-too-long", undefined, { limit: MAX_CELL_LENGTH });
  return value.replace(UNWRITABLE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
}

/** Gives a cell a number, a string that no program will take for a formula, or nothing. */
export function setValue(cell: XmlElement, value: number | string | undefined): void {
  cell.attributes.t = undefined;
  // These point to the metadata of the formula and the value that the cell had.
  cell.attributes.cm = cell.attributes.vm = undefined;
  if (typeof value === "number") cell.content = [element("v", {}, [String(value)])];
  else if (!value) cell.content = [];
  else {
    const text = storable(value);
    cell.attributes.t = "inlineStr";
    cell.content = [element("is", {}, [element("t", /\s/.test(text) ? { "xml:space": "preserve" } : {}, [text])])];
  }
}

/** Like `setValue`, but a formula in the cell stays, and has the value as its stored result. */
export function setResult(cell: XmlElement, value: number | string): void {
  const formula = child(cell, "f");
  if (!formula) setValue(cell, value);
  else {
    Object.assign(cell.attributes, { t: typeof value === "string" ? "str" : undefined, vm: undefined });
    cell.content = [formula, element("v", {}, [storable(String(value))])];
  }
}

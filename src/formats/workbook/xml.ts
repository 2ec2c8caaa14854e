import { SaxesParser } from "saxes";
import { fail } from "../../core/error.ts";
import { checkItemCount, damaged, MAX_XML_DEPTH } from "./limits.ts";

export interface XmlElement {
  /** Without a prefix, since programs choose their own, and the two dialects of .xlsx differ only in namespace. */
  readonly name: string;
  /** As it was read, with any prefix. A new element has none, and takes its parent's prefix. */
  readonly tag?: string;
  readonly attributes: Record<string, string | undefined>;
  content: (XmlElement | string)[];
}

/** Where in the source an element's opening tag ends, and where the whole element ends. */
export interface XmlSpan {
  readonly opened: number;
  readonly closed: number;
}

/** What to do with the elements of each name. `*` stands for the root. */
export type XmlHandlers = Readonly<Record<string, (element: XmlElement, span: XmlSpan) => void>>;

/**
 * Hands each element that has a handler to it, complete but for the descendants that have handlers of their own, and
 * then forgets it. So a sheet of any length needs the memory of one row.
 */
export function scanXml(source: Iterable<string>, handlers: XmlHandlers, mostHeld?: number): void {
  const handlerOf = new Map(Object.entries(handlers));
  const parser = new SaxesParser({ position: false, xmlns: false });
  const open: { element?: XmlElement; handle?: XmlHandlers[string]; opened: number; heldBefore: number }[] = [];
  let held = 0;
  const addText = (text: string): unknown => open.at(-1)?.element?.content.push(text);

  parser.on("error", damaged);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name: tag, attributes }) => {
    if (open.length === MAX_XML_DEPTH) fail("workbook-too-deep", undefined, { limit: MAX_XML_DEPTH });
    const name = tag.slice(tag.indexOf(":") + 1);
    const handle = handlerOf.get(open.length === 0 ? "*" : name);
    const parent = open.at(-1)?.element;
    const element = (handle ?? parent) && { name, tag, attributes, content: [] };
    open.push({ element, handle, opened: parser.position, heldBefore: held });
    if (element) checkItemCount(++held, mostHeld);
    if (element && !handle) parent?.content.push(element);
  });
  parser.on("closetag", () => {
    const { element, handle, opened, heldBefore } = open.pop() ?? damaged();
    if (!element || !handle) return;
    held = heldBefore;
    handle(element, { opened, closed: parser.position });
  });
  for (const piece of source) parser.write(piece);
  parser.close();
}

/** The root element, without the elements that `handlers` take. */
export function parseXml(source: Iterable<string>, handlers: XmlHandlers = {}): XmlElement {
  const roots: XmlElement[] = [];
  scanXml(source, { ...handlers, "*": (root) => roots.push(root) });
  return roots[0];
}

export function children(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.content ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (name === undefined || node.name === name),
  );
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.content.find((node): node is XmlElement => typeof node !== "string" && node.name === name);
}

export function textOf(element: XmlElement | undefined): string {
  let text = "";
  for (const node of element?.content ?? []) if (typeof node === "string") text += node;
  return text;
}

/** An attribute that has a prefix, such as `r:id`, whatever that prefix is. */
export function prefixed(element: XmlElement | undefined, name: string): string | undefined {
  for (const key in element?.attributes) {
    if (key.endsWith(name) && key.at(-name.length - 1) === ":") return element.attributes[key];
  }
  return undefined;
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** Reads XML. Elements are picked by namespace and by their path from the root, never by a name at any depth. */
import { SaxesParser } from "saxes";
import { fail } from "../../../core/error.ts";
import { checkItemCount, damaged, MAX_XML_DEPTH } from "../limits.ts";
import type { XmlElement, XmlHandler } from "./element.ts";
import { Feeder } from "./feeder.ts";
import { Scope, type Vocabulary } from "./namespaces.ts";
import { PLAIN_DEPTH } from "./plain-element.ts";

/** What to do with the elements at each path, such as `worksheet/sheetData/row`. */
export type XmlHandlers = Readonly<Record<string, XmlHandler>>;

export interface ScanOptions {
  /** Elements that only group others, and are left out of paths. */
  readonly groups?: readonly string[];
  /** The most elements that may be held at once, if not the usual limit. */
  readonly mostHeld?: number;
}

/** The paths that have handlers, as a tree. */
interface Route {
  readonly next: Map<string, Route>;
  handle?: XmlHandler;
}

interface OpenElement {
  readonly scope: Scope;
  /** Absent off the paths. */
  readonly route: Route | undefined;
  readonly element: XmlElement | undefined;
  readonly handle: XmlHandler | undefined;
  /** Where its content goes, if that is wanted. */
  readonly content: XmlElement["content"] | undefined;
  readonly opened: number;
  readonly heldBefore: number;
}

/** As a path: the root, whatever its name. */
const ANY_ROOT = "*";

/**
 * Hands each element that has a handler to it when it ends, and then forgets it. So a sheet of any length needs the
 * memory of one row. An element that lies on the path to another handler comes without its content.
 *
 * For a part of a document, pass the scope that it stands in as its `vocabulary`.
 */
export function scanXml(
  source: Iterable<string>,
  vocabulary: Vocabulary | Scope,
  handlers: XmlHandlers,
  { groups = [], mostHeld }: ScanOptions = {},
): void {
  // The parser's own resolving of namespaces would double the time.
  const parser = new SaxesParser({ position: false, xmlns: false });
  const outside = {
    scope: vocabulary instanceof Scope ? vocabulary : new Scope(vocabulary),
    route: toRoutes(handlers),
  };
  const open: OpenElement[] = [];
  let declared: Map<string, string> | undefined;
  let held = 0;
  const feeder = new Feeder((text) => parser.write(text));
  const addText = (text: string): unknown => open.at(-1)?.content?.push(text);

  parser.on("error", damaged);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("attribute", ({ name, value }) => {
    if (name.length < 5 || (name !== "xmlns" && !name.startsWith("xmlns:"))) return;
    declared = (declared ?? new Map()).set(name.slice("xmlns:".length), value);
  });
  parser.on("opentag", ({ name: tag, attributes }) => {
    if (open.length === MAX_XML_DEPTH) fail("workbook-too-deep", undefined, { limit: MAX_XML_DEPTH });
    const parent: Pick<OpenElement, "scope" | "route"> & Partial<OpenElement> = open.at(-1) ?? outside;
    const scope = declared ? parent.scope.within(declared) : parent.scope;
    declared = undefined;
    const name = scope.nameOf(tag);
    const step = parent.route && (parent.route.next.get(name) ?? parent.route.next.get(ANY_ROOT));
    const route = step ?? (parent.route && groups.includes(name) ? parent.route : undefined);
    const element = step?.handle || parent.content ? { name, tag, scope, attributes, content: [] } : undefined;
    const content = route?.next.size ? undefined : element?.content;
    const onward = content ? undefined : route;
    open.push({
      scope,
      route: onward,
      element,
      handle: step?.handle,
      content,
      opened: parser.position + feeder.skipped,
      heldBefore: held,
    });
    if (!element) return;
    checkItemCount(++held, mostHeld);
    parent.content?.push(element);
  });
  parser.on("closetag", () => {
    const { element, handle, content, opened, heldBefore } = open.pop() ?? damaged();
    if (!element || !handle) return;
    held = heldBefore;
    handle(element, { opened, closed: parser.position + feeder.skipped });
    const parent = open.at(-1);
    if (parent && content && open.length + PLAIN_DEPTH < MAX_XML_DEPTH) {
      feeder.expect({ tag: element.tag ?? "", scope: parent.scope, handle, after: parser.position });
    }
  });
  feeder.feed(source);
  parser.close();
}

function toRoutes(handlers: XmlHandlers): Route {
  const start: Route = { next: new Map() };
  for (const [path, handle] of Object.entries(handlers)) {
    let route = start;
    for (const name of path.split("/")) {
      const next = route.next.get(name) ?? { next: new Map() };
      route.next.set(name, next);
      route = next;
    }
    route.handle = handle;
  }
  return start;
}

/** The root element, with all that is in it. */
export function parseXml(source: Iterable<string>, vocabulary: Vocabulary | Scope): XmlElement {
  const roots: XmlElement[] = [];
  scanXml(source, vocabulary, { [ANY_ROOT]: (root) => roots.push(root) });
  return roots[0];
}

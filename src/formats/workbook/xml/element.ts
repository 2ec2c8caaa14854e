import type { Scope } from "./namespaces.ts";

export interface XmlElement {
  /** In the reader's vocabulary, whatever prefix the document uses. */
  readonly name: string;
  /** As it was written. A new element has none, and takes its parent's prefix. */
  readonly tag?: string;
  /** Absent for a new element. */
  readonly scope?: Scope;
  /** By their names as written. `attributesOf` finds those that have a prefix. */
  readonly attributes: Record<string, string | undefined>;
  content: (XmlElement | string)[];
}

/** Where in the source an element's opening tag ends, and where the whole element ends. */
export interface XmlSpan {
  readonly opened: number;
  readonly closed: number;
}

export type XmlHandler = (element: XmlElement, span: XmlSpan) => void;

export function children(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.content ?? []).filter(
    (node): node is XmlElement => typeof node !== "string" && (name === undefined || node.name === name),
  );
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  for (const node of parent?.content ?? []) if (typeof node !== "string" && node.name === name) return node;
  return undefined;
}

export function textOf(element: XmlElement | undefined): string {
  let text = "";
  for (const node of element?.content ?? []) if (typeof node === "string") text += node;
  return text;
}

export type Attributes = ReadonlyMap<string, string | undefined>;

/** An element's attributes, by their names in the reader's vocabulary. */
export function attributesOf(element: XmlElement | undefined): Attributes {
  const named = new Map<string, string | undefined>();
  for (const key in element?.attributes) {
    // The default namespace does not apply to attributes.
    named.set(element.scope && key.includes(":") ? element.scope.nameOf(key) : key, element.attributes[key]);
  }
  return named;
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** What the fields beside a puzzle say about its rules. */
import { type Problem, ShuduError } from "../../core/error.ts";
import {
  isVariant,
  LARGEST_SIZE,
  type PuzzleRules,
  plainRules,
  type Rules,
  rulesAskedFor,
  type SizeOptions,
  SMALLEST_SIZE,
} from "../../core/rules.ts";
import type { Notation } from "../../core/symbols.ts";
import { checkedRules } from "../../core/variant.ts";
import { withoutQuotedNotes } from "../notes/quoted.ts";
import { type Fields, hasContent, isArrayLike, isObject, tryJson } from "../objects/fields.ts";
import { BOX_SIDE_NAME, BOXES_NAME, KIND_NAME, PUZZLE_NAME, plainName, RULES_NAME, roleOf } from "../objects/names.ts";
import { remembered } from "../remembered.ts";
import { cellsOfMap, mapIn, mapOfLists } from "./map-values.ts";
import { isRegionMap } from "./region-map.ts";
import { readRulesText } from "./rules-text.ts";
import { type Shape, shapeOf } from "./shape.ts";
import {
  asRemarked,
  doubted,
  isClassicWording,
  variantInLabel,
  variantInLink,
  variantNamed,
  variantsListed,
} from "./variants.ts";

export interface StatedRules {
  shape?: Shape;
  /** The whole rules of a variant, as our own objects have them. */
  variant?: Rules;
  /** Why the stated rules make no sense. */
  problem?: Problem;
  /** A symbol for each cell, which names its region. */
  map?: readonly unknown[];
  /** Further rules, as the source names them. */
  readonly others: string[];
  /** The rules that a title or a link mentions. */
  readonly mentioned: string[];
  /** The keys that hold rules. None of them holds a puzzle, whatever it looks like. */
  readonly keys: string[];
}

/** Whether a key or a column of this name may hold rules. */
export const mayStateRules: (key: string) => boolean = remembered((key) => {
  const name = plainName(key);
  const isKnown = [RULES_NAME, KIND_NAME, BOXES_NAME, BOX_SIDE_NAME].some((pattern) => pattern.test(name));
  return isKnown || name === "size" || variantNamed(key, "unmistakable") !== undefined;
});

export function readStatedRules(fields: Fields): StatedRules {
  const stated: StatedRules = { others: [], mentioned: [], keys: [] };
  const sides: Record<string, number> = {};
  for (const key of Object.keys(fields)) {
    const value = fields[key];
    // Most fields are an id, a grid or a note.
    const note = typeof value === "string" && !mayStateRules(key) ? variantInNote(value) : undefined;
    if (note) stated.mentioned.push(note);
    const map = roleOf(key) === "other" ? mapIn(value) : undefined;
    if (map) readMap(map, stated);
    if (map || note) stated.keys.push(key);
    if (map || (!mayStateRules(key) && !Array.isArray(value))) continue;
    const name = plainName(key);
    const [known, shape, knownMap] = [stated.others.length, stated.shape, stated.map];
    if (!hasContent(value)) {
      if (name === "boxes" && value === false) stated.others.push("boxes: false");
    } else if (RULES_NAME.test(name)) readRules(value, name, stated);
    else if (BOXES_NAME.test(name)) readBoxes(value, key, stated);
    else if (BOX_SIDE_NAME.test(name)) sides[/height|rows/.test(name) ? "height" : "width"] = Number(value);
    else if (name === "size") stated.shape ??= sizeBeside(value, fields);
    else stated.others.push(...rulesIn(key, value));
    if (stated.others.length > known || stated.shape !== shape || stated.map !== knownMap || stated.problem)
      stated.keys.push(key);
  }
  if (sides.height && sides.width) readShape({ boxes: sides }, stated);
  return stated;
}

function readMap(map: readonly unknown[], stated: StatedRules): void {
  stated.map = map;
  const size = Math.sqrt(map.length);
  if (Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE) stated.shape ??= { size };
}

/** The rules in a field whose name does not say that it holds rules. */
function rulesIn(key: string, value: unknown): string[] {
  if (KIND_NAME.test(plainName(key))) {
    // A tag may be a technique such as `skyscraper`, and a style `color`.
    const sureness = /(?:type|kind|型)$/.test(plainName(key)) ? "any" : "unmistakable";
    const names = [value]
      .flat()
      .filter((item): item is string => typeof item === "string" && !!variantNamed(item, sureness));
    return sureness === "any" ? names : names.map((name) => asRemarked(name, name));
  }
  if (arePuzzles(value)) return [];
  // `arrow` or `minimum` is a rule if it lists cells.
  const listsCells = Array.isArray(value) && value.every((item) => isObject(item) || /^r\d+c\d+$/i.test(String(item)));
  if (!variantNamed(key, listsCells && key.length > 1 ? "any" : "unmistakable")) return [];
  // Any other value may say which diagonal is meant, or where the windows are.
  return [typeof value !== "object" && /^(?:true|yes|y|1|both|是|有)$/i.test(String(value)) ? key : doubted(key)];
}

/** A key such as `diagonal` may head a collection of puzzles. It then says nothing of the others. */
function arePuzzles(value: unknown): boolean {
  const isPuzzle = (item: unknown): boolean => typeof item === "string" && /^(?:[1-9]*[.0]){30}[\d.]*$/.test(item);
  return Array.isArray(value) ? value.every(isPuzzle) : isPuzzle(value);
}

/** The rule that a title or a link shows. */
export function variantInNote(text: string): string | undefined {
  if (/^https?:/i.test(text)) return variantInLink(withoutQuotedNotes(text));
  return /doku|数独|^(?:variant|rule|规则)/i.test(text) ? variantInLabel(text, "with sudoku") : undefined;
}

function readRules(value: unknown, name: string, stated: StatedRules): void {
  if (Array.isArray(value)) {
    for (const item of value.flat().filter(hasContent)) readRules(Array.isArray(item) ? name : item, name, stated);
  } else if (isObject(value)) readRulesObject(value, name, stated);
  else if (typeof value === "string") readRulesWording(value.trim(), name, stated);
  // A teacher numbers the variants of a test, and a solver counts its constraints.
  else if (typeof value !== "number") stated.others.push(name);
}

function readRulesObject(rules: Fields, name: string, stated: StatedRules): void {
  const { size, boxes, notation, ...rest } = rules;
  if (typeof size === "number" && isObject(boxes) && "height" in boxes && isVariant(rules as unknown as Rules)) {
    settle(stated, () => checkedRules(rules as unknown as Rules));
    return;
  }
  const kind = [rest.type, rest.kind, rest.name].find((value) => typeof value === "string");
  if (boxes === false) stated.others.push("boxes: false");
  else if (Array.isArray(boxes)) readBoxes(boxes, "boxes", stated);
  else if (size !== undefined || isObject(boxes) || typeof boxes === "string") {
    readShape({ size, boxes: boxes === true ? undefined : boxes, notation }, stated);
  }
  if (typeof kind === "string") readRulesWording(kind, name, stated);
  const isUsual = (key: string): boolean => rest[key] === kind || (rest[key] === true && isClassicWording(key));
  for (const key of Object.keys(rest).filter((each) => hasContent(rest[each]) && !isUsual(each))) {
    const map = mapIn(rest[key]);
    if (map) readMap(map, stated);
    else stated.others.push(rest[key] === true ? key : doubted(key));
  }
}

function readRulesWording(text: string, name: string, stated: StatedRules): void {
  const [json, own] = [/^[{[]/.test(text) ? tryJson(text) : undefined, readRulesText(text)];
  const isLabel = name.startsWith("vari") && /^(?:\p{L}?\d*)$/u.test(text);
  const listed = variantNamed(text, "any") ? text : variantsListed(text);
  if (isObject(json)) readRules(json, name, stated);
  // Some name a 9x9 by its boxes.
  else if (own?.size === 3) readShape({ size: 9 }, stated);
  else if (own && own.packed === undefined && (own.names.length === 0 || variantNamed(own.names.join(), "any"))) {
    readShape({ ...own }, stated);
    stated.others.push(...own.names);
  } else if (listed) stated.others.push(listed);
  else if (!isClassicWording(text) && !isLabel) {
    const named = text.split(/[\s,;.]+/).filter((word) => variantNamed(word, "unmistakable"));
    const isList = text.split(",").some((part) => variantNamed(part, "any"));
    stated.others.push(...(named.length > 0 && !isList ? named.map(doubted) : [text]));
  }
}

function readBoxes(value: unknown, key: string, stated: StatedRules): void {
  const text = typeof value === "string" ? value : "";
  const json = text.startsWith("[") ? tryJson(text) : value;
  const cells = mapOfLists(json) ?? cellsOfMap(value);
  const isShape = /^\d+[x×]\d+$/i.test(text) || (isObject(value) && "height" in value);
  // These names mean nothing else, so what they hold is a map however odd it looks.
  const isMap =
    /^(?:regions|boxes|(?:region|box)(?:map|ids))$/.test(plainName(key)) &&
    cells.length >= SMALLEST_SIZE ** 2 &&
    !/[a-z]{3} /.test(text);
  if (isMap || isRegionMap(cells))
    readMap(
      cells.map((cell) => (cell === "." || cell === null || cell === -1 ? undefined : cell)),
      stated,
    );
  else if (isShape && /^(?:box|block|宫)/i.test(key)) readShape({ boxes: value }, stated);
  else if (Array.isArray(json) && json.some(isObject) && !/^(?:layout|shape|block)/i.test(key)) stated.others.push(key);
  else if (variantNamed(text, "unmistakable")) stated.others.push(text);
}

function readShape({ size, boxes, notation }: Fields, stated: StatedRules): void {
  settle(stated, () => rulesAskedFor({ size, boxes } as SizeOptions, notation as Notation | undefined));
}

/** Notes the rules that `make` gives, or why it cannot. */
function settle(stated: StatedRules, make: () => PuzzleRules | undefined): void {
  try {
    const rules = make();
    stated.shape = rules && shapeOf(plainRules(rules));
    if (rules && rules !== "classic" && isVariant(rules)) stated.variant = rules;
  } catch (error) {
    if (!(error instanceof ShuduError)) throw error;
    stated.problem = error;
  }
}

/** `size` may mean many things, so it counts only if the puzzle beside it has that many rows of cells. */
function sizeBeside(value: unknown, fields: Fields): Shape | undefined {
  const size = Number.parseInt(String(value), 10);
  const fits = (grid: unknown): boolean =>
    (typeof grid === "string" || isArrayLike(grid)) &&
    (grid.length === size * size || (grid.length === size && (grid[0] as ArrayLike<unknown>)?.length === size));
  const isSide = size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
  return isSide && Object.keys(fields).some((key) => PUZZLE_NAME.test(key) && fits(fields[key])) ? { size } : undefined;
}

/** The same puzzle in another form: its canonical one, or one that a seed picks. */
import { fail } from "../../core/making-error.ts";
import { ofType, optionsObject } from "../../core/options.ts";
import type { Position, PuzzleInput } from "../../core/puzzle.ts";
import { isVariant, type RulesOptions } from "../../core/rules.ts";
import { canonicalForm } from "../../generate/canonical/canonical.ts";
import { disguiseVersion, movedPosition, seededDisguise } from "../../generate/collections/rearrange.ts";
import { pickSeed } from "../puzzle/generate.ts";
import { parse } from "../puzzle/parse.ts";
import { ownSymmetry } from "./minimize.ts";

export interface DisguiseOptions extends RulesOptions {
  /** Any text. The same seed and givens always get the same disguise. Without it, each call picks another. */
  readonly seed?: string;
  /** The version of disguises to follow. The default is the newest. */
  readonly version?: number;
  /** Lines move only in ways that keep the symmetry of the givens. */
  readonly keepSymmetry?: boolean;
}

/**
 * The least line among all the disguises of a classic puzzle, where an empty cell is lowest. Two puzzles have the same
 * one exactly if they are one another in disguise.
 *
 * @throws ShuduError if the input is not a classic puzzle.
 */
export function canonical(input: PuzzleInput): string {
  const { rules, givens } = parse(input);
  return rules === "classic" ? canonicalForm(givens).canonical : fail("canonical-needs-classic", undefined);
}

/**
 * The same puzzle with its digits relabelled and its lines in another order. A player's entries and marks move with it.
 *
 * @throws ShuduError if the input is not a puzzle, or is a variant.
 */
export function disguise(input: PuzzleInput, options: DisguiseOptions = {}): Position {
  const { seed = pickSeed(), version, keepSymmetry = false } = optionsObject(options);
  disguiseVersion(version);
  ofType("seed", seed, "string");
  ofType("keepSymmetry", keepSymmetry, "boolean");
  const position = parse(input, options);
  if (isVariant(position.rules)) fail("variant-not-disguised", undefined);
  return movedPosition(position, seededDisguise(position, seed, keepSymmetry ? ownSymmetry(position) : "none"));
}

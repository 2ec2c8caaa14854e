/** `shudu`: solving, explaining, rating and generating. All of it is synchronous and needs no set-up. */

export type { SearchProgress } from "../core/budget.ts";
export type { Constraint } from "../core/constraints/constraint.ts";
export { type ErrorCode, type Problem, ShuduError } from "../core/error.ts";
export type { Argument, Branch, Claim, ForcingPattern, Inference, Reason } from "../core/forcing-pattern.ts";
export type { Candidate, Cell, House } from "../core/geometry.ts";
export type { Language } from "../core/language.ts";
export { LEVELS, type Level } from "../core/level.ts";
export { RULE_NAMES, type RuleName } from "../core/named-rules.ts";
export type { Position, Puzzle, PuzzleInput } from "../core/puzzle.ts";
export type { PuzzleRecord } from "../core/record.ts";
export type { Boxes, Rules, RulesOptions, SizeOptions } from "../core/rules.ts";
export type { Deduction, Pattern, Step } from "../core/step.ts";
export type { Notation } from "../core/symbols.ts";
export { TECHNIQUES, type TechniqueId } from "../core/technique.ts";
export type { ClassicMove, ClassicStats, Diagnosis, Status, Suspect, Unsettled, Verdict } from "../core/verdict.ts";
export { packRules, type TitledRules, unpackRules } from "../formats/own-link/packed-rules.ts";
export { canonical, type DisguiseOptions, disguise } from "../jobs/collections/disguise.ts";
export { type Inspection, type InspectOptions, inspect } from "../jobs/collections/inspect.ts";
export { type Minimized, type MinimizeOptions, minimize } from "../jobs/collections/minimize.ts";
export { type NeighborOptions, neighbors } from "../jobs/neighbors/neighbors.ts";
export { type Board, type BoardCell, boardOf, type EmptyPuzzleOptions, emptyPuzzle } from "../jobs/puzzle/board.ts";
export { type ClassicOptions, type ClassicResult, classicMoves, solveClassic } from "../jobs/puzzle/classic.ts";
export { type DiagnoseOptions, diagnose } from "../jobs/puzzle/diagnose.ts";
export {
  applyStep,
  type ExplainOptions,
  type Explanation,
  explain,
  type UnsettledExplanation,
} from "../jobs/puzzle/explain.ts";
export { type FormatOptions, format, type Layout } from "../jobs/puzzle/format.ts";
export { candidatesOf, conflictsOf, positionOf, rowsOf } from "../jobs/puzzle/game.ts";
export {
  type GeneratedPuzzle,
  type GenerateOptions,
  type Generation,
  generate,
  SYMMETRIES,
  type Symmetry,
  VARIANT_NAMES,
  type VariantName,
} from "../jobs/puzzle/generate.ts";
export { type Hint, type HintOptions, hint, type UnsettledHint } from "../jobs/puzzle/hint.ts";
export type { SearchBudgetOption } from "../jobs/puzzle/logic-options.ts";
export { type ParseOptions, parse, parseAll } from "../jobs/puzzle/parse.ts";
export { type Practice, type PracticeOptions, practice } from "../jobs/puzzle/practice.ts";
export { type RateOptions, type RateProgress, type Rating, rate } from "../jobs/puzzle/rate.ts";
export {
  type BudgetOption,
  type CountOptions,
  countSolutions,
  DEFAULT_SEARCH_BUDGET,
  type SolutionCount,
  type SolveOptions,
  solutions,
  solve,
  solveMany,
  type UnfinishedCount,
} from "../jobs/puzzle/solve.ts";
export { type TrueCandidates, type TrueCandidatesOptions, trueCandidates } from "../jobs/puzzle/true-candidates.ts";

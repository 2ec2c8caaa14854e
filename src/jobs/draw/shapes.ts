/** Boards and steps as plain data, for apps that draw them themselves. Nothing here reads text or searches. */

import { blockingOf } from "../../core/blockers.ts";
import { checkedConstraint } from "../../core/constraints/forms.ts";
import { digitBit } from "../../core/digit-set.ts";
import { fail } from "../../core/error.ts";
import { type Geometry, geometryOf } from "../../core/geometry.ts";
import { ofType, oneOf, optionsObject, wholeNumber } from "../../core/options.ts";
import type { Position } from "../../core/puzzle.ts";
import { slidesOf } from "../../core/slides.ts";
import type { Deduction } from "../../core/step.ts";
import { drawBoard } from "../../draw/board/board.ts";
import { SAMPLE_ROLES, type SampleRole, sampleOf } from "../../draw/board/highlights.ts";
import type { Role, Scene } from "../../draw/board/scene.ts";
import type { Drawing } from "../../draw/shapes.ts";
import type { Mark } from "../../draw/steps/mark.ts";
import { focusMarks, fullMarks } from "../../draw/steps/marks.ts";
import { slideMarks } from "../../draw/steps/slide-marks.ts";
import { checkedPosition } from "../puzzle/board.ts";
import { withStep } from "../puzzle/check-step.ts";
import { pencilMarks } from "./pencil-marks.ts";

export interface StepMarksOptions {
  /** `where` marks only the place to look, and `nudge` nothing. The default is `full`. */
  readonly detail?: "nudge" | "where" | "full";
  /** In full detail, the picture for this one of `describeSlides(step)`, from 0. The default is the whole step. */
  readonly slide?: number;
}

export interface BoardShapesOptions extends StepMarksOptions {
  /** A step to mark. The position is the one before it, with the candidates that the step starts from. */
  readonly step?: Deduction;
  /** Whether the rows and columns are numbered, just outside the drawing's area. The default is false. */
  readonly labels?: boolean;
  /** Whether filled cells get a ground, in the roles `given-cell` and `entry-cell`. The default is false. */
  readonly shade?: boolean;
}

/** What to highlight to show a step on a board of your own, back to front. */
export function stepMarks(step: Deduction, options: StepMarksOptions = {}): Mark[] {
  const { detail = "full", slide } = optionsObject(options);
  return withStep(step, () => {
    if (oneOf("detail", detail, ["nudge", "where", "full"]) === "nudge") return [];
    if (detail === "where") return focusMarks(step);
    const geometry = geometryOf(step.rules);
    if (slide === undefined) return fullMarks(geometry, step);
    const slides = slidesOf(step);
    return slideMarks(geometry, step, slides[wholeNumber("slide", slide, 0, slides.length - 1)]);
  });
}

/** The size and boxes, which a step must share with its board. The notation may differ. */
function gridName({ rules, size }: Geometry): string {
  return rules === "classic" ? rules : `${size}x${size} (${rules.boxes.height}x${rules.boxes.width})`;
}

function variantKey({ size, regionOf, constraints }: Geometry): string {
  return JSON.stringify([regionOf, constraints.map((each) => checkedConstraint(each, size))]);
}

export function checkSameGrid(step: Deduction, geometry: Geometry): void {
  const own = geometryOf(step.rules);
  if (own === geometry) return;
  const [value, expected] = [own, geometry].map(gridName);
  if (value !== expected) fail("bad-option", undefined, { option: "step.rules", value, expected });
  // The houses and clues of another variant would be marked in the wrong places.
  if (own.derived(variantKey) !== geometry.derived(variantKey))
    fail("bad-option", undefined, { option: "step.rules", value, expected: "position.rules" });
}

/** A pattern may name a digit that one of its cells lacks. */
export function onBoard({ geometry, digits, candidates = [] }: Scene, marks: readonly Mark[]): Mark[] {
  return marks.filter((mark) => {
    if (mark.kind !== "candidate") return true;
    const cell = geometry.cellIndex(mark.candidate);
    return digits[cell] === 0 && (mark.role === "place" || (candidates[cell] & digitBit(mark.candidate.digit)) !== 0);
  });
}

/** The scene with a step marked on it. */
export function withMarks(scene: Scene, step: Deduction, options: StepMarksOptions = {}): Scene {
  const { geometry, digits } = scene;
  const all = stepMarks(step, options);
  checkSameGrid(step, geometry);
  const marks = onBoard(scene, all);
  const { pattern } = step;
  if (pattern.kind !== "single" || (options.detail ?? "full") !== "full") return { ...scene, marks };
  // Blockers get rings and rays in place of frames. Those of a step that was stored without them are on the board.
  const { blockers, struck } = pattern.blockers ? pattern : withStep(step, () => blockingOf(geometry, digits, pattern));
  return {
    ...scene,
    marks: marks.filter(({ role }) => role === "base" || role === "place"),
    witnesses: blockers,
    struck,
  };
}

function sceneOf(position: Position): Scene {
  const { geometry, givens, digits } = checkedPosition(position);
  const { candidates } = position;
  return {
    geometry,
    givens,
    digits,
    candidates: candidates === undefined ? undefined : pencilMarks(geometry, candidates),
  };
}

/**
 * A position as shapes with roles in place of colours: the drawing that printed sheets and pictures of steps show. A
 * cell is 100 units square and the grid starts at the origin; the area is larger if there are clues outside it. The small digits are the position's `candidates` and no others.
 *
 * @throws ShuduError if the position does not fit its rules, or the step is one of another size.
 */
export function boardShapes(position: Position, options: BoardShapesOptions = {}): Drawing<Role> {
  const { step, labels = false, shade = false } = optionsObject(options);
  const scene = sceneOf(position);
  return drawBoard(step === undefined ? scene : withMarks(scene, step, options), {
    labels: ofType("labels", labels, "boolean") ? "numbers" : undefined,
    shade: ofType("shade", shade, "boolean") ? ["given", "entry"] : [],
  });
}

/** A marked candidate or a link with this role on its own, for a legend. */
export function legendShapes(role: SampleRole): Drawing<Role> {
  return sampleOf(oneOf("role", role, SAMPLE_ROLES));
}

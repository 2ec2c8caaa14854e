/** `shudu/draw`: puzzles and steps as SVG and HTML, or as plain shapes for a board of your own. */

export type { Role } from "../draw/board/scene.ts";
export type { Drawing, Shape } from "../draw/shapes.ts";
export type { Mark } from "../draw/steps/mark.ts";
export { type BoardSvgOptions, boardSvg } from "../jobs/draw/board-svg.ts";
export { type PrintOptions, printHtml, printSvg } from "../jobs/draw/print.ts";
export type { CaptionedPuzzle, PrintItem } from "../jobs/draw/print-items.ts";
export {
  type BoardShapesOptions,
  boardShapes,
  legendShapes,
  type StepMarksOptions,
  stepMarks,
} from "../jobs/draw/shapes.ts";
export { type DrawStepOptions, drawStep } from "../jobs/draw/step.ts";
export { drawWalkthrough, type WalkthroughItem, type WalkthroughOptions } from "../jobs/draw/walkthrough.ts";

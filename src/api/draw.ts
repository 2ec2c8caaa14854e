/** `shudu/draw`: puzzles and steps as SVG and HTML. */

export {
  type DrawStepOptions,
  drawStep,
  drawWalkthrough,
  type Mark,
  type StepMarksOptions,
  stepMarks,
  type WalkthroughItem,
  type WalkthroughOptions,
} from "./draw-step.ts";
export { type CaptionedPuzzle, type PrintItem, type PrintOptions, printHtml, printSvg } from "./print.ts";

/** `shudu/draw`: puzzles and steps as SVG and HTML. */
export { type CaptionedPuzzle, type PrintItem, type PrintOptions, printHtml, printSvg } from "./print.ts";

/** How each role looks. Roles differ in shape, weight or dashes as well as in colour, so a picture reads in grey. */

import type { Attributes } from "../markup.ts";
import type { CandidateMark, CellsMark, HouseMark, LinkMark } from "./mark.ts";

export const FONT = "Inter,'Helvetica Neue',Arial,sans-serif";

export const INK = {
  given: "#1c2330",
  solved: "#3d5a8a",
  candidate: "#5b6472",
  label: "#6b7482",
  cellLine: "#c9ced6",
  boxLine: "#2b3442",
  ray: "#f3b9b2",
};

export type Shape = "disc" | "square" | "diamond";

export const CANDIDATE_STYLES: Record<
  CandidateMark["role"],
  { shape: Shape; fill: string; stroke: string; text: string }
> = {
  place: { shape: "square", fill: "#15803d", stroke: "#15803d", text: "#fff" },
  remove: { shape: "disc", fill: "#ffd4cf", stroke: "#e0281a", text: "#3d0703" },
  pattern: { shape: "disc", fill: "#ffd95e", stroke: "#ffd95e", text: INK.given },
  extra: { shape: "diamond", fill: "#7e3bd1", stroke: "#fff", text: "#fff" },
  assumed: { shape: "square", fill: "#fff", stroke: INK.given, text: INK.given },
  on: { shape: "disc", fill: "#1d5fd1", stroke: "#1d5fd1", text: "#fff" },
  off: { shape: "disc", fill: "#fff", stroke: "#1d5fd1", text: "#1d4fa8" },
};

export const HOUSE_STYLES: Record<HouseMark["role"], Attributes> = {
  base: { fill: "#e3eefc" },
  cover: { fill: "none", stroke: "#d97706", "stroke-width": 3, "stroke-dasharray": "12 7", rx: 10 },
};

export const CELL_STYLES: Record<CellsMark["role"], Attributes> = {
  first: { fill: "#fff3c9", stroke: "#b07500", "stroke-width": 3, "fill-opacity": 0.8 },
  second: { fill: "#d5f3ee", stroke: "#0d8a7c", "stroke-width": 3, "fill-opacity": 0.8, "stroke-dasharray": "10 5" },
  third: { fill: "#f0e4fd", stroke: "#7e3bd1", "stroke-width": 3, "fill-opacity": 0.8, "stroke-dasharray": "3 4" },
};

export const LINK_STYLES: Record<LinkMark["role"], Attributes & { stroke: string }> = {
  strong: { stroke: "#1d5fd1", "stroke-width": 4, "stroke-linecap": "round" },
  weak: { stroke: "#c2560c", "stroke-width": 3, "stroke-dasharray": "8 6" },
  deduced: { stroke: "#7e3bd1", "stroke-width": 4, "stroke-linecap": "round", "stroke-dasharray": "0 9" },
  group: { stroke: INK.boxLine, "stroke-width": 2 },
};

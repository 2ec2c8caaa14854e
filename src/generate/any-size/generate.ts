import type { Geometry } from "../../core/geometry.ts";
import type { Conditions } from "../conditions.ts";
import { type Found, makeInTurn, type Order } from "../found.ts";
import { orbitsOf } from "../symmetry.ts";
import { Digger } from "./dig.ts";
import { MinimalDigger } from "./minimal.ts";
import { checkRequest } from "./request.ts";

/** Makes puzzles of any size, in order, up to the first that runs out of budget. `onWork` is called all the while. */
export function generateAnySize(
  geometry: Geometry,
  conditions: Conditions,
  order: Order,
  onWork: (made: number) => void,
): Found[] {
  const request = checkRequest(geometry, conditions);
  const orbits = orbitsOf(geometry, conditions.symmetry ?? "none");
  const digger = new (request.minimal ? MinimalDigger : Digger)(geometry, request, orbits);
  return makeInTurn(order, request.key, onWork, (random, left, report) => digger.find(random, { left }, report));
}

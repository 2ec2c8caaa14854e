import type { Conditions } from "../conditions.ts";
import { type Found, makeInTurn, type Order } from "../found.ts";
import type { Pattern } from "../pattern/check.ts";
import { checkHasGrid } from "./has-grid.ts";
import { Maker } from "./maker.ts";
import { checkVariantRequest, type RulesToMake } from "./request.ts";

/** Makes variants, in order, up to the first that runs out of budget. `onWork` is called all the while. */
export function generateVariants(
  wanted: RulesToMake,
  pattern: Pattern | undefined,
  conditions: Conditions,
  order: Order,
  onWork: (made: number) => void,
): Found[] {
  const request = checkVariantRequest(wanted, conditions, pattern);
  checkHasGrid(wanted);
  const maker = new Maker(request);
  return makeInTurn(order, request.key, onWork, (random, work, report) => maker.find(random, work, report));
}

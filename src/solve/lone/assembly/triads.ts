/**
 * A triad holds exactly three digits. If it has only three candidates, they leave the rest of its box. If three digits
 * have no other triad in the box, its other candidates go. With fewer or more than that, it loses them all.
 */
import { and, get, or, put, without, zeros } from "../../kernel/assembly/vector";
import { COLUMN, DIGITS, LOWEST, ROW, triadAt, whereEmpty, withoutLowest } from "./layout";

/** Applies the rule to the triads of rows and then of columns, and says whether any candidate went. */
export function countTriads(node: usize): bool {
  const digits = get(DIGITS);
  const lowest = get(LOWEST);
  let struck = zeros();
  for (let along = COLUMN; along <= ROW; along += ROW - COLUMN) {
    const across = ROW + COLUMN - along;
    let own = triadAt(node, along);
    let next = triadAt(node + across, along);
    let last = triadAt(node + 2 * across, along);
    for (let cell = node; cell < node + 3 * across; cell += across) {
      const bound = without(own, or(next, last));
      const allowed = and(or(bound, whereUnderThree(bound, digits, lowest)), whereUnderFour(bound, digits, lowest));
      const taken = or(
        and(next, whereUnderFour(next, digits, lowest)),
        and(last, whereUnderFour(last, digits, lowest)),
      );
      const kept = without(allowed, or(taken, whereUnderThree(own, digits, lowest)));
      struck = or(struck, without(own, kept));
      put(cell, and(get(cell), kept));
      put(cell + along, and(get(cell + along), kept));
      put(cell + 2 * along, and(get(cell + 2 * along), kept));
      const first = own;
      own = next;
      next = last;
      last = first;
    }
  }
  return v128.any_true(struck);
}

function whereUnderThree(fields: v128, digits: v128, lowest: v128): v128 {
  return whereEmpty(withoutLowest(withoutLowest(fields, digits), digits), digits, lowest);
}

function whereUnderFour(fields: v128, digits: v128, lowest: v128): v128 {
  return whereUnderThree(withoutLowest(fields, digits), digits, lowest);
}

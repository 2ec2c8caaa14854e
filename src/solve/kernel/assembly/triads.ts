/**
 * A triad has three cells. So once three digits have no other row in a box, their row has no room for any other digit, and
 * the same holds for columns. That finds many hidden pairs and triples, and the contradictions that sparse grids hide.
 */
import { BOX, BOXES, BOXES_END, COLUMNS, DIGIT, ROWS, TRIAD } from "./layout";
import { and, get, keep, majority, ones, or, parity, put, VECTOR, without } from "./vector";

/** For each of three triads, the lanes in which fewer than three digits need it. */
const ROOM: usize = memory.data(i32(3 * VECTOR), 16);

/** The lanes in which no triad so far is needed by four. */
const FITTING: usize = memory.data(16, 16);

/** Returns the lanes in which every triad can hold the digits that need it. */
export function clearFullTriads(): v128 {
  put(FITTING, ones());
  for (let box = BOXES; box < BOXES_END; box += BOX) {
    for (let first = box + ROWS; first <= box + COLUMNS; first += COLUMNS) {
      findRoom(first + TRIAD, first + 2 * TRIAD, ROOM);
      findRoom(first, first + 2 * TRIAD, ROOM + VECTOR);
      findRoom(first, first + TRIAD, ROOM + 2 * VECTOR);
      strikeSurplus(first);
    }
  }
  return get(FITTING);
}

/** Adds up the digits that may go in either of the other two triads. Six fill this one, and seven leave room. */
function findRoom(one: usize, other: usize, to: usize): void {
  const a = inEither(one, other, 0);
  const b = inEither(one, other, 1);
  const c = inEither(one, other, 2);
  const d = inEither(one, other, 3);
  const e = inEither(one, other, 4);
  const oddToC = parity(a, b, c);
  const firstTwo = majority(a, b, c);
  const secondTwo = majority(d, e, oddToC);
  put(to, and(firstTwo, secondTwo));
  const oddToE = parity(d, e, oddToC);
  const f = inEither(one, other, 5);
  const g = inEither(one, other, 6);
  const h = inEither(one, other, 7);
  const i = inEither(one, other, 8);
  const oddToG = parity(f, g, oddToE);
  const thirdTwo = majority(f, g, oddToE);
  const fourthTwo = majority(h, i, oddToG);
  const earlyFour = and(firstTwo, secondTwo);
  const lateFour = and(thirdTwo, fourthTwo);
  const six = or(and(earlyFour, or(thirdTwo, fourthTwo)), and(lateFour, or(firstTwo, secondTwo)));
  put(to, or(and(earlyFour, lateFour), and(six, parity(h, i, oddToG))));
  keep(FITTING, six);
}

function inEither(one: usize, other: usize, digit: usize): v128 {
  return or(get(one + digit * DIGIT), get(other + digit * DIGIT));
}

/** Takes out of a full triad each digit that has another. */
function strikeSurplus(first: usize): void {
  const fullA = v128.not(get(ROOM));
  const fullB = v128.not(get(ROOM + VECTOR));
  const fullC = v128.not(get(ROOM + 2 * VECTOR));
  let triads = first;
  do {
    const a = get(triads);
    const b = get(triads + TRIAD);
    const c = get(triads + 2 * TRIAD);
    put(triads, without(a, and(fullA, or(b, c))));
    put(triads + TRIAD, without(b, and(fullB, or(a, c))));
    put(triads + 2 * TRIAD, without(c, and(fullC, or(a, b))));
    triads += DIGIT;
  } while (triads < first + TRIAD);
}

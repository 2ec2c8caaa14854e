/** The byte-level solver, for the command's streaming. Not part of a public entry. */
export { SOLUTION_STRIDE, STATUS_OF, solveBatch, VERDICT } from "../solve/batch.ts";

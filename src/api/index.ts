export { type ErrorCode, type Problem, ShuduError } from "../core/error.ts";
export { parse } from "./parse.ts";
export { solve } from "./solve.ts";

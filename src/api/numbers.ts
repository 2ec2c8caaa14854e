/** For the command's own messages. Not part of a public entry. */
export { counted, duration, grouped } from "../text/numbers.ts";

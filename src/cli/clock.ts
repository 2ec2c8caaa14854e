/** In milliseconds. The first use of `performance` would add a few to every start of the command. */
export function now(): number {
  return process.uptime() * 1000;
}

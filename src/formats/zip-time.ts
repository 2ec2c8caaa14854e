/** Every zip file of ours has this time for its parts, so the same content always gives the same bytes. */
export const FIXED_TIME = "2000-01-01T00:00:00";

/** How a zip file writes that time. */
export const FIXED_STAMP = 0x28210000;

/** Where the header of the first part has its time. */
const STAMP_AT = 10;

/** Whether a zip file is still as we wrote it. A program that saves it again gives it a time of its own. */
export function hasFixedTime(zip: Uint8Array): boolean {
  return [0, 1, 2, 3].every((byte) => zip[STAMP_AT + byte] === ((FIXED_STAMP >>> (8 * byte)) & 0xff));
}

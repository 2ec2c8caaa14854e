import fc from "fast-check";
import { expect, test } from "vitest";
import { packBytes, unpackBytes } from "../src/core/packed-bytes.ts";

test("any bytes come back from a string that needs no escape, even within a script element", () => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 600, size: "max" }), (bytes) => {
      const packed = packBytes(bytes);
      expect(packed).not.toMatch(/[^!-~]|["\\<]/);
      expect(unpackBytes(packed)).toEqual(bytes);
    }),
    { examples: [[everyByte], [new Uint8Array(0)]] },
  );
});

import { strToU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { Archive } from "../../src/formats/workbook/zip.ts";
import { packWhole, zipParts } from "../../src/formats/workbook/zip-writer.ts";

test.each([3, 65_537])("an archive of %i parts lists them all", (count) => {
  const content = strToU8("数独");
  const part = packWhole(content);
  const names = Array.from({ length: count }, (_, index) => `图${index}`);
  const bytes = zipParts(new Map(names.map((name) => [name, part])));
  expect(new Archive(bytes).names.join()).toBe(names.join());
  const last = names.at(-1);
  expect(unzipSync(bytes, { filter: ({ name }) => name === last })).toEqual({ [last]: content });
});

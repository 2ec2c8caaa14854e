/** The licences of the packages whose code is bundled into dist/. The picture decoders carry their own. */
import { readdirSync, readFileSync } from "node:fs";
import { write } from "./bundle-module.ts";

const IN_PAGE_ALONE = ["node_modules/preact"];

/** What a package states only in its sources. */
const FURTHER: Record<string, string[]> = {
  brotli: [
    "Its decoder is Copyright 2013 Google Inc., under the Apache License 2.0, whose text is in vendor/decoders.js.",
  ],
};

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|copying|copyright)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  const credit = author ? `, by ${author.name ?? author}` : "";
  const terms = texts.length > 0 ? texts : [`Its terms are at https://spdx.org/licenses/${license}.html`];
  return [`==== ${name} ${version} (${license})${credit} ====`, ...terms, ...(FURTHER[name] ?? [])].join("\n\n");
}

export function writeNotices(folders: readonly string[]): void {
  const notices = [...new Set([...folders, ...IN_PAGE_ALONE])].sort().map(noticeOf);
  write("dist/NOTICES.txt", `shudu includes code of these packages.\n\n${notices.join("\n\n")}\n`);
}

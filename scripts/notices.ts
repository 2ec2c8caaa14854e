/** The licences of the packages whose code is bundled into dist/. */
import { readdirSync, readFileSync } from "node:fs";
import { write } from "./bundle-module.ts";

/** Files that other steps of the build take in: one of the page, and one of the picture decoders. */
const BUNDLED_ELSEWHERE = ["node_modules/preact/src/index.js", "node_modules/jpeg-js/lib/decoder.js"];

const PACKAGE_FOLDER = /.*node_modules\/(?:@[^/]+\/)?[^/]+/;
/** A block comment or a run of line comments, at the margin. */
const COMMENT = /^\/\*[\s\S]*?\*\/|(?:^\/\/.*\n)+/gm;

/** The first is the text of the Apache License 2.0, which parts of other packages are under too. */
export const DECODER_LICENCES = [
  "@jsquash/jpeg/LICENSE",
  ...["jpeg", "png", "webp"].map((name) => `@jsquash/${name}/codec/LICENSE.codec.md`),
  "jpeg-js/LICENSE",
]
  .map((path) => `==== ${path} ====\n\n${readFileSync(`node_modules/${path}`, "utf8")}`)
  .join("\n");

/** A package may hold code of others under their own terms, and say so only in a comment, which bundling drops. */
function copyrightComments(source: string): string[] {
  return (source.match(COMMENT) ?? []).filter((comment) => /\bCopyright\b/.test(comment)).map((text) => text.trim());
}

function noticeOf(folder: string, files: readonly string[]): string {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|copying|copyright)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  const credit = author ? `, by ${author.name ?? author}` : "";
  const terms = texts.length > 0 ? texts : [`Its terms are at https://spdx.org/licenses/${license}.html`];
  const comments = new Set(files.flatMap((file) => copyrightComments(readFileSync(file, "utf8"))));
  return [`==== ${name} ${version} (${license})${credit} ====`, ...terms, ...comments].join("\n\n");
}

/** `inputs` are the paths of the bundled files, shudu's own among them. */
export function writeNotices(inputs: readonly string[]): void {
  const files = [...inputs, ...BUNDLED_ELSEWHERE].filter((path) => PACKAGE_FOLDER.test(path)).sort();
  const folderOf = (path: string): string => (PACKAGE_FOLDER.exec(path) as RegExpExecArray)[0];
  const filesIn = (folder: string): string[] => files.filter((path) => folderOf(path) === folder);
  const notices = [...new Set(files.map(folderOf))].map((folder) => noticeOf(folder, filesIn(folder)));
  write("dist/NOTICES.txt", ["shudu includes code of these packages.", ...notices, DECODER_LICENCES].join("\n\n"));
}

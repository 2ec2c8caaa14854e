/** What the names of the files that were handed in tell. */

const partsOf = (path: string): string[] => path.split(/[\\/]/).filter(Boolean);

export const folderOf = (path: string): string | undefined => partsOf(path).at(-2);

/** What is left of `name-2`, `name (2)`, `name page 2` or `name第2页`. */
export function withoutPageNumber(name: string): string {
  return name.replace(/[ _-]?(?:[(（]\d[)）]|第\d页|(?<=[ _-])(?:p|page ?)?\d|(?<=\p{Script=Han})\d)$/iu, "");
}

/** Whether a file is one that Excel, LibreOffice or the system keeps beside others. */
export function isByproduct(path: string): boolean {
  return /^(?:~\$|\.~lock\.|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i.test(partsOf(path).at(-1) ?? "");
}

/** A name for each file: its own without the extension, or its folder's where that is all that tells it from others. */
export function pupilNames(paths: readonly string[]): string[] {
  const named = paths.map((path) => ({
    own: (partsOf(path).at(-1) ?? "").replace(/(?<=.)\.\w{1,5}(?:\.gz)?$/, ""),
    folder: folderOf(path),
  }));
  return named.map(({ own, folder }) =>
    folder && named.some((other) => other.own === own && other.folder !== folder) ? folder : own,
  );
}

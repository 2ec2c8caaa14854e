const FLAGS = ["clash", "wrong", "missing", "suspect", "doubtful", "undecided", "trial", "latest"] as const;

/** Something to point out about a cell. Each has a shape and a spoken name as well as a colour. */
export type Flag = (typeof FLAGS)[number];

export type CellFlags = { readonly [Name in Flag]?: readonly number[] };

export function flagsAt(flags: CellFlags, cell: number): Flag[] {
  return FLAGS.filter((flag) => flags[flag]?.includes(cell));
}

/** Text that is not a puzzle, or cannot hold one, in English. Codes are permanent. */
export const PUZZLE_PROBLEMS = {
  "empty-input": (): string => "the input is empty",
  "no-puzzle": (): string =>
    "no puzzle found; a puzzle is a square grid such as 9x9, or all its cells in one line; an unusual size needs --size",
  "several-puzzles": ({ count }: { count: number }): string => `found ${count} puzzles where one was expected`,
  "bad-symbol": ({ position, cell, value }: { position: number; cell: string; value: string }): string =>
    `character ${position} (${cell}) is ${value}; a cell takes 1 to 9, or . or 0 if it is empty`,
  "bad-frame": (): string =>
    "the lines in this grid do not make equal boxes; mend them, or remove them and give the shape of the boxes with --boxes",
  "rounded-number": ({ value }: { value: string }): string =>
    `the puzzle was stored as the number ${value}, which keeps only 15 digits; format the cell as text and enter it again`,
  "damaged-game": (): string => "this saved game is cut short or damaged; export it again",
  "damaged-link": (): string => "this link is cut short or damaged; copy the whole of it again",
  "link-too-large": ({ megabytes }: { megabytes: number }): string =>
    `this link unpacks to more than the limit of ${megabytes} MB, which no puzzle needs; ask its sender for another`,
  "newer-link": (): string => "this link was made by a later version of shudu; update shudu to open it",
  "closed-link": ({ site }: { site: string }): string =>
    `only ${site} can open this link, which shows its rules as drawings or in a form of its own; ask its setter for an f-puzzles link, or enter the puzzle on the page (shudu serve)`,
  "short-link": ({ site, address }: { site: string; address?: string }): string =>
    `this link only names a puzzle that ${site} keeps, and shudu does not use the network; ${
      address
        ? `open ${address} in a browser and, if the text there starts with fpuz, give shudu that text; otherwise ask its setter for an f-puzzles link`
        : "open it in a browser, choose Export, and give shudu the long link"
    }`,
  "rules-lost": ({ layout, rules, option }: { layout: string; rules: string; option?: string }): string =>
    `the ${layout} layout would lose this puzzle's rules (${rules}); write JSON or --layout f-puzzles${option ? `, or give ${option} now and when reading it back` : ""}`,
  "boxes-lost": ({ layout, boxes }: { layout: string; boxes: string }): string =>
    `the ${layout} layout would lose this puzzle's ${boxes} boxes; write JSON, or give --boxes ${boxes} now and when reading it back`,
  "unfit-layout": ({ layout, size, boxes }: { layout: string; size: number; boxes: string }): string =>
    `the ${layout} layout cannot hold a ${size}x${size} puzzle with ${boxes} boxes; write JSON, which holds any puzzle`,
  "line-too-long": ({ limit }: { limit: number }): string =>
    `the line is longer than the limit of ${limit} characters; put each puzzle on a line of its own`,
  "text-too-large": ({ megabytes }: { megabytes: number }): string =>
    `the text is larger than the limit of ${megabytes} MB; split it, or give the command one puzzle a line`,
  "too-many-fields": ({ limit }: { limit: number }): string =>
    `there are more lines and fields, empty ones included, than the limit of ${limit}; split the file, or keep only the puzzles`,
  "too-many-lines": ({ limit, length }: { limit: number; length: number }): string =>
    `more than ${limit} lines have ${length} characters or fewer; split the file, or keep only the puzzles`,
  "nested-too-deep": ({ limit }: { limit: number }): string => `brackets are nested past the limit of ${limit} levels`,
};

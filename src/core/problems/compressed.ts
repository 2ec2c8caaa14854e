/** Compressed files that cannot be unpacked, in English. Codes are permanent. */
export const COMPRESSED_PROBLEMS = {
  "damaged-gzip": (): string => "the gzip file is cut short or damaged; copy or download it again",
  "unsupported-compression": ({ kind }: { kind: string }): string =>
    `${kind} files cannot be read; unpack it first, and compress it with gzip if it must stay small`,
  "unpacked-too-large": ({ megabytes }: { megabytes: number }): string =>
    `the file unpacks to more than ${megabytes} MB, which is the most that is read at once`,
};

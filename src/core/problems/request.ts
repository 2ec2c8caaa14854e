/** Requests that make no sense, in English. Codes are permanent. */
export const REQUEST_PROBLEMS = {
  /** `expected` is written in symbols that need no translation, such as `1..81` or `a4 | letter`. */
  "bad-option": ({ option, value, expected }: { option: string; value: string; expected: string }): string =>
    `${option} cannot be ${value}; it takes ${expected}`,
};

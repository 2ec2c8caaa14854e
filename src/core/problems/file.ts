/** Files that cannot be opened, in English. Codes are permanent. */
export const FILE_PROBLEMS = {
  password: (): string => "the workbook is protected by a password; save a copy without one",
};

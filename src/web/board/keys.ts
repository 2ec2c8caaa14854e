/** Where a key moves the cursor, as in any ARIA grid. */
export function cellAfterKey({ key, ctrlKey, altKey, metaKey }: KeyboardEvent, cell: number): number | undefined {
  if (altKey || metaKey) return undefined;
  const column = cell % 9;
  const targets: Partial<Record<string, number>> = {
    ArrowUp: cell < 9 ? cell : cell - 9,
    ArrowDown: cell >= 72 ? cell : cell + 9,
    ArrowLeft: column === 0 ? cell : cell - 1,
    ArrowRight: column === 8 ? cell : cell + 1,
    Home: ctrlKey ? 0 : cell - column,
    End: ctrlKey ? 80 : cell - column + 8,
    PageUp: column,
    PageDown: 72 + column,
  };
  return targets[key];
}

/** Full-width characters as their plain forms. A Chinese input method also turns a full stop into `。`. */
export function plainText(text: string): string {
  return text.normalize("NFKC").replaceAll("。", ".");
}

/** The digit that a key stands for, even when Shift, the layout or an input method has made something else of it. */
export function digitOfKey({ key, code }: KeyboardEvent): string | undefined {
  if (/^\d$/.test(plainText(key))) return plainText(key);
  const keys = key === "Process" ? /^(?:Digit|Numpad)(\d)$/ : /^Digit(\d)$/;
  return keys.exec(code)?.[1];
}

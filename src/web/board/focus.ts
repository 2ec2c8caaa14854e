import { useLayoutEffect } from "preact/hooks";

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')?.focus({ preventScroll: true });
}

/** When the focused control goes away, as a hint's buttons do, the focus goes to the open dialog or the board. */
export function useFocusRescue(): void {
  useLayoutEffect(() => {
    let focused: Node | undefined;
    document.addEventListener("focusin", ({ target }) => {
      focused = target as Node;
    });
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      const inDialog = document.querySelector<HTMLElement>("dialog[open] button");
      if (inDialog) inDialog.focus({ preventScroll: true });
      else focusBoard();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  }, []);
}

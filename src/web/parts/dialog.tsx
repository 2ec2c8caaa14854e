import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../words/words.ts";
import { Button } from "./button.tsx";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const words = useWords();
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike mere removal, gives the focus back to the button that opened it.
    return () => dialog?.close();
  }, []);
  // The event also comes, late, from a dialog that has already given way to another.
  const onClosed = (): void => {
    if (element.current?.isConnected) onClose();
  };
  return (
    <dialog ref={element} aria-labelledby={titleId} closedby="any" onClose={onClosed}>
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <Button look="icon" icon="close" label={words.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

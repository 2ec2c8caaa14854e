import type { VNode } from "preact";
import { Button } from "./button.tsx";

interface PagerProps {
  readonly index: number;
  readonly count: number;
  readonly labels: { readonly previous: string; readonly next: string; readonly slider: string };
  readonly onChange: (index: number) => void;
}

export function Pager({ index, count, labels, onChange }: PagerProps): VNode {
  return (
    <div class="pager">
      <Button
        look="icon"
        icon="back"
        label={labels.previous}
        disabled={index === 0}
        onClick={() => onChange(index - 1)}
      />
      <input
        type="range"
        min={1}
        max={count}
        value={index + 1}
        aria-label={labels.slider}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber - 1)}
      />
      <Button
        look="icon"
        icon="forward"
        label={labels.next}
        disabled={index === count - 1}
        onClick={() => onChange(index + 1)}
      />
    </div>
  );
}

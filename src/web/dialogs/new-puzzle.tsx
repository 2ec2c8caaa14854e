import type { VNode } from "preact";
import { LEVELS, type Level } from "../../api/index.ts";
import { describeGeneration, levelName } from "../../api/text.ts";
import type { Desk } from "../desk.ts";
import { newGame } from "../game/game.ts";

export function NewPuzzle({ desk }: { readonly desk: Desk }): VNode {
  const { words, errands } = desk;
  const { keptIn } = desk.session;

  function generate(level: Level): void {
    errands.dismiss("read");
    errands.start("generate", async (run) => {
      const generation = await run("generate", level);
      if (generation.stopped) return describeGeneration(generation, words).at(-1);
      desk.open(newGame({ givens: generation.puzzles[0].puzzle }));
      return undefined;
    });
  }

  return (
    <div class="stack">
      <ul class="choices">
        {LEVELS.map((level, rank) => (
          <li key={level}>
            <button type="button" class="choice" onClick={() => generate(level)}>
              <Meter rank={rank} />
              <span>
                <strong class="capital">{levelName(level, words)}</strong>{" "}
                <span class="aside">{words.new.levels[level]}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {keptIn && <p class="aside">{words.new.kept[keptIn]}</p>}
    </div>
  );
}

function Meter({ rank }: { readonly rank: number }): VNode {
  return (
    <svg class="meter" viewBox="0 0 36 28" aria-hidden="true">
      {LEVELS.map((level, bar) => (
        <path key={level} class={bar <= rank ? "reached" : undefined} d={`M${4 + bar * 7} 25v-${4 + bar * 4.5}`} />
      ))}
    </svg>
  );
}

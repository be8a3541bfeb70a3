import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import { Button } from "../../shell/screens/controls.tsx";
import { useSignal } from "../../shell/signal.ts";
import "./panel.css";
import type { ShowpieceSession } from "./session.tsx";
import { BY_HAND, FLAT_OUT, ticksASecondAt } from "./speeds.ts";

export function Panel({ show }: { readonly show: ShowpieceSession }): JSX.Element {
  useSignal(show.changed);
  const words = text.snake.showpiece;
  const ends: Record<number, string> = { [BY_HAND]: words.stopped, [FLAT_OUT]: words.flatOut };
  const speed = ends[show.speed] ?? words.wanted(ticksASecondAt(show.speed));
  return (
    <section class="showpiece" aria-label={words.title}>
      <dl>
        <div>
          <dt class="hint">{words.ticksASecond}</dt>
          <dd>{text.number(show.ticksASecond)}</dd>
        </div>
        <div>
          <dt class="hint">{words.length}</dt>
          <dd>{text.number(show.game.snakes[0].length)}</dd>
        </div>
      </dl>
      <label>
        <span class="hint">
          {words.speed} <strong>{speed}</strong>
        </span>
        <input
          type="range"
          min={BY_HAND}
          max={FLAT_OUT}
          value={show.speed}
          aria-valuetext={speed}
          onInput={(event) => show.setSpeed(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Button label={words.oneTick} onPress={() => show.stepByHand()} />
      <p class="hint for-keys">{show.hints.keys}</p>
      <p class="hint for-touch">{show.hints.touch}</p>
    </section>
  );
}

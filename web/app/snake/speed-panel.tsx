import type { ComponentChildren, JSX } from "preact";
import { text } from "../language/index.ts";
import type { Hints } from "../screens/local-stage.tsx";
import "./speed-panel.css";

interface SpeedPanelProps {
  readonly title: string;
  readonly hints: Hints;
  /** By name. */
  readonly figures: Readonly<Record<string, number>>;
  /** A position of the slider, from 0 to `fastest`. */
  readonly speed: number;
  readonly fastest: number;
  readonly speedName: string;
  /** Buttons. */
  readonly children: ComponentChildren;
  onSpeed(speed: number): void;
}

/** The controls under a game that plays itself. */
export function SpeedPanel({
  title,
  hints,
  figures,
  speed,
  fastest,
  speedName,
  children,
  onSpeed,
}: SpeedPanelProps): JSX.Element {
  return (
    <section class="speed-panel" aria-label={title}>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="hint">{name}</dt>
            <dd>{text.number(figure)}</dd>
          </div>
        ))}
      </dl>
      <label>
        <span class="hint">
          {text.snake.settings.speed} <strong>{speedName}</strong>
        </span>
        <input
          type="range"
          min={0}
          max={fastest}
          value={speed}
          aria-valuetext={speedName}
          onInput={(event) => onSpeed(event.currentTarget.valueAsNumber)}
        />
      </label>
      {children}
      <p class="hint for-keys">{hints.keys}</p>
      <p class="hint for-touch">{hints.touch}</p>
    </section>
  );
}

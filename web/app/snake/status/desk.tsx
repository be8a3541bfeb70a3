import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import "./desk.css";

interface DeskProps {
  readonly session: Pick<Session, "title" | "hints">;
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
export function Desk({ session, figures, speed, fastest, speedName, children, onSpeed }: DeskProps): JSX.Element {
  return (
    <section class="desk" aria-label={session.title}>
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
      <p class="hint for-keys">{session.hints.keys}</p>
      <p class="hint for-touch">{session.hints.touch}</p>
    </section>
  );
}

import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import "./bomb-button.css";

/** It acts as the finger lands, since a click would wait for it to lift. */
export function BombButton({ onPress }: { onPress(): void }): JSX.Element {
  const press = (event: Event): void => {
    event.stopPropagation();
    onPress();
  };
  return (
    <button type="button" class="bomb-button for-touch" onPointerDown={press}>
      {text.shooter.bomb}
    </button>
  );
}

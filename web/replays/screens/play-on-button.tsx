import type { JSX } from "preact";
import { text } from "../../language/index.ts";

const GAMEPAD =
  "M7 6.5h10c3 0 4.5 5 4.5 9 0 3-3 3.5-5.5 0H8c-2.5 3.5-5.5 3-5.5 0 0-4 1.5-9 4.5-9zM6.5 11h3M8 9.5v3M15 10h.01M17 12h.01";

/** Where room is short only its icon shows, which must not look like the one for play. */
export function PlayOnButton({ onPress }: { onPress(): void }): JSX.Element {
  const label = text.replays.playOn;
  return (
    <button type="button" class="button quiet" aria-label={label} onClick={() => onPress()}>
      <svg class="icon icon-gamepad" viewBox="0 0 24 24" aria-hidden="true">
        <path d={GAMEPAD} />
      </svg>
      <span>{label}</span>
      <kbd class="for-keys">T</kbd>
    </button>
  );
}

import type { JSX } from "preact";
import { seats } from "../../input/gamepad/seats.ts";
import { keysOfPlayer } from "../../input/prompts.ts";
import { text } from "../../language/index.ts";
import { useSignal } from "../../signal.ts";
import { Swatch } from "../status/icons.tsx";
import "./seating.css";

const touchScreen = matchMedia("(pointer: coarse)");

/** What each of several players steers with. Their keys work beside a gamepad too. */
export function controlsOf(people: number): string[] {
  const words = text.controls.gamepad;
  return seats.of(people).map((gamepad, player) => {
    if (gamepad !== undefined) return words.name(gamepad);
    if (!touchScreen.matches) return keysOfPlayer(player);
    return player === 0 ? words.swipes : words.needsOne;
  });
}

/** A player's entry lights up while their gamepad is pressed. */
export function Seating({ people }: { readonly people: number }): JSX.Element {
  useSignal(seats.changed);
  const words = text.controls.gamepad;
  const gamepads = seats.of(people);
  return (
    <div class="seating">
      <ul aria-label={words.seats}>
        {controlsOf(people).map((controls, player) => (
          <li key={player} class={seats.active.includes(gamepads[player] ?? -1) ? "active" : undefined}>
            <Swatch snake={player} />
            <span class="unseen">{text.rivals.player(player)}</span>
            {controls}
          </li>
        ))}
      </ul>
      {seats.connected.length > 0 && <p class="hint">{words.seatsHint}</p>}
    </div>
  );
}

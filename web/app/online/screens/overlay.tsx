import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../../language/index.ts";
import { Over } from "../../screens/ending.tsx";
import { Numeral } from "../../screens/lettering.tsx";
import type { StageProps } from "../../screens/stage.tsx";
import { useSignal } from "../../signal.ts";
import type { Stay } from "../stay.ts";
import { Lobby } from "./lobby.tsx";
import { Trouble } from "./trouble.tsx";

function InRound({ stay: { guest, round } }: { readonly stay: Stay }): JSX.Element {
  const count = Math.ceil((guest.countdownMs ?? 0) / 1000);
  return (
    <div class="overlay in-round" role="status">
      {count > 0 && (
        <p key={count} class="countdown">
          <Numeral value={count} />
        </p>
      )}
      {round?.own === undefined && (
        <p class="badge">{guest.me?.playing ? text.online.nextRound : text.online.spectating}</p>
      )}
    </div>
  );
}

/** What lies over the board in a room. */
export function RoomOverlay({ stay, ...stage }: StageProps & { readonly stay: Stay }): JSX.Element {
  const { arcade } = stage;
  useSignal(stay.changed);
  // The game does not wait for someone in the settings or at a replay, so a bot takes over.
  const isCovered = arcade.settingsOpen && arcade.screen === "playing";
  useEffect(() => {
    stay.setElsewhere(isCovered);
    return () => stay.setElsewhere(true);
  }, [stay, isCovered]);

  if (stay.standing !== "open" || !stay.guest.room) return <Trouble stay={stay} leave={() => arcade.leave()} />;
  if (arcade.screen === "playing") return <InRound stay={stay} />;
  return arcade.screen === "over" ? <Over {...stage} /> : <Lobby stay={stay} arcade={arcade} />;
}

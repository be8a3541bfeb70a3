import type { JSX } from "preact";
import type { Ending } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { roundOutcome, roundTitle } from "../../snake/rivals/verdict.ts";
import { rank, Standings } from "../../snake/status/standings.tsx";
import { nameOf, readiness } from "../names.ts";
import type { Stay } from "../stay.ts";

export function outcomeOf({ round }: Stay): string {
  return round ? roundOutcome(round.prediction.game, round.own, round.rules.target) : "";
}

export function Result({ stay }: { readonly stay: Stay }): JSX.Element | null {
  const { round, guest } = stay;
  if (!round?.standing) return null;
  const { ready, all } = readiness(guest.room?.members);
  const rows = rank(round.standing.wins, (snake) => nameOf(round.entrants[snake]));
  return (
    <div class="room-result">
      <Standings rows={rows} marked={round.prediction.game.winner} />
      {guest.me?.playing && (
        <Button
          kind="quiet"
          icon="people"
          label={ready > 0 ? text.online.lobbyWaits(ready, all) : text.online.lobby}
          onPress={() => stay.showLobby()}
        />
      )}
    </div>
  );
}

export function endingOf(stay: Stay): Ending | undefined {
  const { round, guest } = stay;
  if (!round) return undefined;
  const words = text.rivals;
  const decided = round.standing?.decided ?? false;
  const onward = decided ? words.rematch : words.nextRound;
  return {
    title: roundTitle(round.prediction.game, round.own, decided, (snake) => nameOf(round.entrants[snake])),
    next: { label: guest.me?.playing ? onward : text.online.lobby, link: { room: stay.room } },
  };
}

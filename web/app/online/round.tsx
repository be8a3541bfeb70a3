// What a room shows during a round and at its end.

import type { JSX } from "preact";
import type { Round } from "../../engine/online/guest.ts";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import { GameOver } from "../screens/game-over.tsx";
import { Numeral } from "../screens/icons.tsx";
import type { SnakePlay } from "../snake/stage.tsx";
import { rank, roundOutcome, roundTitle, Standings } from "../snake/standings.tsx";
import { Gauge, Status, Swatch } from "../snake/status.tsx";
import type { RoomConnection } from "./connection.ts";
import { nameOf, readiness } from "./connection.ts";

interface RoundProps {
  readonly room: RoomConnection;
  readonly round: Round;
  readonly play: SnakePlay;
}

/** A round trip is shown from here on, where it begins to be felt. */
const NOTABLE_PING_MS = 60;

/** In the bar: the room, and in a round one's own snake. */
export function RoomTitle({ room: { name, round } }: Pick<RoundProps, "room">): JSX.Element {
  return (
    <p class="room-title">
      <strong>{round ? text.online.round(round.number) : text.online.room(name)}</strong>
      {round?.own !== undefined && (
        <span>
          <Swatch snake={round.own} />
          {text.rivals.you}
        </span>
      )}
    </p>
  );
}

/** Under the board. */
export function Gauges({ room: { guest }, round, play }: RoundProps): JSX.Element {
  const { game } = play;
  const scores = (): JSX.Element => (
    <>
      {game.snakes.map(({ alive, score }, snake) => (
        <li key={snake} class={`chip${alive ? "" : " out"}${snake === round.own ? " own" : ""}`}>
          <Swatch snake={snake} />
          <bdi class="entrant">{nameOf(round.entrants[snake])}</bdi>
          <strong>{text.number(score)}</strong>
        </li>
      ))}
      {(guest.pingMs ?? 0) >= NOTABLE_PING_MS && (
        <Gauge label={text.online.ping}>{text.online.milliseconds(Math.round(guest.pingMs ?? 0))}</Gauge>
      )}
    </>
  );
  return (
    <div class="room-gauges" data-snakes={game.snakes.length > 4 ? "many" : "few"}>
      <Status play={play} first={round.own} gauges={scores} />
    </div>
  );
}

export function InRound({
  room: { guest, round },
  countdown,
}: Pick<RoundProps, "room"> & { readonly countdown: number }): JSX.Element {
  return (
    <div class="overlay in-round" role="status">
      {countdown > 0 && (
        <p key={countdown} class="countdown">
          <Numeral value={countdown} />
        </p>
      )}
      {round?.own === undefined && (
        <p class="badge">{guest.me?.playing ? text.online.nextRound : text.online.spectating}</p>
      )}
    </div>
  );
}

/** For a screen reader. The game's own score is the first snake's, which may be another's. */
export function newsOf({ own, prediction }: Round): string {
  if (own === undefined) return "";
  const { cause, score } = prediction.game.snakes[own];
  if (cause) return text.snake.causes[cause];
  return score > 0 ? text.announce.score(score) : "";
}

export function outcomeOf({ prediction, own, rules }: Round): string {
  return roundOutcome(prediction.game, own, rules.target);
}

export function RoundResult({ room, round, play }: RoundProps): JSX.Element {
  const { guest } = room;
  const { wins = [], decided = false } = round.standing ?? {};
  const { ready, all } = readiness(guest.room?.members);
  const nameOfSnake = (snake: number): string => nameOf(round.entrants[snake]);
  const onward = decided ? text.rivals.rematch : text.rivals.nextRound;
  return (
    <GameOver
      play={play}
      title={roundTitle(play.game, round.own, decided, nameOfSnake)}
      outcome={outcomeOf(round)}
      next={guest.me?.playing ? onward : text.online.lobby}
    >
      <div class="room-result">
        <Standings rows={rank(wins, nameOfSnake)} marked={play.game.winner} />
        {guest.me?.playing && (
          <Button
            kind="quiet"
            icon="people"
            label={ready > 0 ? text.online.lobbyWaits(ready, all) : text.online.lobby}
            onPress={() => room.showLobby()}
          />
        )}
      </div>
    </GameOver>
  );
}

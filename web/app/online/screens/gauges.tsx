import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import type { Signal } from "../../signal.ts";
import { Swatch } from "../../snake/status/icons.tsx";
import { Gauge, Strip } from "../../snake/status/strip.tsx";
import { nameOf } from "../names.ts";
import type { Stay } from "../stay.ts";

/** A round trip is shown from here on, where it begins to be felt. */
const NOTABLE_PING_MS = 60;

/** In the bar: the room, and in a round one's own snake. */
export function RoomTitle({ stay: { room, round } }: { readonly stay: Stay }): JSX.Element {
  return (
    <p class="room-title">
      <strong>{round ? text.online.round(round.number) : text.online.room(room)}</strong>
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
export function Gauges({ stay, ticked }: { readonly stay: Stay; readonly ticked: Signal }): JSX.Element | null {
  const { round, guest } = stay;
  if (!round) return null;
  const { game } = round.prediction;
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
      <Strip game={game} ticked={ticked} people={1} first={round.own} extra={scores} />
    </div>
  );
}

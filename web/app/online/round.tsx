// What a room shows during a round and at its end.

import type { JSX } from "preact";
import type { Guest, Round } from "../../engine/online/guest.ts";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import { GameOver } from "../screens/game-over.tsx";
import { Numeral } from "../screens/icons.tsx";
import { RuleLine } from "../screens/local-stage.tsx";
import { usePrompt } from "../screens/sight.ts";
import { describeDeath, describeSnake } from "../snake/describe.ts";
import { spotsInSight } from "../snake/in-sight.ts";
import { ColourSwatch } from "../snake/looks/swatch.tsx";
import { twistNews } from "../snake/news.ts";
import type { SnakePlay } from "../snake/stage.tsx";
import { rank, roundOutcome, roundTitle, Standings } from "../snake/standings.tsx";
import { Gauge, Status, Swatch } from "../snake/status.tsx";
import { type RoomConnection, readiness } from "./connection.ts";
import { coloursOf, nameOf, playersOf } from "./names.ts";

interface RoundProps {
  readonly room: RoomConnection;
  readonly round: Round;
  readonly play: SnakePlay;
}

/** A round trip is shown from here on, where it begins to be felt. */
const NOTABLE_PING_MS = 60;

/** Who steers a snake now, or did at the round's end. A bot that stands in does not go by its player's name. */
export function steererOf({ room }: Guest, { entrants, standing, prediction }: Round, snake: number): string {
  const entrant = entrants[snake];
  const isHere = room?.members.find(({ id }) => id === entrant.member)?.presence === "here";
  const hasStandIn = standing ? standing.standIn && snake === prediction.confirmed.winner : !isHere;
  return entrant.member !== undefined && hasStandIn ? text.online.marks.bot : nameOf(entrant);
}

/** In the bar: the room, and in a round one's own snake. */
export function RoomTitle({ room: { name, round } }: Pick<RoundProps, "room">): JSX.Element {
  return (
    <p class="room-title">
      <strong>{round ? text.online.round(round.number) : text.online.room(name)}</strong>
      {round?.own !== undefined && (
        <span>
          <ColourSwatch colour={round.entrants[round.own].colour} />
          {text.rivals.you}
        </span>
      )}
    </p>
  );
}

/** Under the board. */
export function Gauges({ room: { guest }, round, play }: RoundProps): JSX.Element {
  const { game } = play;
  const colours = coloursOf(round.entrants);
  const scores = (): JSX.Element => (
    <>
      {game.snakes.map(({ alive, score }, snake) => (
        <li key={snake} class={`chip${alive ? "" : " out"}${snake === round.own ? " own" : ""}`}>
          <Swatch snake={snake} colours={colours} />
          <bdi class="entrant">{steererOf(guest, round, snake)}</bdi>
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
      <Status play={play} first={round.own} colours={colours} gauges={scores} />
    </div>
  );
}

function Countdown({ round, play, count }: Omit<RoundProps, "room"> & { readonly count: number }): JSX.Element {
  const { own, rules } = round;
  const rule = describeSnake(play.game.options);
  const card = usePrompt(play, () => spotsInSight(play, own === undefined ? [] : [play.game.snakes[own]]));
  return (
    <div ref={card} class="prompt">
      <p key={count} class="countdown">
        <Numeral value={count} />
      </p>
      <RuleLine {...rule} line={`${rule.line} · ${text.online.rule(text.rivals.target, text.number(rules.target))}`} />
    </div>
  );
}

export function InRound({
  room: { guest },
  round,
  play,
  countdown,
}: RoundProps & { readonly countdown: number }): JSX.Element {
  return (
    <div class="overlay in-round" role="status">
      {countdown > 0 && <Countdown round={round} play={play} count={countdown} />}
      {round.own === undefined && countdown === 0 && (
        <p class="badge">{guest.me?.playing ? text.online.nextRound : text.online.spectating}</p>
      )}
    </div>
  );
}

/** For a screen reader. The game's own score is the first snake's, which may be another's. */
export function newsOf({ own, prediction }: Round): string {
  if (own === undefined) return "";
  const { score } = prediction.game.snakes[own];
  const death = describeDeath(prediction.game, own);
  if (death) return death;
  return twistNews(prediction.game, own) || (score > 0 ? text.announce.score(score) : "");
}

export function outcomeOf({ prediction, own, rules, standing }: Round): string {
  const outcome = roundOutcome(prediction.game, own, rules.target);
  return standing?.standIn ? text.sentences([text.online.stoodIn, outcome]) : outcome;
}

export function RoundResult({ room, round, play }: RoundProps): JSX.Element {
  const { guest } = room;
  const { wins = [], decided = false, standIn = false } = round.standing ?? {};
  const { ready, all } = readiness(guest.room?.members);
  const nameOfSnake = (snake: number): string => nameOf(round.entrants[snake]);
  const points = wins.map((count) => count ?? -1);
  const rows = rank(points, nameOfSnake).filter(({ snake }) => wins[snake] !== undefined);
  const onward = decided ? text.rivals.rematch : text.rivals.nextRound;
  return (
    <GameOver
      play={play}
      title={standIn ? text.online.botWins : roundTitle(play.game, round.own, decided, nameOfSnake)}
      outcome={outcomeOf(round)}
      players={playersOf(round.entrants)}
      next={guest.me?.playing ? onward : text.online.lobby}
    >
      <div class="room-result">
        <h3>{text.rivals.roundsWon}</h3>
        <Standings rows={rows} marked={standIn ? undefined : play.game.winner} colours={coloursOf(round.entrants)} />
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

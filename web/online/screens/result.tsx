import type { JSX } from "preact";
import { text } from "../../language/whole.ts";
import type { Ending } from "../../shell/cabinet.ts";
import { Button } from "../../shell/screens/controls.tsx";
import { rank, Standings } from "../../snake/status/standings.tsx";
import { nameOf, winsIn } from "../names.ts";
import type { Stay } from "../stay.ts";

export function outcomeOf({ round }: Stay): string {
  if (!round) return "";
  const { snakes, msLeft, goal = Number.POSITIVE_INFINITY } = round.prediction.game;
  const cause = round.own === undefined ? undefined : snakes[round.own].cause;
  const reasons = [
    cause && text.snake.causes[cause],
    msLeft === 0 && text.rivals.byScore,
    snakes.some(({ score }) => score >= goal) && text.rivals.byGoal,
    text.rivals.firstTo(round.rules.target),
  ];
  return text.sentences(reasons.filter((reason) => typeof reason === "string"));
}

export function Result({ stay }: { readonly stay: Stay }): JSX.Element | null {
  const { round, guest } = stay;
  if (!round) return null;
  const rows = rank(winsIn(round, guest.room), (snake) => nameOf(round.entrants[snake]));
  return (
    <div class="room-result">
      <Standings rows={rows} marked={round.prediction.game.winner} />
      {guest.me?.playing && (
        <Button kind="quiet" icon="people" label={text.online.lobby} onPress={() => stay.showLobby()} />
      )}
    </div>
  );
}

export function endingOf(stay: Stay): Ending | undefined {
  const { round, guest } = stay;
  if (!round) return undefined;
  const words = text.rivals;
  const { winner } = round.prediction.game;
  const decided = guest.room?.decided ?? false;
  const announce = (snake: number): string => {
    if (snake === round.own) return decided ? words.youWinMatch : words.youWinRound;
    return (decided ? words.winsMatch : words.winsRound)(nameOf(round.entrants[snake]));
  };
  const onward = decided ? words.rematch : words.nextRound;
  return {
    title: winner === undefined ? words.draw : announce(winner),
    next: { label: guest.me?.playing ? onward : text.online.lobby, link: { room: stay.room } },
  };
}

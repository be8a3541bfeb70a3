// What the viewer adds for a game of a match: the games beside it, and jumps to its faults and its end.

import type { JSX } from "preact";
import type { ServedGame } from "../../engine/served-match.ts";
import { text } from "../language/index.ts";
import { followLink, type Link } from "../link.ts";
import { Button } from "../screens/controls.tsx";
import { gameLink, lastMomentsOf } from "./served.ts";

const words = text.match;

/** What the viewer shows, and how to move it. */
interface Viewing {
  readonly link: Link;
  readonly tick: number;
  readonly snake: number;
  jump(tick: number, snake: number, isPlaying: boolean): void;
}

/** A command is left out where it would lead nowhere. */
type MatchCommands = Partial<Record<"previous" | "next" | "lastMoments" | "nextFault", () => void>>;

function faultsOf({ seats }: ServedGame): { tick: number; snake: number; message: string }[] {
  return seats
    .flatMap(({ firstFaults }, snake) => firstFaults.map((fault) => ({ ...fault, snake })))
    .sort((a, b) => a.tick - b.tick);
}

export function matchCommands(game: ServedGame, { link, tick, snake, jump }: Viewing): MatchCommands {
  const opener = (number?: number) => (number === undefined ? undefined : () => followLink(gameLink(link, number)));
  const faults = faultsOf(game);
  const fault = faults.find((each) => (each.tick - tick || each.snake - snake) > 0) ?? faults.at(0);
  return {
    previous: opener(game.previous),
    next: opener(game.next),
    lastMoments: () => jump(lastMomentsOf(game.ticks, game.seats[snake]), snake, true),
    nextFault: fault && (() => jump(fault.tick, fault.snake, false)),
  };
}

/** The fault at this tick, if there is one. The followed snake's comes first. */
export function faultAt(game: ServedGame, tick: number, snake: number): string | undefined {
  const faults = faultsOf(game).filter((each) => each.tick === tick);
  const fault = faults.find((each) => each.snake === snake) ?? faults.at(0);
  return fault && text.replays.fateOf(game.players[game.seats[fault.snake].player], fault.message);
}

export function MatchControls({ previous, next, lastMoments, nextFault }: MatchCommands): JSX.Element {
  return (
    <div class="playback-actions match-actions">
      <div>
        {previous && <Button kind="quiet" icon="back" label={words.previous} shortcut="B" onPress={previous} />}
      </div>
      {lastMoments && (
        <Button kind="quiet" icon="rewind" label={words.lastMoments} shortcut="L" onPress={lastMoments} />
      )}
      {nextFault && <Button kind="quiet" icon="bolt" label={words.nextFault} shortcut="X" onPress={nextFault} />}
      <div>{next && <Button kind="quiet" icon="back" label={words.next} shortcut="N" onPress={next} />}</div>
    </div>
  );
}

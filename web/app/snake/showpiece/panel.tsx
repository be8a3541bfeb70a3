import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { useSignal } from "../../signal.ts";
import { Desk } from "../status/desk.tsx";
import type { ShowpieceSession } from "./session.tsx";
import { BY_HAND, FLAT_OUT, ticksASecondAt } from "./speeds.ts";

export function Panel({ show }: { readonly show: ShowpieceSession }): JSX.Element {
  useSignal(show.changed);
  const words = text.snake.showpiece;
  const ends: Record<number, string> = { [BY_HAND]: words.stopped, [FLAT_OUT]: words.flatOut };
  return (
    <Desk
      session={show}
      figures={{ [words.ticksASecond]: show.ticksASecond, [words.length]: show.game.snakes[0].length }}
      speed={show.speed}
      fastest={FLAT_OUT}
      speedName={ends[show.speed] ?? words.wanted(ticksASecondAt(show.speed))}
      onSpeed={(speed) => show.setSpeed(speed)}
    >
      <Button label={words.oneTick} onPress={() => show.stepByHand()} />
    </Desk>
  );
}

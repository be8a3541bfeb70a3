// Watching the autopilot. It has no record key, so it sets no record.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { AutopilotDriver } from "../../player/snake/autopilot.ts";
import { isGamepadInUse } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import type { GameRoute } from "../route.ts";
import { Button } from "../screens/controls.tsx";
import { planOf } from "./link.ts";
import { SnakeSettings } from "./settings-form.tsx";
import { gameFor, mountSnake, outcomeOf, type SnakePlay, SnakeStage } from "./stage.tsx";
import { SpeedPanel } from "./status.tsx";

/** The positions of the speed control, as multiples of the game's own speed. */
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 20, 50, 100, 300, 1000, 10_000, Number.POSITIVE_INFINITY];
/** In ticks a second. Any faster, and a long snake would strobe. */
const FASTEST_STEADY = 25;

/** The control's position, which outlasts a restart. */
const position = signal(SPEEDS.indexOf(2));

interface AutopilotProps {
  readonly play: SnakePlay;
  handOver(): void;
}

function Panel({ play, handOver }: AutopilotProps): JSX.Element {
  const words = text.autopilot;
  const speed = SPEEDS[position.value];
  const isPiloted = play.people.value === 0;
  return (
    <SpeedPanel
      title={words.title}
      hints={{
        keys: isGamepadInUse.value ? text.controls.gamepad.autopilotHint : words.keysHint,
        touch: words.touchHint,
      }}
      figures={{ [text.levelPlay.moves]: play.tick.value, [text.snake.showpiece.length]: play.game.snakes[0].length }}
      speed={position.value}
      fastest={SPEEDS.length - 1}
      speedName={Number.isFinite(speed) ? words.times(speed) : text.snake.showpiece.flatOut}
      onSpeed={(chosen) => {
        position.value = chosen;
      }}
    >
      {play.phase.value !== "over" && (
        <Button
          kind={isPiloted ? "plain" : "primary"}
          label={isPiloted ? words.takeOver : words.handBack}
          onPress={handOver}
        />
      )}
    </SpeedPanel>
  );
}

function AutopilotScreen({ play, handOver }: AutopilotProps): JSX.Element {
  const { game, player } = play;
  const outcome = (): string => {
    if (game.status === "won") return text.levelPlay.took(game.tick);
    return player.people === 0 ? text.autopilot.stuck : outcomeOf(game);
  };
  return (
    <SnakeStage
      play={play}
      title={text.autopilot.title}
      panel={<Panel play={play} handOver={handOver} />}
      outcome={outcome}
      ending={() => (game.status === "won" ? { title: text.autopilot.filled } : undefined)}
      keyInPlay={(code) => (code === "Space" ? { run: handOver } : undefined)}
    />
  );
}

export const autopilot: GameRoute = {
  Settings: SnakeSettings,
  open(visit) {
    const game = gameFor(visit, planOf(visit.link).options);
    const speed = (): number => SPEEDS[position.value];
    const driver = new AutopilotDriver(game, speed);
    const play = mountSnake(visit, {
      driver,
      look: {
        queuedTurn: (snake) => driver.byHand.queuedTurn(snake),
        path: () => driver.path(),
        watched: () => driver.people === 0,
        dissolve: () => driver.people === 0 && !driver.isOver && (speed() * 1000) / game.tickMs > FASTEST_STEADY,
      },
    });
    const handOver = (): void => {
      driver.handOver();
      play.refresh();
    };
    play.player.play();
    return { play, view: <AutopilotScreen play={play} handOver={handOver} /> };
  },
};

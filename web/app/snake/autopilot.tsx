// Watching the autopilot. It has no record key, so it sets no record.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { AutopilotDriver, FASTEST_WATCHED } from "../../player/snake/autopilot.ts";
import { isGamepadInUse } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import type { GameRoute } from "../route.ts";
import { Button } from "../screens/controls.tsx";
import { describeSnake } from "./describe.ts";
import { planOf } from "./link.ts";
import { SnakeSettings } from "./settings-form.tsx";
import { SpeedPanel } from "./speed-panel.tsx";
import { explainEnd, gameFor, mountSnake, type SnakePlay, SnakeStage } from "./stage.tsx";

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
        keys: isGamepadInUse.value
          ? text.controls.gamepad.autopilotHint
          : isPiloted
            ? words.keysHint
            : words.steeringKeysHint,
        touch: isPiloted ? words.touchHint : words.steering,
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
  const words = text.autopilot;
  const rule = describeSnake(game.options, play.canRestartItself);
  const outcome = (): string => {
    if (game.status === "won") return text.levelPlay.took(game.tick);
    return player.people === 0 && game.msLeft !== 0 ? words.stuck : explainEnd(game);
  };
  // Space is what starts and resumes everywhere, so it never takes over.
  const onSpace = (): void => (player.people > 0 ? handOver() : player.pause());
  return (
    <SnakeStage
      play={play}
      title={words.title}
      rule={{ ...rule, name: `${words.title} · ${rule.name}` }}
      panel={<Panel play={play} handOver={handOver} />}
      outcome={outcome}
      ending={() => (game.status === "won" ? { title: words.filled } : undefined)}
      news={() => (player.people > 0 ? words.steering : "")}
      keyInPlay={(code) => (code === "Space" ? { run: onSpace } : undefined)}
    />
  );
}

export const autopilot: GameRoute = {
  Settings: SnakeSettings,
  open(visit) {
    const game = gameFor(visit, planOf(visit.link).options);
    // Any faster, and a small board would be full before it was seen.
    position.value = Math.min(position.value, SPEEDS.indexOf(FASTEST_WATCHED));
    const speed = (): number => SPEEDS[position.value];
    const driver = new AutopilotDriver(game, speed);
    const play = mountSnake(visit, {
      driver,
      look: {
        queuedTurn: (snake) => driver.byHand.queuedTurn(snake),
        path: () => driver.path(),
        watched: () => driver.people === 0,
        strobes: () => driver.people === 0 && !driver.isOver && (speed() * 1000) / game.tickMs > FASTEST_STEADY,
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

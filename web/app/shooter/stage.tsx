// What every screen of the shooter shares: mounting it, its hints, and the words for how it stands.

import type { JSX } from "preact";
import { createShooter, type ShooterGame, type ShooterOptions } from "../../engine/index.ts";
import type { ShooterPainterConfig } from "../../paint/shooter/config.ts";
import type { ShooterPainter } from "../../paint/shooter/painter.ts";
import { SHOOTER } from "../../player/shooter/definition.ts";
import { ShooterDriver } from "../../player/shooter/local.ts";
import { isGamepadInUse, keyFor, steeringKeys } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import { Play, type PlayHost } from "../play.ts";
import {
  type GameRule,
  type GameScreens,
  type GameStageProps,
  type Hints,
  LocalStage,
} from "../screens/local-stage.tsx";
import type { Spot } from "../screens/sight.ts";
import { needs } from "../storage/preferences.ts";
import { keepReached } from "./settings.ts";
import "./bomb-button.css";

/** How far the start card keeps from the ship, in the field's pixels. */
const SHIP_CLEARANCE = 60;

const LOOK: ShooterPainterConfig = {
  words: text,
  preferences: needs,
  bombKey: () => (isGamepadInUse.value ? "B" : keyFor("bomb")),
};

function mountShooter(
  host: PlayHost,
  game: ShooterGame,
  afterTick?: () => void,
  ghost?: ShooterGame,
): Play<ShooterGame> {
  const driver = new ShooterDriver(game);
  const hasStarted = (): boolean => game.tick > 0 || play.player.phase !== "ready";
  const play: Play<ShooterGame> = new Play(host, {
    definition: SHOOTER,
    driver,
    watcher: { afterTick },
    look: {
      ...LOOK,
      touch: () => driver.byTouch,
      started: hasStarted,
      timeScale: () => Number(play.player.isRunning || !hasStarted()),
      ghost: () => ghost,
    },
  });
  return play;
}

function hintsFor({ mode }: ShooterGame): Hints {
  const { keysHint, originalKeysHint, touchHint: touch } = text.shooter;
  const { gamepad, either } = text.controls;
  const isOriginal = mode === "original";
  if (isGamepadInUse.value) return { keys: isOriginal ? gamepad.originalHint : gamepad.shooterHint, touch };
  const [fly, fire] = [steeringKeys(), either(keyFor("fire"), keyFor("fire", 1))];
  return {
    keys: isOriginal ? originalKeysHint(fly, fire) : keysHint(fly, fire, keyFor("bomb"), keyFor("focus")),
    touch,
  };
}

function newsOf({ mode, act, stage, wave, player: { lives, bombs } }: ShooterGame): string {
  const words = text.shooterHud;
  if (mode === "original") return "";
  if (act === "warning") return words.approaching;
  if (act === "clear") return words.clear;
  if (act === "continue") return words.continue;
  return mode === "endless"
    ? text.announce.wave(Math.max(1, wave), lives, bombs)
    : text.announce.stage(stage, lives, bombs);
}

function ruleOf({ options: { mode, difficulty, field, stage, practice } }: ShooterGame): GameRule {
  const words = text.shooter;
  const parts = [
    words.modes[mode],
    mode !== "original" && words.difficulties[difficulty],
    field === "upright" && words.fields.upright,
    stage > 1 && text.replays.fromStage(stage),
  ];
  return { name: parts.filter(Boolean).join(" · "), line: words.rules[practice ? "practice" : mode] };
}

function fateOf({ status, mode, stage, wave }: ShooterGame): string {
  if (status === "won") return text.shooter.skyIsClear;
  if (mode === "original") return text.shooter.shotDown;
  return mode === "endless" ? text.shooter.shotDownInWave(wave) : text.shooter.shotDownInStage(stage);
}

function outcomeOf(game: ShooterGame): string {
  const { score, highScore } = game;
  return highScore > score ? text.sentences([fateOf(game), text.shooter.continued(score, highScore)]) : fateOf(game);
}

/** It acts as the finger lands, since a click would wait for it to lift. */
function BombButton({ play }: { readonly play: Play<ShooterGame> }): JSX.Element {
  const press = (event: Event): void => {
    event.stopPropagation();
    play.player.command({ type: "tap", control: "bomb" });
  };
  return (
    <button type="button" class={`bomb-button for-touch ${play.game.options.field}`} onPointerDown={press}>
      {text.shooter.bomb}
    </button>
  );
}

function shipInSight({ game, player }: Play<ShooterGame>): Spot {
  const { corner, scale } = player.painter as ShooterPainter;
  const { x, y } = game.player;
  return { x: corner.x + x * scale, y: corner.y + y * scale, radius: SHIP_CLEARANCE * scale };
}

export function ShooterStage(props: GameStageProps<ShooterGame>): JSX.Element {
  const { play } = props;
  return (
    <LocalStage
      label={text.shooter.label}
      rule={ruleOf(play.game)}
      hints={hintsFor(play.game)}
      // A tall screen has room below the wide field. Otherwise the prompt goes above the ship.
      promptAt={() => (play.game.options.field === "wide" && innerHeight > innerWidth ? "bottom" : "top")}
      inSight={() => [shipInSight(play)]}
      outcome={() => outcomeOf(play.game)}
      news={() => newsOf(play.game)}
      panel={play.player.controls.held?.buttons.includes("bomb") && <BombButton play={play} />}
      {...props}
    />
  );
}

export const shooterScreens: GameScreens<ShooterGame> = {
  definition: SHOOTER,
  Stage: ShooterStage,
  label: () => text.shooter.label,
  replayLook: (_, driver): ShooterPainterConfig => ({ ...LOOK, timeScale: () => driver.timeScale }),
  isPlayable: (game) => game.status === "running",
  start(visit, options: ShooterOptions) {
    const game = (visit.resumed?.game as ShooterGame | undefined) ?? createShooter({ ...options, record: true });
    const opensStages = game.options.mode === "campaign" && !game.options.practice;
    return mountShooter(visit, game, () => opensStages && keepReached(game.stage));
  },
  takeOver: (visit, game, ghost) => mountShooter(visit, game, ghost?.step, ghost?.game),
};

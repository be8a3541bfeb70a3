import type { JSX } from "preact";
import { SnakeDriver } from "../../player/snake/local.ts";
import { Autosave } from "../autosave.ts";
import { text } from "../language/index.ts";
import type { GameRoute } from "../route.ts";
import { lazyOrNotice } from "../screens/lazy.tsx";
import type { GameStageProps } from "../screens/local-stage.tsx";
import { planOf } from "./link.ts";
import { variantOf } from "./modes/rules.ts";
import { recordKeyOf } from "./records.ts";
import { gameFor, mountSnake, type SnakePlay, SnakeStage } from "./stage.tsx";

type SoloProps = Pick<GameStageProps, "best"> & { readonly play: SnakePlay; title(): string };

function SoloScreen({ play, title, best }: SoloProps): JSX.Element {
  return <SnakeStage play={play} title={title()} best={best} />;
}

export const solo: GameRoute = {
  Settings: lazyOrNotice(async () => (await import("./settings-form.tsx")).SnakeSettings),
  resumes: true,
  open(visit) {
    const game = gameFor(visit, planOf(visit.link).options);
    const play = mountSnake(visit, { driver: new SnakeDriver(game) });
    const { preset = "standard", food, ...rules } = game.options;
    const title = (): string => variantOf(visit.link).title || text.snake.presets[preset];
    const recordKey = recordKeyOf({ ...rules, preset, food: Number(food) }, variantOf(visit.link).link);
    const autosave = new Autosave(visit, play, { title, recordKey: visit.resumed?.recordKey ?? recordKey });
    return { play, autosave, view: <SoloScreen play={play} title={title} best={autosave.bestToBeat} /> };
  },
};

import type { JSX } from "preact";
import { SnakeDriver } from "../../player/snake/local.ts";
import { Autosave } from "../autosave.ts";
import type { GameRoute } from "../route.ts";
import { lazyOrNotice } from "../screens/lazy.tsx";
import type { GameStageProps } from "../screens/local-stage.tsx";
import { planOf } from "./link.ts";
import { gameFor, mountSnake, type SnakePlay, SnakeStage } from "./stage.tsx";

type SoloProps = Pick<GameStageProps, "best"> & { readonly play: SnakePlay; title(): string };

function SoloScreen({ play, title, best }: SoloProps): JSX.Element {
  return <SnakeStage play={play} title={title()} best={best} />;
}

export const solo: GameRoute = {
  Settings: lazyOrNotice(async () => (await import("./settings-form.tsx")).SnakeSettings),
  resumes: true,
  open(visit) {
    const { options, title, recordKey } = planOf(visit.link);
    const play = mountSnake(visit, { driver: new SnakeDriver(gameFor(visit, options)) });
    const autosave = new Autosave(visit, play, { title, recordKey: visit.resumed?.recordKey ?? recordKey });
    return { play, autosave, view: <SoloScreen play={play} title={title} best={autosave.bestToBeat} /> };
  },
};

import { SnakeDriver } from "../../player/snake/local.ts";
import { Autosave } from "../autosave.ts";
import type { GameRoute } from "../route.ts";
import { lazyOrNotice } from "../screens/lazy.tsx";
import { describeSnake, restartsItself } from "./describe.ts";
import { planOf } from "./link.ts";
import { gameFor, mountSnake, SnakeStage } from "./stage.tsx";

/** Box starts again this long after a crash, without asking. */
const RESTART_MS = 500;

export const solo: GameRoute = {
  Settings: lazyOrNotice(async () => (await import("./settings-form.tsx")).SnakeSettings),
  resumes: true,
  open(visit) {
    const { options, recordKey } = planOf(visit.link);
    const game = gameFor(visit, options);
    const play = mountSnake(visit, {
      driver: new SnakeDriver(game),
      // A game that nobody took part in is the last.
      restartsAfterMs: () => (restartsItself(game.options) && autosave.isPlayed ? RESTART_MS : undefined),
    });
    const title = (): string => describeSnake(game.options).name;
    const autosave: Autosave = new Autosave(visit, play, { title, recordKey: visit.resumed?.recordKey ?? recordKey });
    return { play, autosave, view: <SnakeStage play={play} best={autosave.bestToBeat} /> };
  },
};

import type { JSX } from "preact";
import { SnakeDriver } from "../../player/snake/local.ts";
import { Autosave } from "../autosave.ts";
import type { GameRoute } from "../route.ts";
import { lazyOrNotice } from "../screens/lazy.tsx";
import { preferences } from "../storage/preferences.ts";
import { describeSnake, restartsItself } from "./describe.ts";
import { planOf } from "./link.ts";
import { gameFor, mountSnake, type SnakePlay, SnakeStage } from "./stage.tsx";
import { hasStatus, Status } from "./status.tsx";

/** Box starts again this long after a crash, without asking. */
const RESTART_MS = 500;

const Timer = lazyOrNotice(async () => (await import("./speedrun/timer.tsx")).Timer);

function Panel({ play, recordKey }: { readonly play: SnakePlay; readonly recordKey?: string }): JSX.Element {
  const isTimed = preferences.value.speedrun && play.game.options.food !== 0;
  return (
    <>
      {hasStatus(play.game) && <Status play={play} people={1} />}
      {isTimed && <Timer key={play} play={play} recordKey={recordKey} />}
    </>
  );
}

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
    const key = visit.resumed?.recordKey ?? recordKey;
    const autosave: Autosave = new Autosave(visit, play, { title, recordKey: key });
    return {
      play,
      autosave,
      view: <SnakeStage play={play} best={autosave.bestToBeat} panel={<Panel play={play} recordKey={key} />} />,
    };
  },
};

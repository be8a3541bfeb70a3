import type { JSX } from "preact";
import { type Game, OuroError } from "../../engine/index.ts";
import { Autosave } from "../autosave.ts";
import { GAME_NAMES, GAMES, isGameName } from "../games.ts";
import { text } from "../language/index.ts";
import type { Play } from "../play.ts";
import type { GameRoute } from "../route.ts";
import { Score } from "../screens/game-over.tsx";
import type { GameScreens } from "../screens/local-stage.tsx";
import { useNewLooksNote } from "../snake/looks/earned.ts";
import { dailyOptions, datedName, dayOfKey, keyOf, rulesOn, today } from "./days.ts";
import { DailyResult } from "./result.tsx";

function titleOf(kind: Game["kind"], day: string): string {
  return day === today() ? text.daily.kinds[kind] : datedName(kind, day);
}

interface DailyProps extends Pick<GameScreens, "Stage"> {
  readonly play: Play;
  readonly best: number | undefined;
  readonly kind: Game["kind"];
  readonly day: string;
}

function DailyScreen({ Stage, play, best, kind, day }: DailyProps): JSX.Element {
  useNewLooksNote(play);
  const { options } = play.game;
  const rule = GAMES[kind].daily.rule?.(options) ?? { line: rulesOn(kind, day, options) };
  const result = (): JSX.Element => (
    <>
      <Score value={play.points.value} />
      <DailyResult kind={kind} day={day} />
    </>
  );
  return (
    <Stage
      play={play}
      best={best}
      title={titleOf(kind, day)}
      rule={{ ...rule, name: titleOf(kind, day) }}
      back={{ label: text.daily.title, link: { page: "daily" } }}
      ending={() => ({ result: result() })}
    />
  );
}

/** The link names no day: a new game is always today's, and one that was begun keeps its own. */
export const daily: GameRoute = {
  resumes: true,
  isCurrent: (recordKey) => dayOfKey(recordKey) === today(),
  async open(visit) {
    const kind = visit.link.kind?.trim().toLowerCase() ?? GAME_NAMES[0];
    if (!isGameName(kind)) throw new OuroError(text.daily.unknown);
    const day = dayOfKey(visit.resumed?.recordKey) ?? today();
    const { Stage, start } = await GAMES[kind].loadScreens();
    const play = start(visit, dailyOptions(kind, day));
    const autosave = new Autosave(visit, play, { title: () => titleOf(kind, day), recordKey: keyOf(kind, day) });
    const view = <DailyScreen Stage={Stage} play={play} best={autosave.bestToBeat} kind={kind} day={day} />;
    return { play, autosave, view };
  },
};

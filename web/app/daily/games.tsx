import type { JSX } from "preact";
import { type Game, OuroError, type ShooterGame, type SnakeGame } from "../../engine/index.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { amend } from "../amend.ts";
import type { Session } from "../cabinet.ts";
import { type DatedModule, recordOf } from "../flow/visit.ts";
import { GAME_NAMES, type GameKind } from "../games.ts";
import { text } from "../language/index.ts";
import { Score } from "../screens/ending.tsx";
import type { PlayOptions } from "../shooter/link.ts";
import { SnakeSession } from "../snake/session.tsx";
import { dailyOptions, dayOfKey, keyOf, mixName, today } from "./days.ts";
import { DailyResult } from "./result.tsx";

async function sessionOf(kind: GameKind, day: string, mixer: Mixer, game?: Game): Promise<Session> {
  if (kind === "snake")
    return new SnakeSession(
      { options: dailyOptions(kind, day), title: () => "", game: game as SnakeGame | undefined },
      mixer,
    );
  const { ShooterSession } = await import("../shooter/session.tsx");
  return new ShooterSession(dailyOptions(kind, day) as PlayOptions, mixer, game as ShooterGame | undefined);
}

/** The link names no day: a new game is always today's, and one that was begun keeps its own. */
export const dailyGames: DatedModule = {
  kept: true,
  isCurrent: ({ recordKey }) => dayOfKey(recordKey) === today(),
  async open(link, mixer, resumed) {
    const kind = GAME_NAMES.find((each) => each === (link.kind?.trim().toLowerCase() ?? "snake"));
    if (!kind) throw new OuroError(text.daily.unknown);
    const day = dayOfKey(resumed?.recordKey) ?? today();
    const session = await sessionOf(kind, day, mixer, resumed?.game);
    const Result = (): JSX.Element => (
      <>
        <Score value={recordOf(session)} />
        <DailyResult kind={kind} day={day} />
      </>
    );
    return amend(session, {
      recordKey: keyOf(kind, day),
      ending: { Result },
      get title(): string {
        return day === today() ? text.daily.kinds[kind] : `${text.daily.kinds[kind]} · ${text.daily.day(day)}`;
      },
      get brief(): string {
        return text.daily.brief(text.daily.day(day), mixName(kind, day));
      },
      get back(): Session["back"] {
        return { label: text.daily.title, link: { page: "daily" } };
      },
    });
  },
};

import type { JSX } from "preact";
import { type Game, OuroError, type ShooterGame, type SnakeGame } from "../../engine/index.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { amend } from "../amend.ts";
import type { Session } from "../cabinet.ts";
import { type DatedModule, recordOf } from "../flow/visit.ts";
import { text } from "../language/index.ts";
import { Score } from "../screens/ending.tsx";
import { SnakeSession } from "../snake/session.tsx";
import { dayOfKey, KINDS, type Kind, keyOf, mixName, shooterOf, snakeOf, today } from "./days.ts";
import { Standing } from "./standing.tsx";

async function sessionOf(kind: Kind, day: string, mixer: Mixer, game?: Game): Promise<Session> {
  if (kind === "snake")
    return new SnakeSession({ options: snakeOf(day), title: () => "", game: game as SnakeGame | undefined }, mixer);
  const { ShooterSession } = await import("../shooter/session.tsx");
  return new ShooterSession(shooterOf(day), mixer, game as ShooterGame | undefined);
}

/** The link names no day: a new game is always today's, and one that was begun keeps its own. */
export const dailyGames: DatedModule = {
  kept: true,
  isCurrent: ({ recordKey }) => dayOfKey(recordKey) === today(),
  async open(link, mixer, resumed) {
    const kind = KINDS.find((each) => each === (link.kind?.trim().toLowerCase() ?? "snake"));
    if (!kind) throw new OuroError(text.daily.unknown);
    const day = dayOfKey(resumed?.recordKey) ?? today();
    const session = await sessionOf(kind, day, mixer, resumed?.game);
    const Result = (): JSX.Element => (
      <>
        <Score value={recordOf(session)} />
        <Standing kind={kind} day={day} />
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

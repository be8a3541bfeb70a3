import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAME_NAMES, GAMES, type GameKind } from "../games.ts";
import { text } from "../language/index.ts";
import type { PageProps } from "../route.ts";
import { Button, Canvas } from "../screens/controls.tsx";
import { PageFrame } from "../screens/page-frame.tsx";
import { dailyOptions, rulesOn, today } from "./days.ts";
import { DailyResult } from "./result.tsx";

const words = text.daily;
const DATE_CHECK_MS = 1000;

/** It is only for show, so it stays empty if its art does not arrive. */
function Picture({ kind, day }: { readonly kind: GameKind; readonly day: string }): JSX.Element {
  const { loadArt, paint } = GAMES[kind].daily;
  const [hasArt, setHasArt] = useState(!loadArt);
  useEffect(() => {
    loadArt?.().then(
      () => setHasArt(true),
      () => undefined,
    );
  }, [loadArt]);
  return (
    <div class="daily-picture">{hasArt && <Canvas paint={(surface) => paint(surface, dailyOptions(kind, day))} />}</div>
  );
}

export function DailyPage({ choose, quit }: PageProps): JSX.Element {
  const [day, setDay] = useState(today());
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <PageFrame name="daily" title={`${words.title} · ${words.day(day)}`} intro={words.caption} quit={quit}>
      <div class="daily-games">
        {GAME_NAMES.map((kind) => (
          <section key={kind + day} class="panel" aria-label={words.kinds[kind]}>
            <Picture kind={kind} day={day} />
            <div class="daily-words">
              <h2>{words.kinds[kind]}</h2>
              <p class="hint">{rulesOn(kind, day)}</p>
            </div>
            <DailyResult kind={kind} day={day} />
            <Button kind="primary" icon="play" label={text.home.play} onPress={() => choose({ game: "daily", kind })} />
          </section>
        ))}
      </div>
    </PageFrame>
  );
}

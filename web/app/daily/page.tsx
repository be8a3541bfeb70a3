import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createSnake } from "../../engine/index.ts";
import { paintPoster } from "../../paint/shooter/poster.ts";
import { paintStill } from "../../paint/snake/painter.ts";
import type { Surface } from "../../paint/surface.ts";
import type { PageProps } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { Canvas } from "../screens/canvas.tsx";
import { Button } from "../screens/controls.tsx";
import { PageFrame } from "../screens/page-frame.tsx";
import { KINDS, mixName, snakeOf, today } from "./days.ts";
import { Standing } from "./standing.tsx";

const words = text.daily;
const LOOK_AT_DATE_MS = 1000;

function paintStart(surface: Surface, day: string): void {
  const game = createSnake(snakeOf(day));
  paintStill(surface, game, "standard", text);
  game.dispose();
}

export function DailyPage({ choose, quit }: PageProps): JSX.Element {
  const [day, setDay] = useState(today());
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_AT_DATE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <PageFrame name="daily" title={`${words.title} · ${words.day(day)}`} intro={words.caption} quit={quit}>
      <div class="daily-games">
        {KINDS.map((kind) => (
          <section key={kind + day} class="panel" aria-label={words.kinds[kind]}>
            <div class="daily-picture">
              <Canvas paint={kind === "snake" ? (surface) => paintStart(surface, day) : paintPoster} />
            </div>
            <div class="daily-words">
              <h2>{words.kinds[kind]}</h2>
              <p class="hint">{mixName(kind, day)}</p>
            </div>
            <Standing kind={kind} day={day} />
            <Button kind="primary" icon="play" label={text.home.play} onPress={() => choose({ game: "daily", kind })} />
          </section>
        ))}
      </div>
    </PageFrame>
  );
}

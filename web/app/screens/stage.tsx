import type { JSX } from "preact";
import type { Surface } from "../../paint/surface.ts";
import type { Arcade } from "../flow/arcade.ts";
import { type Play, recordOf } from "../flow/visit.ts";
import { ScreenPad } from "../input/screen-pad/index.tsx";
import { text } from "../language/index.ts";
import { Canvas } from "./canvas.tsx";
import { Button } from "./controls.tsx";
import { Icon } from "./icons.tsx";
import { Numeral } from "./lettering.tsx";
import { Overlay } from "./overlays.tsx";

/** A score this high changes too often to make a show of each change. */
const LEAST_BUSY_SCORE = 100;

export interface StageProps {
  readonly arcade: Arcade;
  readonly play: Play;
}

function PlayButton({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  const { start, pause, resume, restart } = text.menu;
  if (arcade.screen === "playing")
    return <Button kind="tool" icon="pause" label={pause} onPress={() => arcade.pause()} />;
  if (arcade.screen === "over")
    return <Button kind="tool" icon="restart" label={restart} onPress={() => arcade.restart()} />;
  return (
    <Button
      kind="tool"
      icon="play"
      label={arcade.screen === "ready" ? start : resume}
      onPress={() => arcade.proceed()}
    />
  );
}

function Scores({ play }: { readonly play: Play }): JSX.Element {
  const { score } = play.session.game;
  const record = recordOf(play.session);
  return (
    <dl class="scores">
      <div class="score">
        <dt>{text.play.score}</dt>
        <dd key={score} class={score > 0 && score < LEAST_BUSY_SCORE ? "bump" : undefined}>
          <Numeral value={score} />
        </dd>
      </div>
      <div class={record > play.bestBefore ? "best beaten" : "best"}>
        <dt>
          <Icon name="crown" />
          {text.play.best}
        </dt>
        <dd>
          <Numeral value={Math.max(record, play.bestBefore)} />
        </dd>
      </div>
    </dl>
  );
}

function Bar({ arcade, play }: StageProps): JSX.Element {
  const { title, recordKey, Scores: OwnScores } = play.session;
  const back = play.session.back?.label ?? (arcade.leadsBack ? text.menu.back : undefined);
  return (
    <header class="bar">
      <h1 class={recordKey || OwnScores ? "unseen" : undefined}>{title}</h1>
      {OwnScores ? <OwnScores /> : recordKey && <Scores play={play} />}
      <nav aria-label={text.menu.label}>
        {!play.session.ownsTime && !play.session.remote && <PlayButton arcade={arcade} />}
        <Button kind="tool" icon="settings" label={text.menu.settings} onPress={() => arcade.showSettings(true)} />
        <Button
          kind="tool"
          icon={back ? "back" : "home"}
          label={back ?? text.menu.quit}
          onPress={() => arcade.leave()}
        />
      </nav>
    </header>
  );
}

export function Stage({ arcade, play }: StageProps): JSX.Element {
  const { backdrop, label, Hud, Panel } = play.session;
  // Advancing may end this game or start the next, so the session is looked up after it.
  const frame = (surface: Surface, ms: number): void => {
    arcade.advance(ms);
    arcade.play?.session.paint(surface, ms);
  };
  return (
    <main class="stage" style={{ background: backdrop }}>
      <Bar arcade={arcade} play={play} />
      <div class="table">
        <div class="field-of-play">
          <Canvas animated label={label} paint={frame} />
          {Hud && <Hud />}
          <Overlay arcade={arcade} play={play} />
        </div>
        {Panel && <Panel />}
      </div>
      <ScreenPad arcade={arcade} play={play} />
    </main>
  );
}

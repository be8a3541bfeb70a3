import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { createSnake } from "../../../engine/index.ts";
import { MODE_NAMES, MODES, type ModeName } from "../../../engine/snake/modes.ts";
import { FOOD_KINDS } from "../../../engine/snake/names.ts";
import { text } from "../../language/index.ts";
import type { Link, PageProps } from "../../shell/cabinet.ts";
import type { Surface } from "../../shell/paint/surface.ts";
import { Canvas } from "../../shell/screens/canvas.tsx";
import { Button, Toggle } from "../../shell/screens/controls.tsx";
import { TileButton } from "../../shell/screens/tile.tsx";
import { optionsOf, recordKeyOf } from "../link.ts";
import { playUpTo, towardsFood } from "../menus/greedy.ts";
import { Board } from "../paint/board.ts";
import { THEMES } from "../paint/themes.ts";
import { FoodIcon } from "../status/icons.tsx";
import "./page.css";
import { SWITCHES, type Switch } from "../../../engine/snake/modes.ts";

const PICTURE = { rows: 7, score: 5, seed: 3, lastTick: 200 };

function paintMode(surface: Surface, mode: ModeName): void {
  const width = Math.max(PICTURE.rows, Math.floor(((PICTURE.rows + 1) * surface.width) / surface.height) - 1);
  const game = createSnake({ mode, width, height: PICTURE.rows, seed: PICTURE.seed });
  playUpTo(game, PICTURE.score);
  // A mode with special foods is shown with one in sight.
  const isWaiting = (): boolean => Boolean(MODES[mode].specials) && game.food().every(({ kind }) => kind === "apple");
  while (game.status === "running" && game.tick < PICTURE.lastTick && isWaiting()) game.step(towardsFood(game));
  const board = new Board(game, 0);
  board.paint(surface, THEMES.standard, { ms: 0, progress: 1 });
  board.dispose();
  game.dispose();
}

function Mixer({ choose }: { choose(link: Link): void }): JSX.Element {
  const words = text.snakeModes;
  const [chosen, setChosen] = useState<readonly Switch[]>(["specials"]);
  const set = (name: Switch, on: boolean): void =>
    setChosen(SWITCHES.filter((each) => (each === name ? on : chosen.includes(each))));
  const play = (game: string): void => choose({ game, ...(chosen.length > 0 && { with: chosen.join() }) });
  return (
    <section class="modes-panel">
      <h2>{words.mix}</h2>
      <div class="modes-list">
        {SWITCHES.map((name) => (
          <Toggle
            key={name}
            label={words.switches[name]}
            value={chosen.includes(name)}
            onChange={(on) => set(name, on)}
          />
        ))}
      </div>
      <div class="card-buttons">
        <Button kind="primary" label={text.home.play} onPress={() => play("snake")} />
        <Button label={words.withRivals} onPress={() => play("rivals")} />
        <Button label={words.inArena} onPress={() => play("arena")} />
      </div>
    </section>
  );
}

function Legend(): JSX.Element {
  const words = text.snakeModes;
  return (
    <section class="modes-panel">
      <h2>{words.legend}</h2>
      <ul class="modes-list modes-legend">
        {FOOD_KINDS.map((kind) => (
          <li key={kind}>
            <FoodIcon kind={kind} />
            <strong>{words.foods[kind]}</strong>
            <span class="hint">{words.effects[kind]}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ModesPage({ choose, quit }: PageProps): JSX.Element {
  const words = text.snakeModes;
  return (
    <main class="modes">
      <header>
        <h1>{words.title}</h1>
        <Button kind="tool" icon="home" label={text.menu.home} onPress={quit} />
      </header>
      <ul class="modes-tiles">
        {MODE_NAMES.map((mode) => (
          <li key={mode}>
            <TileButton
              title={words.names[mode]}
              caption={words.captions[mode]}
              recordKey={recordKeyOf(optionsOf({ mode }), { mode })}
              onPress={() => choose({ game: "snake", mode })}
            >
              <Canvas paint={(surface) => paintMode(surface, mode)} />
            </TileButton>
          </li>
        ))}
      </ul>
      <div class="modes-panels">
        <Mixer choose={choose} />
        <Legend />
      </div>
    </main>
  );
}

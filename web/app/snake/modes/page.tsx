import type { JSX } from "preact";
import { FOOD_KINDS } from "../../../engine/snake/foods.ts";
import { MODE_NAMES, PRESET_NAMES } from "../../../engine/snake/presets.ts";
import { SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import type { Surface } from "../../../paint/surface.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import type { PageProps } from "../../route.ts";
import type { Tile } from "../../screens/controls.tsx";
import { Button, Canvas, TileButton, Toggle } from "../../screens/controls.tsx";
import { PageFrame } from "../../screens/page-frame.tsx";
import { linkTo, recordKeyAt } from "../link.ts";
import { arenaKey } from "../record-keys.ts";
import { FoodIcon } from "../status.tsx";
import { mix } from "./mix.ts";
import "./page.css";
import { paintArena, paintHugeBoard, paintMode, paintPreset, paintShowpiece } from "./pictures.ts";

const HUGE_SIDE = "1024";

interface Variant extends Tile {
  paint(surface: Surface): void;
}

function classics(): Variant[] {
  return PRESET_NAMES.filter((preset) => preset !== "standard").map((preset) => ({
    link: linkTo(preset),
    title: text.snake.presets[preset],
    caption: text.snake.captions[preset],
    recordKey: recordKeyAt(linkTo(preset)),
    paint: (surface: Surface) => paintPreset(surface, preset),
  }));
}

function twists(): Variant[] {
  return MODE_NAMES.map((mode) => ({
    link: { game: "snake", mode },
    title: text.snakeModes.names[mode],
    caption: text.snakeModes.captions[mode],
    recordKey: recordKeyAt({ game: "snake", mode }),
    paint: (surface: Surface) => paintMode(surface, mode),
  }));
}

function giants(): Variant[] {
  const captions = text.snakeModes.giants;
  const huge = { ...linkTo("standard"), width: HUGE_SIDE, height: HUGE_SIDE };
  return [
    {
      link: { game: "arena" },
      title: text.rivals.arena,
      caption: captions.arena,
      recordKey: arenaKey(),
      paint: paintArena,
    },
    {
      link: huge,
      title: text.snake.hugeBoard,
      caption: captions.huge,
      recordKey: recordKeyAt(huge),
      paint: paintHugeBoard,
    },
    {
      link: { game: "showpiece" },
      title: text.snake.showpiece.title,
      caption: captions.showpiece,
      paint: paintShowpiece,
    },
  ];
}

interface GroupProps extends Pick<PageProps, "choose"> {
  readonly title: string;
  readonly variants: readonly Variant[];
}

function Group({ title, variants, choose }: GroupProps): JSX.Element {
  return (
    <section class="page-group">
      <h2>{title}</h2>
      <ul class="modes-tiles">
        {variants.map(({ link, paint, ...tile }) => (
          <li key={tile.title}>
            <TileButton {...tile} onPress={() => choose(link)}>
              <Canvas paint={paint} />
            </TileButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Mixer({ choose }: { choose(link: Link): void }): JSX.Element {
  const words = text.snakeModes;
  const chosen = mix.value;
  const set = (name: Switch, on: boolean): void =>
    void mix.update((now) => SWITCHES.filter((each) => (each === name ? on : now.includes(each))));
  const play = (game: string): void => choose({ game, ...(chosen.length > 0 && { with: chosen.join() }) });
  return (
    <section class="panel">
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
    <section class="panel">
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
    <PageFrame name="modes" title={words.title} quit={quit}>
      <Group title={words.groups.classics} variants={classics()} choose={choose} />
      <Group title={words.groups.twists} variants={twists()} choose={choose} />
      <Group title={words.groups.giants} variants={giants()} choose={choose} />
      <div class="modes-panels">
        <Mixer choose={choose} />
        <Legend />
      </div>
    </PageFrame>
  );
}

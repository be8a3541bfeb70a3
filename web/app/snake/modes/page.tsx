import type { JSX } from "preact";
import { FOOD_KINDS } from "../../../engine/snake/foods.ts";
import { SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import { text } from "../../language/index.ts";
import type { PageProps } from "../../route.ts";
import { Button, TileButton } from "../../screens/controls.tsx";
import { PageFrame } from "../../screens/page-frame.tsx";
import { FoodIcon } from "../status.tsx";
import { mix } from "./mix.ts";
import "./page.css";
import { Picture } from "./picture.tsx";
import { surprise } from "./surprise.ts";
import { Switches, TwistRules, withSwitch } from "./switches.tsx";
import { tileGroups } from "./tiles.ts";

type GroupName = keyof typeof text.snakeModes.groups;

let lastSurprise: readonly Switch[] = [];

/** Scrolls to a part of the page, and takes the focus along. */
function jumpTo(part: string): void {
  const heading = document.getElementById(`modes-${part}`);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

function Shortcuts({ choose }: Pick<PageProps, "choose">): JSX.Element {
  const words = text.snakeModes;
  const { variations, classics, giants } = words.groups;
  const playSurprise = (): void => {
    lastSurprise = surprise(lastSurprise, Math.random);
    choose({ game: "snake", with: lastSurprise.join() });
  };
  return (
    <div class="modes-shortcuts">
      <Button kind="primary" icon="shapes" label={words.surprise} onPress={playSurprise} />
      {Object.entries({ variations, classics, giants, mix: words.mix }).map(([part, label]) => (
        <Button key={part} kind="quiet" label={label} onPress={() => jumpTo(part)} />
      ))}
    </div>
  );
}

function Groups({ choose }: Pick<PageProps, "choose">): JSX.Element {
  return (
    <>
      {Object.entries(tileGroups()).map(([group, tiles]) => (
        <section key={group} class="page-group">
          <h2 id={`modes-${group}`} tabIndex={-1}>
            {text.snakeModes.groups[group as GroupName]}
          </h2>
          <ul class="modes-tiles">
            {tiles.map(({ link, scene, ...tile }, index) => (
              <li key={index}>
                <TileButton {...tile} onPress={() => choose(link)}>
                  <Picture scene={scene} />
                </TileButton>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function Mixer({ choose }: Pick<PageProps, "choose">): JSX.Element {
  const words = text.snakeModes;
  const chosen = mix.value;
  const play = (game: string): void => choose({ game, ...(chosen.length > 0 && { with: chosen.join() }) });
  return (
    <section class="panel">
      <h2 id="modes-mix" tabIndex={-1}>
        {words.mix}
      </h2>
      <div class="modes-list">
        <Switches
          names={SWITCHES}
          on={chosen}
          onChange={(name, isOn) => mix.update((now) => withSwitch(now, name, isOn))}
        />
      </div>
      <TwistRules on={chosen} />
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
  return (
    <PageFrame name="modes" title={text.snakeModes.title} quit={quit}>
      <Shortcuts choose={choose} />
      <Groups choose={choose} />
      <div class="modes-panels">
        <Mixer choose={choose} />
        <Legend />
      </div>
    </PageFrame>
  );
}

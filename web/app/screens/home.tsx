import type { JSX } from "preact";
import type { Arcade } from "../flow/arcade.ts";
import { text } from "../language/index.ts";
import { useDrops } from "../sharing/drops.ts";
import { Button } from "./controls.tsx";
import { Wordmark } from "./lettering.tsx";
import { Best, TileButton } from "./tile.tsx";

function Shortcuts({ arcade, featured }: { readonly arcade: Arcade; readonly featured: boolean }): JSX.Element {
  const all = arcade.cabinets.flatMap((cabinet) => cabinet.shortcuts?.() ?? []);
  return (
    <nav class={featured ? "ways" : "shortcuts"} aria-label={featured ? text.home.ways : text.home.extras}>
      {all
        .filter((shortcut) => featured === Boolean(shortcut.featured))
        .map(({ link, title, icon }) => (
          <Button
            key={title}
            kind={featured ? "plain" : "quiet"}
            icon={icon}
            label={title}
            onPress={() => arcade.choose(link)}
          />
        ))}
    </nav>
  );
}

export function Home({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  useDrops(async (dropped) => (await import("../replays/open.ts")).openDropped(dropped));
  const [first, ...others] = arcade.tiles;
  others.sort((a, b) => Number(b.featured ?? 0) - Number(a.featured ?? 0));
  return (
    <main class="home">
      <nav class="home-menu" aria-label={text.menu.label}>
        <Button kind="tool" icon="settings" label={text.menu.settings} onPress={() => arcade.showSettings(true)} />
      </nav>
      <header class="home-title">
        <h1>
          <Wordmark />
        </h1>
        <p>{text.tagline}</p>
      </header>
      <div class="home-picture" onClick={() => arcade.playFirst()} aria-hidden="true">
        <first.Picture />
      </div>
      <div class="home-play">
        <Button
          kind="primary"
          icon="play"
          label={text.home.play}
          shortcut={text.keys.space}
          onPress={() => arcade.playFirst()}
        />
        <Best recordKey={first.recordKey} />
      </div>
      <Shortcuts arcade={arcade} featured />
      <ul class="tiles" aria-label={text.home.more}>
        {others.map(({ link, Picture, ...tile }) => (
          <li key={tile.title}>
            <TileButton {...tile} onPress={() => arcade.choose(link)}>
              <Picture />
            </TileButton>
          </li>
        ))}
      </ul>
      <Shortcuts arcade={arcade} featured={false} />
    </main>
  );
}

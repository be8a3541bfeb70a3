import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import type { Arcade } from "../arcade.ts";
import type { Tile } from "../cabinet.ts";
import { bestScore } from "../storage/bests.ts";
import { Button } from "./controls.tsx";
import { Icon } from "./icons.tsx";
import { Wordmark } from "./lettering.tsx";

function Best({ tile }: { readonly tile: Tile }): JSX.Element | null {
  const best = bestScore(tile.recordKey);
  if (best === 0) return null;
  return (
    <span class="badge">
      <Icon name="crown" />
      {text.home.best(best)}
    </span>
  );
}

export function Home({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  const [first, ...others] = arcade.tiles;
  const shortcuts = arcade.cabinets.flatMap((cabinet) => cabinet.shortcuts?.() ?? []);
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
        <Button kind="primary" icon="play" label={text.home.play} onPress={() => arcade.playFirst()} />
        <span class="hint for-keys">{text.home.playHint}</span>
        <Best tile={first} />
      </div>
      <ul class="tiles" aria-label={text.home.more}>
        {others
          .toSorted((a, b) => Number(b.featured ?? 0) - Number(a.featured ?? 0))
          .map((tile) => (
            <li key={tile.title} class={tile.featured ? "featured" : undefined}>
              <button type="button" class="tile" onClick={() => arcade.choose(tile.link)}>
                <span class="tile-picture">
                  <tile.Picture />
                  <Best tile={tile} />
                </span>
                <strong>{tile.title}</strong>
                <span class="hint">{tile.caption}</span>
              </button>
            </li>
          ))}
      </ul>
      <nav class="shortcuts" aria-label={text.home.extras}>
        {shortcuts.map(({ link, title, icon }) => (
          <Button key={title} kind="quiet" icon={icon} label={title} onPress={() => arcade.choose(link)} />
        ))}
      </nav>
    </main>
  );
}

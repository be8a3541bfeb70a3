import type { JSX } from "preact";
import { text } from "../language/index.ts";
import type { HomeEntries, Shortcut } from "../route.ts";
import { useActions, useRouter } from "../router.ts";
import { useDrops } from "../sharing/drops.ts";
import { Best, Button, TileButton } from "./controls.tsx";
import { Wordmark } from "./icons.tsx";

export function Home({ entries: { play, tiles, ways, shortcuts } }: { readonly entries: HomeEntries }): JSX.Element {
  const router = useRouter();
  const start = (): void => router.choose(play.link);
  useActions({ confirm: start });
  useDrops(async (dropped) => (await import("../replays/open.ts")).openDropped(dropped));
  const buttons = (all: readonly Shortcut[], kind: "plain" | "quiet"): JSX.Element[] =>
    all.map(({ link, title, icon }) => (
      <Button key={title} kind={kind} icon={icon} label={title} onPress={() => router.choose(link)} />
    ));
  return (
    <main class="home">
      <nav class="home-menu" aria-label={text.menu.label}>
        <Button kind="tool" icon="settings" label={text.menu.settings} onPress={() => router.showSettings(true)} />
      </nav>
      <header class="home-title">
        <h1>
          <Wordmark />
        </h1>
        <p>{text.tagline}</p>
      </header>
      <div class="home-picture" onClick={start} aria-hidden="true">
        {play.picture}
      </div>
      <div class="home-play">
        <Button kind="primary" icon="play" label={text.home.play} shortcut={text.keys.space} onPress={start} />
        <Best recordKey={play.recordKey} />
      </div>
      <nav class="ways" aria-label={text.home.ways}>
        {buttons(ways, "plain")}
      </nav>
      <ul class="tiles" aria-label={text.home.more}>
        {tiles.map(({ link, picture, ...tile }) => (
          <li key={tile.title}>
            <TileButton {...tile} onPress={() => router.choose(link)}>
              {picture}
            </TileButton>
          </li>
        ))}
      </ul>
      <nav class="shortcuts" aria-label={text.home.extras}>
        {buttons(shortcuts, "quiet")}
      </nav>
    </main>
  );
}

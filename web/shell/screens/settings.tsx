import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../language/index.ts";
import type { Arcade } from "../arcade.ts";
import type { Loaded } from "../cabinet.ts";
import { preferences } from "../storage/preferences.ts";
import { Button, Toggle } from "./controls.tsx";

function FullScreenToggle(): JSX.Element | null {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const update = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  const change = (wanted: boolean): void => {
    setFull(wanted);
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => setFull(!wanted));
  };
  return document.fullscreenEnabled ? <Toggle label={text.settings.fullScreen} value={full} onChange={change} /> : null;
}

/** The settings of the game on screen, or at home those of the first game, and then the ones that all games share. */
export function SettingsDialog({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [firstModule, setFirstModule] = useState<Loaded>();
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    // Going full screen puts the page above an open dialog, so it has to be raised again.
    const raise = (): void => {
      element.close();
      element.showModal();
    };
    element.showModal();
    void Promise.resolve(arcade.cabinets[0].load(arcade.tiles[0].link)).then(setFirstModule);
    document.addEventListener("fullscreenchange", raise);
    return () => document.removeEventListener("fullscreenchange", raise);
  }, [arcade]);

  const module = arcade.play?.module ?? firstModule;
  const GameSettings = module && "Settings" in module ? module.Settings : undefined;
  const close = (): void => {
    arcade.showSettings(false);
    // The focus goes back to the Settings button, which would take the Space that starts the game.
    if (arcade.play && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  const { music, sound } = preferences.value;
  const prefer = (change: Partial<typeof preferences.value>): void =>
    preferences.update((old) => ({ ...old, ...change }));
  return (
    <dialog
      ref={dialog}
      class="card settings"
      aria-labelledby="settings-title"
      onClose={({ currentTarget }) => currentTarget.open || close()}
    >
      <header>
        <h2 id="settings-title">{text.menu.settings}</h2>
        <Button kind="primary" label={text.settings.done} onPress={() => dialog.current?.close()} />
      </header>
      <div class="settings-groups">
        {GameSettings && (
          <section>
            <GameSettings link={arcade.play?.link} reopen={(link) => arcade.restart(link)} />
          </section>
        )}
        <section>
          <Toggle label={text.settings.music} value={music} onChange={(music) => prefer({ music })} />
          <Toggle label={text.settings.sound} value={sound} onChange={(sound) => prefer({ sound })} />
          <FullScreenToggle />
        </section>
      </div>
    </dialog>
  );
}

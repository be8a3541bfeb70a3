import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arcade } from "../flow/arcade.ts";
import { text } from "../language/index.ts";
import { Button, Toggle } from "../screens/controls.tsx";
import { prefer, preferences } from "../storage/preferences.ts";
import { GeneralSettings } from "./general.tsx";
import { KeySettings } from "./keys.tsx";
import { Tabs } from "./tabs.tsx";
import "./settings.css";

function ControlSettings(): JSX.Element {
  const { screenPad, gamepad } = text.controls;
  return (
    <>
      <Toggle label={screenPad} value={preferences.value.screenPad} onChange={(on) => prefer({ screenPad: on })} />
      <KeySettings />
      <section>
        <h3>{gamepad.title}</h3>
        <p class="hint">{gamepad.hint}</p>
      </section>
    </>
  );
}

/** The settings of the game on screen, or at home those of the first game, and then the ones that all games share. */
export function Dialog({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // The first game is the one that is always loaded.
  const [firstModule] = useState(() => arcade.cabinets[0].load(arcade.tiles[0].link));
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    // Going full screen puts the page above an open dialog, so it has to be raised again.
    const raise = (): void => {
      element.close();
      element.showModal();
    };
    element.showModal();
    document.addEventListener("fullscreenchange", raise);
    return () => document.removeEventListener("fullscreenchange", raise);
  }, []);

  const module = arcade.play?.module ?? firstModule;
  const GameSettings = module && "Settings" in module ? module.Settings : undefined;
  const close = (): void => {
    arcade.showSettings(false);
    // The focus goes back to the Settings button, which would take the Space that starts the game.
    if (arcade.play && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  return (
    <dialog
      ref={dialog}
      class="card settings tabbed"
      aria-labelledby="settings-title"
      onClose={({ currentTarget }) => currentTarget.open || close()}
    >
      <header>
        <h2 id="settings-title">{text.menu.settings}</h2>
        <Button kind="primary" label={text.settings.done} onPress={() => dialog.current?.close()} />
      </header>
      <Tabs
        names={text.controls.tabs}
        panels={{
          game: GameSettings && <GameSettings link={arcade.play?.link} reopen={(link) => arcade.restart(link)} />,
          general: <GeneralSettings />,
          controls: <ControlSettings />,
        }}
      />
    </dialog>
  );
}

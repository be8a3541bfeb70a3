import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { canVibrate } from "../input/vibration.ts";
import { text } from "../language/index.ts";
import type { GameRoute, SettingsProps } from "../route.ts";
import { useRouter } from "../router.ts";
import { Button, Toggle } from "../screens/controls.tsx";
import { prefer, preferences } from "../storage/preferences.ts";
import { GeneralSettings } from "./general.tsx";
import { KeySettings } from "./keys.tsx";
import "./settings.css";

interface TabsProps<Tab extends string> {
  readonly names: Readonly<Record<Tab, string>>;
  /** A tab without a panel is left out. */
  readonly panels: Readonly<Record<Tab, JSX.Element | undefined>>;
}

function Tabs<Tab extends string>({ names, panels }: TabsProps<Tab>): JSX.Element {
  const id = useId();
  const tabs = (Object.keys(panels) as Tab[]).filter((tab) => panels[tab]);
  const [chosen, choose] = useState<Tab>();
  const shown = chosen && tabs.includes(chosen) ? chosen : tabs[0];
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(shown);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(tabs.at(to));
    document.getElementById(`${id}-${tabs.at(to)}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab}
            id={`${id}-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === shown}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => choose(tab)}
          >
            {names[tab]}
          </button>
        ))}
      </div>
      <div key={shown} class={`tab-panel ${shown}-panel`} role="tabpanel" aria-labelledby={`${id}-${shown}`}>
        {panels[shown]}
      </div>
    </>
  );
}

function ControlSettings(): JSX.Element {
  const { screenPad, vibration, gamepad } = text.controls;
  return (
    <>
      <Toggle label={screenPad} value={preferences.value.screenPad} onChange={(on) => prefer({ screenPad: on })} />
      {canVibrate() && (
        <Toggle label={vibration} value={preferences.value.vibration} onChange={(on) => prefer({ vibration: on })} />
      )}
      <KeySettings />
      <section>
        <h3>{gamepad.title}</h3>
        <p class="hint">{gamepad.hint}</p>
      </section>
    </>
  );
}

/** The settings of the game on screen, or at home those of the first game, and then the ones that all games share. */
export function SettingsDialog({ GameSettings }: { readonly GameSettings: GameRoute["Settings"] }): JSX.Element {
  const router = useRouter();
  const dialog = useRef<HTMLDialogElement>(null);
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

  // A control keeps the value that was declined until it is rendered again.
  const [, renderAgain] = useState({});
  const reopen: SettingsProps["reopen"] = (link, store) => router.reopen(link, store, () => renderAgain({}));

  const close = (): void => {
    router.showSettings(false);
    // The focus goes back to the Settings button, which would take the Space that starts the game.
    if (router.play && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  return (
    <dialog
      ref={dialog}
      class="card settings tabbed"
      aria-labelledby="settings-title"
      // The `close` event may wait for a frame, and the key after an Escape must find the settings closed.
      onCancel={({ currentTarget }) => {
        currentTarget.close();
        close();
      }}
      onClose={({ currentTarget }) => currentTarget.open || close()}
    >
      <header>
        <h2 id="settings-title">{text.menu.settings}</h2>
        <Button kind="primary" label={text.settings.done} onPress={() => dialog.current?.close()} />
      </header>
      <Tabs
        names={text.controls.tabs}
        panels={{
          game: GameSettings && <GameSettings link={router.game?.link} reopen={reopen} />,
          general: <GeneralSettings />,
          controls: <ControlSettings />,
        }}
      />
    </dialog>
  );
}

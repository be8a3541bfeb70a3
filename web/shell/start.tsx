import { render } from "preact";
import type { Game } from "../../engine/index.ts";
import { Arcade } from "./arcade.ts";
import { Mixer } from "./audio/mixer.ts";
import type { Cabinet } from "./cabinet.ts";
import { trackHeldKeys } from "./input/held.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToTouch } from "./input/touch.ts";
import { listenToWheel } from "./input/wheel.ts";
import type { Archive } from "./keeper.ts";
import { currentLink } from "./link.ts";
import { App } from "./screens/app.tsx";
import { preferences } from "./storage/preferences.ts";
import { storageChanged, storageFailed, storageFailure } from "./storage/stored.ts";

function createMixer(): Mixer {
  const mixer = new Mixer();
  const applyPreferences = (): void => {
    mixer.setMusicOn(preferences.value.music);
    mixer.setSoundOn(preferences.value.sound);
  };
  applyPreferences();
  storageChanged.listen(applyPreferences);
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => mixer.unlock(), { capture: true });
  }
  return mixer;
}

function pauseWhenAway(arcade: Arcade): void {
  const pause = (): void => {
    if (!arcade.play?.session.playsItself) arcade.pause();
  };
  addEventListener("blur", pause);
  addEventListener("pagehide", () => {
    pause();
    arcade.saveGame(false);
  });
  // The browser may have put the page aside whole, and brought it back.
  addEventListener("pageshow", () => arcade.saveGame(true));
  document.addEventListener("visibilitychange", () => document.hidden && pause());
}

/** What scripts and the console may rely on: `<body data-screen>` and `ouro.game`. */
function publish(arcade: Arcade): void {
  arcade.changed.listen(() => {
    document.body.dataset.screen = arcade.screen;
  });
  Object.assign(globalThis, {
    ouro: {
      get game(): Game | undefined {
        return arcade.play?.session.game;
      },
    },
  });
}

export function startShell(root: HTMLElement, cabinets: readonly Cabinet[], archive: Archive): void {
  const arcade = new Arcade(cabinets, createMixer(), archive);
  publish(arcade);
  pauseWhenAway(arcade);
  listenToKeyboard(arcade);
  trackHeldKeys(arcade);
  listenToTouch(arcade);
  listenToWheel(arcade);
  const stopListening = storageFailed.listen(() => {
    stopListening();
    arcade.showNotice(storageFailure());
  });
  addEventListener("popstate", () => arcade.follow(currentLink()));
  arcade.open(currentLink());
  render(<App arcade={arcade} />, root);
}

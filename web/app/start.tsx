import { effect } from "@preact/signals";
import { render } from "preact";
import type { Game } from "../engine/index.ts";
import { Mixer } from "../player/audio/mixer.ts";
import { SHELL_SOUNDS } from "../player/audio/sounds.ts";
import type { Cabinet } from "./cabinet.ts";
import { Arcade } from "./flow/arcade.ts";
import { listenToHistory } from "./flow/dialog-history.ts";
import type { Archive } from "./flow/keeper.ts";
import { listenForGamepads } from "./input/gamepad/index.ts";
import { guardGestures } from "./input/gestures.ts";
import { trackHeldKeys } from "./input/held.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { learnLayout } from "./input/prompts.ts";
import { listenToTouch } from "./input/touch.ts";
import { listenToWheel } from "./input/wheel.ts";
import { currentLink } from "./link.ts";
import { App } from "./screens/app.tsx";
import { SettingsDialog } from "./screens/settings.tsx";
import { FULL_VOLUME, preferences } from "./storage/preferences.ts";
import { storageFailure } from "./storage/stored.ts";

/** The code that a game can start without is fetched this long after the page shows. */
const PREPARE_AFTER_MS = 1000;

function createMixer(): Mixer {
  const mixer = new Mixer();
  let heardAt = preferences.value.soundVolume;
  const applyPreferences = (): void => {
    const { music, sound, musicVolume, soundVolume } = preferences.value;
    mixer.setVolumes(music ? musicVolume / FULL_VOLUME : 0, sound ? soundVolume / FULL_VOLUME : 0);
    // The music is there to be heard as its slider moves, and the sounds need a sample.
    if (soundVolume !== heardAt) mixer.play(SHELL_SOUNDS.select);
    heardAt = soundVolume;
  };
  effect(applyPreferences);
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
  const mixer = createMixer();
  const arcade = new Arcade(cabinets, mixer, archive);
  publish(arcade);
  pauseWhenAway(arcade);
  listenToKeyboard(arcade);
  trackHeldKeys(arcade);
  listenToTouch(arcade);
  listenToWheel(arcade);
  listenForGamepads(arcade, () => mixer.unlock());
  guardGestures(arcade);
  void learnLayout().then(() => arcade.changed.raise());
  effect(function () {
    if (!storageFailure.value) return;
    arcade.showNotice(storageFailure.value.message);
    this.dispose();
  });
  listenToHistory(() => arcade.follow(currentLink()));
  arcade.open(currentLink());
  render(<App arcade={arcade} />, root);
  setTimeout(() => {
    mixer.prepare();
    SettingsDialog.prepare();
  }, PREPARE_AFTER_MS);
}

// Starts the site: the router, and the input and sound that all of its screens share.

import { computed, effect } from "@preact/signals";
import { h, render } from "preact";
import type { Game } from "../engine/index.ts";
import { HOME_TUNE, MENU_SOUNDS } from "../player/audio/menu-sounds.ts";
import { Mixer } from "../player/audio/mixer.ts";
import type { GamepadConfig } from "../player/input/gamepad.ts";
import { Input } from "../player/input/input.ts";
import { explain } from "./failures.ts";
import { listenToHistory } from "./history.ts";
import { bindings, isGamepadInUse, learnLayout } from "./input/bindings.ts";
import {
  cancelSettingsOnEscape,
  ignoreComposingKeys,
  menuActionOf,
  releaseFocusAfterPointer,
} from "./input/menu-keys.ts";
import { keepAwake } from "./input/wake-lock.ts";
import { currentLink } from "./link.ts";
import { Router } from "./router.ts";
import { createRouteFinder } from "./routes.ts";
import { App, SettingsDialog } from "./screens/app.tsx";
import type { AddToRecords } from "./storage/games.ts";
import { FULL_VOLUME, preferences } from "./storage/preferences.ts";
import { storageFailure } from "./storage/stored.ts";

export { wearChosenLooks } from "./snake/looks/worn.ts";

/** The code that a game can start without is fetched this long after the page shows. */
const PREPARE_AFTER_MS = 1000;

function effectUntil(signal: AbortSignal, run: Parameters<typeof effect>[0]): void {
  signal.addEventListener("abort", effect(run));
}

function connectSound(router: Router, signal: AbortSignal): void {
  const { mixer } = router;
  let heardAt = preferences.value.soundVolume;
  effectUntil(signal, () => {
    const { music, sound, musicVolume, soundVolume } = preferences.value;
    mixer.setVolumes(music ? musicVolume / FULL_VOLUME : 0, sound ? soundVolume / FULL_VOLUME : 0);
    // The music is there to be heard as its slider moves, and the sounds need a sample.
    if (soundVolume !== heardAt) mixer.play(MENU_SOUNDS.select);
    heardAt = soundVolume;
  });
  effectUntil(signal, () => {
    const { screen, play } = router;
    if (screen !== "loading") mixer.playMusic(play?.player.sounds?.music ?? HOME_TUNE);
    mixer.setMuffled(screen === "paused" || (screen === "over" && !play?.isWaiting.value));
  });
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => mixer.unlock(), { capture: true, signal });
  }
}

/** A game that plays itself goes on. */
function pauseWhenAway(router: Router, signal: AbortSignal): void {
  const pause = (): void => {
    if (router.play?.player.people) router.actions.pause?.();
  };
  const leavePage = (): void => {
    pause();
    router.game?.screen.autosave?.save(false);
  };
  addEventListener("blur", pause, { signal });
  // The screen turns with a phone, and not with a window that is resized. WebKit on a desktop has no orientation.
  screen.orientation?.addEventListener("change", pause, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
  addEventListener("beforeunload", (event) => router.hasStake() && event.preventDefault(), { signal });
  addEventListener("pagehide", leavePage, { signal });
  // The browser may have put the page aside whole, and brought it back.
  addEventListener("pageshow", () => router.game?.screen.autosave?.save(), { signal });
}

/** Keys and fingers keep the screen on by themselves. A gamepad does not, and neither does watching. */
function stayAwakeInPlay(router: Router, signal: AbortSignal): void {
  const isWanted = computed(() => router.play?.isMoving.value && (isGamepadInUse.value || !router.play.isSteered));
  effectUntil(signal, () => (isWanted.value ? keepAwake() : undefined));
}

/** What scripts and the console may rely on: `<body data-screen>` and `ouro.game`. */
function publish(router: Router, signal: AbortSignal): void {
  effectUntil(signal, () => {
    if (document.body.dataset.screen !== router.screen) router.remark.value = undefined;
    document.body.dataset.screen = router.screen;
  });
  Object.assign(globalThis, {
    ouro: {
      get game(): Game | undefined {
        return router.play?.game;
      },
    },
  });
  signal.addEventListener("abort", () => Reflect.deleteProperty(globalThis, "ouro"));
}

/** Once is enough: storage that fails will fail at every save. */
function reportFirstStorageFailure(router: Router, signal: AbortSignal): void {
  let isReported = false;
  effectUntil(signal, () => {
    if (isReported || !storageFailure.value) return;
    isReported = true;
    router.showNotice(storageFailure.value.message);
  });
}

/** Each press tries a failed download again, and only the first failure is told. */
function gamepadMenusLoader(router: Router, signal: AbortSignal): GamepadConfig["loadGamepadMenus"] {
  let failures = 0;
  return () =>
    import("./input/gamepad/menus.ts").then(
      ({ MenuGamepads }) => new MenuGamepads(router, signal),
      (error) => {
        if (failures++ === 0) router.showNotice(explain(error));
        return undefined;
      },
    );
}

/** Runs until `signal` aborts, which by default is for the page's whole life. */
export function startApp(root: HTMLElement, signal = new AbortController().signal): void {
  const loadRecords = async (): Promise<AddToRecords> => (await import("./records/archive.ts")).archive;
  const router = new Router(createRouteFinder(), new Mixer(signal), loadRecords);
  const input = new Input(
    {
      target: window,
      keys: () => bindings.value.keys,
      isEnabled: () => !router.isSettingsOpen.value && !document.querySelector("dialog[open]"),
      menuAction: (event) => menuActionOf(router, event),
      gamepads: true,
      loadGamepadMenus: gamepadMenusLoader(router, signal),
    },
    signal,
  );
  publish(router, signal);
  connectSound(router, signal);
  pauseWhenAway(router, signal);
  stayAwakeInPlay(router, signal);
  ignoreComposingKeys(signal);
  cancelSettingsOnEscape(router, signal);
  releaseFocusAfterPointer(signal);
  reportFirstStorageFailure(router, signal);
  listenToHistory(() => router.follow(currentLink()), signal);
  void learnLayout();
  router.start(currentLink(), input);
  render(h(App, { router }), root);
  const preparing = setTimeout(() => {
    router.mixer.prepare();
    SettingsDialog.preload();
  }, PREPARE_AFTER_MS);
  signal.addEventListener("abort", () => {
    clearTimeout(preparing);
    router.stop();
    render(null, root);
  });
}

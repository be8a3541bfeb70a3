import type { Arcade } from "../flow/arcade.ts";
import { heldControlOf, steeringOf } from "./bindings.ts";

/** Tells a game that wants it which of its controls are down, whenever that may have changed. */
export function trackHeldKeys(arcade: Arcade): void {
  const down = new Set<string>();
  const report = (): void => {
    const pad = arcade.play?.session.pad;
    pad?.hold(new Set([...down].flatMap((code) => heldControlOf(code) ?? steeringOf(code)?.heading ?? [])), "keys");
  };
  // A key that is released while the window is away sends nothing, and on a Mac neither does one under Command.
  const releaseAll = (): void => {
    down.clear();
    report();
  };

  addEventListener("keydown", ({ code, ctrlKey, metaKey, altKey }) => {
    if (metaKey) releaseAll();
    if (ctrlKey || metaKey || altKey || arcade.settingsOpen) return;
    down.add(code);
    report();
  });
  addEventListener("keyup", ({ code }) => {
    down.delete(code);
    report();
  });
  addEventListener("blur", releaseAll);
  addEventListener("contextmenu", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
  // A new game learns of the keys that were down before it.
  arcade.changed.listen(report);
}

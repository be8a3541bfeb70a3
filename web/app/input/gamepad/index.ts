import { explain } from "../../failures.ts";
import type { Arcade } from "../../flow/arcade.ts";
import type { Gamepads } from "./gamepads.ts";

/** Loads the rest when a gamepad shows itself, which it does at its first press. */
export function listenForGamepads(arcade: Arcade, onPress: () => void): void {
  let gamepads: Promise<Gamepads> | undefined;
  const connect = (gamepad: Gamepad | null): void => {
    if (!gamepad) return;
    const early = gamepad.buttons.map(({ pressed }) => pressed);
    gamepads ??= import("./gamepads.ts").then(({ Gamepads }) => new Gamepads(arcade, onPress));
    gamepads.then(
      (loaded) => loaded.connect(gamepad, early),
      (error) => arcade.showNotice(explain(error)),
    );
  };
  addEventListener("gamepadconnected", ({ gamepad }) => connect(gamepad));
  try {
    for (const gamepad of navigator.getGamepads()) connect(gamepad);
  } catch {
    // A browser may withhold gamepads on plain HTTP or in a frame.
  }
}

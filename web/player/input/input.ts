import type { Controlled, InputConfig } from "./controls.ts";
import { type GamepadConfig, Gamepads } from "./gamepad.ts";
import { listenToKeys } from "./keyboard.ts";
import { listenToTouch, listenToWheel } from "./pointer.ts";

/**
 * Listens to every device until `signal` aborts, and works the connected player whose canvas is in the document.
 * When one player follows another, keys and fingers that are down stay down.
 */
export class Input {
  readonly #players = new Set<Controlled>();
  readonly #reportHeldKeys: (player: Controlled) => void;

  constructor(config: InputConfig & GamepadConfig, signal: AbortSignal) {
    const current = (): Controlled | undefined => [...this.#players].findLast(({ canvas }) => canvas.isConnected);
    const enabled = (): Controlled | undefined => (config.isEnabled?.() === false ? undefined : current());
    this.#reportHeldKeys = listenToKeys(config, current, signal);
    listenToTouch(config.target, enabled, signal);
    listenToWheel(config.target, enabled, signal);
    if (config.gamepads) new Gamepads(current, signal, config);
  }

  connect(player: Controlled, signal: AbortSignal): void {
    this.#players.add(player);
    signal.addEventListener("abort", () => this.#players.delete(player));
    this.#reportHeldKeys(player);
  }
}

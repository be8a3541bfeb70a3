import type { KeyAction } from "../player/input/controls.ts";

/** What the menus' keys and a gamepad's buttons do. A screen registers those that it has with `useActions`. */
export interface Actions {
  /** Space, Enter, or a gamepad's A. */
  confirm?(): void;
  /** Also called when the settings open, and when the window loses the focus. */
  pause?(): void;
  restart?(): void;
  leave?(): void;
  /** A gamepad's Start, if it does something other than pause or confirm. */
  start?(): void;
  /** The screen's own keys, which come before all others. */
  key?(code: string): KeyAction | undefined;
  /** What a screen reader should hear whenever it changes. */
  announce?(): { readonly state: string; readonly news?: string; readonly score?: number };
}

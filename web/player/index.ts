// All that "ouro-arcade/player" exports. Whatever stands here has to keep working in every later release.

import type { ShooterGame, SnakeGame } from "../engine/index.ts";
import { Embed } from "./embed/embed.ts";
import { checkElement, checkOptions, type MountOptions, type ShooterBot, type SnakeBot } from "./embed/options.ts";
import { showOf } from "./embed/shows.ts";

export type { MountOptions, ShooterBot, SnakeBot };

export interface MountedPlayer<Played = SnakeGame | ShooterGame> {
  /** The game that is shown. A replay's belongs to the player: read it, and `clone()` it to keep it. */
  readonly game: Played;
  /** Stops the player and takes it out of the page. A game that was passed in stays as it is. */
  destroy(): void;
}

const mounted = new WeakMap<Element, Embed>();

/** Shows a game in `element`, played by a person or by `bot`, or shows a replay. It replaces a player that is there. */
export function mount(element: Element, options: { game: SnakeGame; bot?: SnakeBot }): MountedPlayer<SnakeGame>;
export function mount(element: Element, options: { game: ShooterGame; bot?: ShooterBot }): MountedPlayer<ShooterGame>;
export function mount(element: Element, options: MountOptions): MountedPlayer;
export function mount(element: Element, options: MountOptions): MountedPlayer {
  checkElement(element);
  const show = showOf(checkOptions(options));
  const embed = new Embed(element, show);
  mounted.get(element)?.destroy();
  mounted.set(element, embed);
  return Object.freeze({ game: show.game, destroy: () => embed.destroy() });
}

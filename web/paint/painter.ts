/** Follows a game from tick to tick. It reads the game and changes nothing. */
export interface TickWatcher<Event> {
  beforeTick(): void;
  /** Where a tick is played a second time, `events` has only what is new. */
  afterTick(events: readonly Event[]): void;
  /** The game has leapt to another tick, so nothing that was under way goes on. */
  jump(): void;
}

/** Paints one game on one canvas. */
export interface Painter<Event> extends TickWatcher<Event> {
  /** `fraction` is how far the next tick has come, from 0 to 1, and `ms` is the time since the last frame. */
  paint(fraction: number, ms: number): void;
  dispose(): void;
}

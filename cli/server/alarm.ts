/** One timer that can be set again and again. What its action throws goes to `onFault`. */
export class Alarm {
  /** When it is set for. */
  time = Infinity;
  /** Runs the action now, in place of the timer. */
  readonly ring: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(action: () => void, onFault: (error: unknown) => void) {
    this.ring = (): void => {
      this.clear();
      try {
        action();
      } catch (error) {
        onFault(error);
      }
    };
  }

  get isSet(): boolean {
    return this.#timer !== undefined;
  }

  /** `time` is on the clock of `performance.now()`. Infinity is never. */
  setFor(time: number): void {
    this.clear();
    this.time = time;
    if (time < Infinity) this.#timer = setTimeout(this.ring, Math.max(1, Math.ceil(time - performance.now())));
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.time = Infinity;
    this.#timer = undefined;
  }
}

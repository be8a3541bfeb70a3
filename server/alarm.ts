/** One timer that can be set again and again. What its action throws goes to `onFault`. */
export class Alarm {
  readonly #ring: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(action: () => void, onFault: (error: unknown) => void) {
    this.#ring = (): void => {
      this.#timer = undefined;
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
    if (time < Infinity) this.#timer = setTimeout(this.#ring, Math.max(1, Math.ceil(time - performance.now())));
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

import { Signal } from "../../signal.ts";

/** Which gamepad steers for which player. Gamepads are known by their `index`. */
export class Seats {
  readonly changed = new Signal();
  connected: readonly number[] = [];
  /** The gamepads on which something is pressed just now. */
  active: readonly number[] = [];
  #dealt: (number | undefined)[] = [];
  /** The players whose gamepads were unplugged, who get the next ones. */
  #bereft: number[] = [];

  /** By player. With too few gamepads the first players go without, since the arrows and swipes are theirs. */
  of(people: number): readonly (number | undefined)[] {
    if (this.#dealt.length !== people) {
      const without = Math.max(0, people - this.connected.length);
      this.#dealt = Array.from({ length: people }, (_, player) => this.connected[player - without]);
      this.#bereft = [];
    }
    return this.#dealt;
  }

  /** Between matches. During one, nobody's gamepad changes hands. */
  dealAfresh(): void {
    this.#dealt = [];
  }

  connect(gamepad: number): void {
    this.connected = [...this.connected, gamepad].sort((a, b) => a - b);
    const player = this.#bereft.shift() ?? this.#dealt.lastIndexOf(undefined);
    if (player >= 0 && player < this.#dealt.length) this.#dealt[player] = gamepad;
    this.changed.raise();
  }

  disconnect(gamepad: number): void {
    this.connected = this.connected.filter((each) => each !== gamepad);
    const player = this.#dealt.indexOf(gamepad);
    if (player >= 0) {
      this.#dealt[player] = undefined;
      this.#bereft.push(player);
    }
    this.changed.raise();
  }

  setActive(gamepads: readonly number[]): void {
    if (gamepads.join() === this.active.join()) return;
    this.active = gamepads;
    this.changed.raise();
  }
}

export const seats = new Seats();

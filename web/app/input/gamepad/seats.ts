import { signal } from "@preact/signals";

/** Which gamepad steers for which player. Gamepads are known by their `index`. */
export class Seats {
  readonly connected = signal<readonly number[]>([]);
  /** The gamepads on which something is pressed just now. */
  readonly active = signal<readonly number[]>([]);
  #dealt: (number | undefined)[] = [];
  /** The players whose gamepads were unplugged, who get the next ones. */
  #unplugged: number[] = [];

  /** By player. With too few gamepads the first players go without, since the arrows and swipes are theirs. */
  of(people: number): readonly (number | undefined)[] {
    const connected = this.connected.value;
    if (this.#dealt.length !== people) {
      const without = Math.max(0, people - connected.length);
      this.#dealt = Array.from({ length: people }, (_, player) => connected[player - without]);
      this.#unplugged = [];
    }
    return this.#dealt;
  }

  /** Between matches. During one, nobody's gamepad changes hands. */
  dealAfresh(): void {
    this.#dealt = [];
  }

  connect(gamepad: number): void {
    const player = this.#unplugged.shift() ?? this.#dealt.lastIndexOf(undefined);
    if (player >= 0 && player < this.#dealt.length) this.#dealt[player] = gamepad;
    this.connected.value = [...this.connected.value, gamepad].sort((a, b) => a - b);
  }

  disconnect(gamepad: number): void {
    this.connected.value = this.connected.value.filter((each) => each !== gamepad);
    const player = this.#dealt.indexOf(gamepad);
    if (player >= 0) {
      this.#dealt[player] = undefined;
      this.#unplugged.push(player);
    }
  }

  setActive(gamepads: readonly number[]): void {
    if (gamepads.join() !== this.active.value.join()) this.active.value = gamepads;
  }
}

export const seats = new Seats();

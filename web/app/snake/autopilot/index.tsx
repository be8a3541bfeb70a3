import type { JSX } from "preact";
import { type Autopilot, createAutopilot, type Direction, Move } from "../../../engine/index.ts";
import type { Surface } from "../../../paint/surface.ts";
import { Dissolve } from "../../../paint/surface.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import type { Ending, GameModule, Link, Session } from "../../cabinet.ts";
import { RESUME_HOLD_MS } from "../../flow/arcade.ts";
import { lastUsed } from "../../input/prompts.ts";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { useSignal } from "../../signal.ts";
import { planOf } from "../link.ts";
import { SnakeSettings } from "../menus/settings.tsx";
import { type Moment, SnakeSession } from "../session.tsx";
import { Desk } from "../status/desk.tsx";

/** The positions of the speed control, as multiples of the game's own speed. */
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 20, 50, 100, 300, 1000, 10_000, Number.POSITIVE_INFINITY];
/** Faster than this, ticks are played in the core and not shown one by one. */
const FASTEST_SHOWN = 8;
/** In ticks a second. Any faster, and a long snake would strobe. */
const FASTEST_STEADY = 25;
/** The share of a frame that ticks may take. */
const TICKING_MS = 8;
const TICKS_PER_CHECK = 20;

/** The control's position, which outlasts a restart. */
let speed = SPEEDS.indexOf(2);

/** The autopilot plays, and a person may take over and hand back. It has no record key, so it sets no record. */
class Watch extends SnakeSession {
  readonly commands = { Space: (): void => this.#hand(!this.#piloted) };
  readonly #pilot: Autopilot;
  readonly #dissolve = new Dissolve();
  #piloted = true;
  /** What is left of the moment that a person gets on taking over. */
  #holdMs = 0;
  #dueTicks = 0;

  constructor(link: Link, mixer: Mixer) {
    super({ options: planOf(link).options, title: () => text.autopilot.title }, mixer);
    this.#pilot = createAutopilot(this.game);
  }

  get playsItself(): boolean {
    return this.#piloted;
  }

  override get hints(): Session["hints"] {
    return {
      keys: lastUsed.gamepad ? text.controls.gamepad.autopilotHint : text.autopilot.keysHint,
      touch: text.autopilot.touchHint,
    };
  }

  override readonly Panel = (): JSX.Element => {
    useSignal(this.ticked);
    const words = text.autopilot;
    const factor = SPEEDS[speed];
    return (
      <Desk
        session={this}
        figures={{ [text.levelPlay.moves]: this.game.tick, [text.snake.showpiece.length]: this.game.snakes[0].length }}
        speed={speed}
        fastest={SPEEDS.length - 1}
        speedName={Number.isFinite(factor) ? words.times(factor) : text.snake.showpiece.flatOut}
        onSpeed={(chosen) => {
          speed = chosen;
          this.ticked.raise();
        }}
      >
        {this.game.status === "running" && (
          <Button
            kind={this.#piloted ? "plain" : "primary"}
            label={this.#piloted ? words.takeOver : words.handBack}
            onPress={this.commands.Space}
          />
        )}
      </Desk>
    );
  };

  override get outcome(): string {
    return this.game.status === "won"
      ? text.levelPlay.took(this.game.tick)
      : this.#piloted
        ? text.autopilot.stuck
        : super.outcome;
  }

  get ending(): Ending {
    return this.game.status === "won" ? { title: text.autopilot.filled } : {};
  }

  #hand(toPilot: boolean): void {
    this.#piloted = toPilot;
    this.#holdMs = toPilot ? 0 : RESUME_HOLD_MS;
    this.pause();
    this.ticked.raise();
  }

  override steer(direction: Direction): void {
    if (this.#piloted) this.#hand(false);
    super.steer(direction);
  }

  protected override get isSteered(): boolean {
    return !this.#piloted;
  }

  protected override moves(): Uint8Array {
    return Uint8Array.of(Move[(this.#piloted && this.#pilot.next()) || "none"]);
  }

  protected override moment(): Partial<Moment> {
    if (!this.#piloted) return {};
    return { watched: true, path: this.#pilot.path(), ...(SPEEDS[speed] > FASTEST_SHOWN && { progress: 1 }) };
  }

  override advance(ms: number): void {
    const factor = this.#piloted ? SPEEDS[speed] : 1;
    if (this.#holdMs > 0) this.#holdMs -= ms;
    else if (factor <= FASTEST_SHOWN) super.advance(ms * factor);
    else if (ms > 0) this.#run((ms * factor) / this.game.tickMs);
  }

  /** What does not fit in the frame is dropped, not owed. */
  #run(ticks: number): void {
    const deadline = performance.now() + TICKING_MS;
    let due = this.#dueTicks + ticks;
    while (due >= 1 && this.game.status === "running" && performance.now() < deadline) {
      due -= this.#pilot.run(Math.min(TICKS_PER_CHECK, Math.floor(due)));
    }
    this.#dueTicks = due < 1 ? due : 0;
    this.ticked.raise();
  }

  override paint(surface: Surface, ms: number): void {
    const { status, tickMs } = this.game;
    const tooFast = this.#piloted && status === "running" && (SPEEDS[speed] * 1000) / tickMs > FASTEST_STEADY;
    this.#dissolve.paint(surface, ms, tooFast, (picture, sinceMs) => super.paint(picture, sinceMs));
  }

  override dispose(): void {
    this.#pilot.dispose();
    super.dispose();
  }
}

export const autopilot: GameModule = { Settings: SnakeSettings, open: (link, mixer) => new Watch(link, mixer) };

// Six million cells of snake, from single steps to all that the machine can do.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { clamp, lerp, smooth } from "../../../paint/motion.ts";
import type { Camera } from "../../../paint/snake/camera.ts";
import { ShowpieceDriver } from "../../../player/snake/showpiece.ts";
import { isGamepadInUse, keyFor } from "../../input/bindings.ts";
import { text } from "../../language/index.ts";
import type { PlayHost } from "../../play.ts";
import type { GameRoute } from "../../route.ts";
import { Button } from "../../screens/controls.tsx";
import { SpeedPanel } from "../speed-panel.tsx";
import { mountSnake, type SnakePlay, SnakeStage } from "../stage.tsx";
import { Race } from "./race.ts";

// Cell sizes are in CSS pixels.
const WHOLE_BOARD = 0;
const CLOSEST = 64;

/** Decides the zoom. A camera that cannot follow the head would show bare ground, so then it shows the whole board. */
export class Framing {
  readonly #camera: Pick<Camera, "zoomTo">;
  readonly #first: number;
  #cell = WHOLE_BOARD;
  #following = true;
  /** Where to come back to, unless the viewer has zoomed since. */
  #closeUp: number | undefined;

  constructor(camera: Pick<Camera, "zoomTo">, first: number) {
    this.#camera = camera;
    this.#first = first;
    this.#zoomTo(first);
  }

  /** A frame of the opening, which pulls out by itself. */
  open(cell: number, following: boolean): void {
    this.#following = following;
    this.#closeUp = following ? undefined : this.#first;
    this.#zoomTo(cell);
  }

  /** The viewer's own zoom. At `fitting` the whole board shows. */
  zoomBy(factor: number, fitting: number): void {
    this.#closeUp = undefined;
    const cell = clamp(Math.max(this.#cell, fitting) * factor, 0, CLOSEST);
    this.#zoomTo(cell > fitting ? cell : WHOLE_BOARD);
  }

  follow(following: boolean): void {
    if (following === this.#following) return;
    this.#following = following;
    const closeUp = this.#closeUp;
    this.#closeUp = following ? undefined : this.#cell;
    this.#zoomTo(following ? (closeUp ?? this.#cell) : WHOLE_BOARD);
  }

  #zoomTo(cell: number): void {
    this.#cell = cell;
    this.#camera.zoomTo(cell);
  }
}

const SIDE = 4096;
const LENGTH = 6_000_000;
const FOODS = 2000;
// The ends of the speed control. Between them are 1, 2, 5, 10 … ticks a second.
const BY_HAND = 0;
const FLAT_OUT = 26;
/** Up to this many ticks a second the camera follows. */
const FASTEST_FOLLOWED = 3000;
/** Any faster, and the coils would strobe as they pass. */
const FASTEST_STEADY = 2;
const READOUT_MS = 400;
/** Until someone takes the controls, the show opens on the head and then pulls away as it speeds up. */
const OPENING = { holdMs: 1500, pullMs: 7000, firstSpeed: 2, lastSpeed: 20, firstCell: 44, lastCell: 0.05 };

function ticksASecondAt(position: number): number {
  if (position === BY_HAND) return 0;
  if (position === FLAT_OUT) return Number.POSITIVE_INFINITY;
  return [1, 2, 5][(position - 1) % 3] * 10 ** Math.floor((position - 1) / 3);
}

/** Works the speed and the camera. */
class Show {
  /** A position of the speed control. */
  readonly speed = signal(OPENING.firstSpeed);
  readonly readout = signal({ ticksASecond: 0 });
  readonly play: SnakePlay;
  readonly #driver: ShowpieceDriver;
  readonly #framing: Framing;
  #openingMs: number | undefined = 0;
  #measured = { at: performance.now(), ticks: 0 };

  constructor(host: PlayHost, race: Race) {
    this.#driver = new ShowpieceDriver(race, {
      ticksASecond: () => this.#rate,
      shift: (by) => this.setSpeed(this.speed.value + by),
    });
    this.play = mountSnake(host, {
      driver: this.#driver,
      phase: "playing",
      isAudible: () => false,
      zoom: (factor) => {
        this.#openingMs = undefined;
        this.#framing.zoomBy(factor, this.play.player.painter.fittingCell);
      },
      look: {
        watched: () => true,
        holdCamera: () => this.#rate > FASTEST_FOLLOWED,
        strobes: () => this.#rate > FASTEST_STEADY || (this.#openingMs ?? 0) > OPENING.holdMs,
      },
    });
    this.#framing = new Framing(this.play.player.painter.camera, OPENING.firstCell);
    this.play.onFrame((ms) => {
      if (!this.play.player.isRunning) return;
      this.#open(ms);
      this.#measure();
    });
  }

  get #rate(): number {
    return ticksASecondAt(this.speed.value);
  }

  setSpeed(speed: number): void {
    this.#openingMs = undefined;
    this.speed.value = clamp(speed, BY_HAND, FLAT_OUT);
    this.#framing.follow(this.#rate <= FASTEST_FOLLOWED);
  }

  stepByHand(): void {
    this.setSpeed(BY_HAND);
    this.#driver.stepOn();
    this.play.player.runFrameNow();
  }

  #open(ms: number): void {
    if (this.#openingMs === undefined) return;
    this.#openingMs += ms;
    const pulled = clamp((this.#openingMs - OPENING.holdMs) / OPENING.pullMs);
    this.speed.value = Math.round(lerp(OPENING.firstSpeed, OPENING.lastSpeed, pulled ** 2));
    const cell = OPENING.firstCell * (OPENING.lastCell / OPENING.firstCell) ** smooth(pulled);
    this.#framing.open(cell, this.#rate <= FASTEST_FOLLOWED);
    if (pulled === 1) this.#openingMs = undefined;
  }

  #measure(): void {
    const now = { at: performance.now(), ticks: this.#driver.ticksPlayed };
    const [ms, ticks] = [now.at - this.#measured.at, now.ticks - this.#measured.ticks];
    // A slow snake needs longer to give a steady figure.
    if (ms < (ticks < 100 ? 1000 : READOUT_MS)) return;
    this.readout.value = { ticksASecond: Math.round((ticks * 1000) / ms) };
    this.#measured = now;
  }
}

function Panel({ show }: { readonly show: Show }): JSX.Element {
  const words = text.snake.showpiece;
  const speed = show.speed.value;
  const ends: Record<number, string> = { [BY_HAND]: words.stopped, [FLAT_OUT]: words.flatOut };
  const keys = isGamepadInUse.value
    ? text.controls.gamepad.showpieceHint
    : words.zoomKeysHint(keyFor("zoomIn"), keyFor("zoomOut"));
  return (
    <SpeedPanel
      title={words.title}
      hints={{ keys, touch: words.zoomTouchHint }}
      figures={{
        [words.ticksASecond]: show.readout.value.ticksASecond,
        [words.length]: show.play.game.snakes[0].length,
      }}
      speed={speed}
      fastest={FLAT_OUT}
      speedName={ends[speed] ?? words.wanted(ticksASecondAt(speed))}
      onSpeed={(chosen) => show.setSpeed(chosen)}
    >
      <Button label={words.oneTick} onPress={() => show.stepByHand()} />
    </SpeedPanel>
  );
}

function ShowpieceScreen({ show }: { readonly show: Show }): JSX.Element {
  const { title, label } = text.snake.showpiece;
  return (
    <SnakeStage
      play={show.play}
      title={title}
      rule={{ name: title, line: label }}
      label={label}
      panel={<Panel show={show} />}
      hasPad={false}
    />
  );
}

export const showpiece: GameRoute = {
  async open(visit) {
    const show = new Show(visit, await Race.prepare(SIDE, LENGTH, FOODS));
    return { play: show.play, view: <ShowpieceScreen show={show} /> };
  },
};

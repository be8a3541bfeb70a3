// A tile's picture: its scene on a loop while it is in view, or a still under reduced motion.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadArt, SnakePainter } from "../../../paint/snake/painter.ts";
import type { Surface } from "../../../paint/surface.ts";
import { Clock, watchTick } from "../../../player/driver.ts";
import { text } from "../../language/index.ts";
import { Canvas } from "../../screens/controls.tsx";
import { lazyOrNotice } from "../../screens/lazy.tsx";
import { wants } from "../../storage/preferences.ts";
import { pagePresetOf } from "../settings.ts";
import { Demo, type Scene } from "./scenes.ts";

/** Every other frame of most screens, since a dozen tiles may be in view. */
const FRAME_MS = 30;
const LOOP_TICKS = 90;
const REST_MS = 1200;

class Loop {
  readonly #demo: Demo;
  readonly #painter: SnakePainter;
  #clock: Clock;
  #lastTick: number;
  #dueMs = 0;
  #restMs = 0;

  constructor(scene: Scene, { width, height }: Surface) {
    this.#demo = new Demo(scene, width / height);
    const { game } = this.#demo;
    this.#painter = new SnakePainter(game, {
      words: text,
      // A tile shows the theme that it is about, even in high contrast.
      preferences: {
        get reducedMotion() {
          return wants("reducedMotion");
        },
        highContrast: false,
      },
      theme: () => pagePresetOf(scene.options),
      margin: 0,
      neverTurns: true,
    });
    this.#clock = new Clock(game);
    this.#lastTick = game.tick + LOOP_TICKS;
  }

  /** No time has passed when the canvas has only been cleared. */
  paint(surface: Surface, ms: number): void {
    this.#dueMs += ms;
    if (ms > 0 && this.#dueMs < FRAME_MS) return;
    if (ms > 0) this.#advance(this.#dueMs);
    this.#painter.render(surface, this.#clock.fraction, this.#dueMs);
    this.#dueMs = 0;
  }

  #advance(ms: number): void {
    const [demo, painter] = [this.#demo, this.#painter];
    const { game } = demo;
    this.#restMs = game.status === "running" ? 0 : this.#restMs + ms;
    if (this.#restMs > REST_MS || game.tick >= this.#lastTick) {
      demo.begin();
      painter.jump();
      this.#clock = new Clock(game);
      this.#lastTick = game.tick + LOOP_TICKS;
    }
    this.#clock.advance(ms, () => watchTick(game, painter, () => demo.step()));
  }

  dispose(): void {
    this.#painter.dispose();
    this.#demo.dispose();
  }
}

function LoadedPicture({ scene }: { readonly scene: Scene }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  const loop = useRef<Loop | undefined>(undefined);
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries[entries.length - 1].isIntersecting));
    observer.observe(holder.current as Element);
    return () => {
      observer.disconnect();
      loop.current?.dispose();
    };
  }, []);
  const paint = (surface: Surface, ms: number): void => {
    loop.current ??= new Loop(scene, surface);
    loop.current.paint(surface, ms);
  };
  return (
    <span ref={holder} class="scene">
      <Canvas animated={isInView && !wants("reducedMotion")} paint={paint} />
    </span>
  );
}

export const Picture = lazyOrNotice(() => loadArt().then(() => LoadedPicture));

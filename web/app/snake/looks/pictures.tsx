// The pictures on the Looks page: a small one of each fruit and world, and a game in play.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { rect } from "../../../paint/shapes.ts";
import { createPathCache, type FoodPicture } from "../../../paint/snake/foods.ts";
import { Ground } from "../../../paint/snake/garden/ground.ts";
import type { Looks } from "../../../paint/snake/looks/looks.ts";
import type { World } from "../../../paint/snake/looks/world.ts";
import type { Surface } from "../../../paint/surface.ts";
import { mount } from "../../../player/mount.ts";
import { SNAKE } from "../../../player/snake/definition.ts";
import { DemoDriver } from "../../../player/snake/demo.ts";
import { nextChance } from "../../failures.ts";
import { text } from "../../language/index.ts";
import { Canvas } from "../../screens/controls.tsx";
import { wants } from "../../storage/preferences.ts";

/** What `load` gave last. A failed download is tried again at the next chance. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    const request = (): unknown =>
      isWanted &&
      load().then(
        (loaded) => isWanted && setValue(loaded),
        () => nextChance().then(request),
      );
    request();
    return () => {
      isWanted = false;
    };
  }, [load]);
  return value;
}

export function FruitPicture({ load }: { load(): Promise<FoodPicture> }): JSX.Element | undefined {
  const fruit = useLoaded(load);
  const paint = ({ context, width, height }: Surface): void => {
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const cell = Math.min(width, height) * 0.85;
    context.setTransform(cell, 0, 0, cell, width / 2, height / 2 + cell * 0.04);
    context.lineCap = context.lineJoin = "round";
    context.save();
    fruit?.draw(context, 0, createPathCache());
    context.restore();
  };
  return fruit && <Canvas paint={paint} />;
}

/** The corner of a board, with a wall on it. */
export function WorldPicture({ load }: { load(): Promise<World> }): JSX.Element | undefined {
  const world = useLoaded(load);
  if (!world) return undefined;
  const paint = ({ context, width, height }: Surface): void => {
    const cell = Math.round(width / 5.5);
    const board = { width: 20, height: 20, wrap: false };
    const inset = Math.round(cell * 0.8);
    const view = {
      x: inset,
      y: inset,
      cell,
      zooming: false,
      left: 0,
      top: 0,
      right: width / cell,
      bottom: height / cell,
    };
    context.resetTransform();
    rect(context, world.backdrop, 0, 0, width, height);
    new Ground(world).paint(context, board, view);
    context.setTransform(cell, 0, 0, cell, inset + 2 * cell, inset + cell / 2);
    world.paintWall(context);
  };
  return <Canvas paint={paint} />;
}

/** It shows the standard theme whatever the settings, since only that one has looks. */
export function Preview({ looks }: { readonly looks: Looks }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const shown = useRef(looks);
  shown.current = looks;
  useLayoutEffect(() => {
    const preferences = {
      highContrast: false,
      get reducedMotion() {
        return wants("reducedMotion");
      },
    };
    const driver = new DemoDriver(() => preferences.reducedMotion);
    const look = { words: text, preferences, looks: () => shown.current, neverTurns: true };
    const player = mount(holder.current as Element, { definition: SNAKE, driver, look, phase: "playing" });
    player.canvas.role = "presentation";
    return () => player.destroy();
  }, []);
  return <div ref={holder} class="looks-preview" style={{ background: looks.world.backdrop }} aria-hidden="true" />;
}

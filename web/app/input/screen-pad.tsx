// The on-screen pad, for those who chose it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Direction } from "../../engine/index.ts";
import { KEY_DIRECTIONS } from "../../player/input/controls.ts";
import { directionOf, directionsOf } from "../../player/input/stick.ts";
import type { Player } from "../../player/mount.ts";
import { text } from "../language/index.ts";
import type { Play } from "../play.ts";
import { Icon } from "../screens/icons.tsx";
import { isGamepadInUse } from "./bindings.ts";
import "./screen-pad.css";

/** A thumb this share of the way to the cross's rim counts as a stick pushed all the way. */
const FULL_REACH = 0.4;

function Controls({ player }: { readonly player: Player }): JSX.Element {
  /** What each finger holds. */
  const [fingers] = useState(() => new Map<number, readonly string[]>());
  const [held, setHeld] = useState<ReadonlySet<string>>(new Set());
  const pad = player.controls.held;
  const hold = (controls: ReadonlySet<string>): void => player.command({ type: "hold", device: "screen", controls });
  const report = (): void => {
    const controls = new Set([...fingers.values()].flat());
    hold(controls);
    setHeld(controls);
  };
  useLayoutEffect(() => {
    report();
    return () => hold(new Set());
  }, [player]);

  const onCross = ({ pointerId, clientX, clientY, currentTarget }: PointerEvent): readonly string[] => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const x = (((clientX - left) / width) * 2 - 1) / FULL_REACH;
    const y = (((clientY - top) / height) * 2 - 1) / FULL_REACH;
    if (pad) return directionsOf(x, y);
    const before = fingers.get(pointerId)?.[0] as Direction | undefined;
    const direction = directionOf(x, y, before);
    // A thumb that is still on the cross must not undo a pause made by another finger.
    const wouldResume = before !== undefined && player.phase === "paused";
    if (direction && direction !== before && !wouldResume) player.steer(direction);
    return direction ? [direction] : [];
  };

  /** A finger belongs to the control on which it landed, wherever it slides. */
  const follow = (read: (event: PointerEvent) => readonly string[]): Record<string, (event: PointerEvent) => void> => {
    const move = (event: PointerEvent): void => {
      if (!fingers.has(event.pointerId)) return;
      fingers.set(event.pointerId, read(event));
      report();
    };
    return {
      onPointerDown: (event) => {
        // Or else it would be a swipe as well.
        event.stopPropagation();
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        if (pad) player.play();
        player.command({ type: "touch", fingers: 1 });
        fingers.set(event.pointerId, []);
        move(event);
      },
      onPointerMove: move,
      onPointerUp: lift,
      onPointerCancel: lift,
    };
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.delete(pointerId);
    report();
  };

  // Keys do all that it does, so a screen reader has no use for it.
  return (
    <div class="screen-pad" aria-hidden="true">
      <div class="pad-cross" {...follow(onCross)}>
        {KEY_DIRECTIONS.map((direction) => (
          <span key={direction} data-control={direction} class={held.has(direction) ? "held" : undefined}>
            <Icon name="play" />
          </span>
        ))}
      </div>
      {pad && pad.buttons.length > 0 && (
        <div class="pad-buttons">
          {pad.buttons.map((name) => (
            <span key={name} data-control={name} class={held.has(name) ? "held" : undefined} {...follow(() => [name])}>
              {text.controls.keys.actions[name]}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

export function ScreenPad({ play }: { readonly play: Play }): JSX.Element | null {
  // Among several people, one may have a gamepad and another the screen.
  return !isGamepadInUse.value || play.people.value > 1 ? <Controls player={play.player} /> : null;
}

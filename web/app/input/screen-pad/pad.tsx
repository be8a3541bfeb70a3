import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Heading } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { Icon } from "../../screens/icons.tsx";
import type { StageProps } from "../../screens/stage.tsx";
import { HEADINGS } from "../bindings.ts";
import { lastUsed } from "../prompts.ts";
import { headingOf, headingsOf } from "../stick.ts";
import "./pad.css";

/** A thumb this share of the way to the cross's rim counts as a stick pushed all the way. */
const FULL_REACH = 0.4;

function isWanted({ arcade: { screen }, play: { session, module } }: StageProps): boolean {
  // Among several people, one may have a gamepad and another the screen.
  if (lastUsed.gamepad && (session.people ?? 1) === 1) return false;
  // A show has nothing to steer, unless it can be taken over.
  if (session.ownsTime || (session.playsItself && !session.commands)) return false;
  // The choices before a flight need the room.
  return session.remote ? screen === "playing" : screen !== "ready" || !(session.pad && module.Lobby);
}

function Controls({ arcade, play: { session } }: StageProps): JSX.Element {
  /** What each finger holds. */
  const [fingers] = useState(() => new Map<number, readonly string[]>());
  const [held, setHeld] = useState<ReadonlySet<string>>(new Set());
  const { pad } = session;
  const report = (): void => {
    const controls = new Set([...fingers.values()].flat());
    pad?.hold(controls, "screen");
    setHeld(controls);
  };
  useLayoutEffect(() => {
    report();
    return () => pad?.hold(new Set(), "screen");
  }, [pad]);

  const onCross = ({ pointerId, clientX, clientY, currentTarget }: PointerEvent): readonly string[] => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const x = (((clientX - left) / width) * 2 - 1) / FULL_REACH;
    const y = (((clientY - top) / height) * 2 - 1) / FULL_REACH;
    if (pad) return headingsOf(x, y);
    const before = fingers.get(pointerId)?.[0] as Heading | undefined;
    const heading = headingOf(x, y, before);
    if (heading && heading !== before) arcade.steer(heading);
    return heading ? [heading] : [];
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
        if (pad) arcade.proceed();
        pad?.touch(1);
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
        {HEADINGS.map((heading) => (
          <span key={heading} data-control={heading} class={held.has(heading) ? "held" : undefined}>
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

export function Pad(props: StageProps): JSX.Element | null {
  return isWanted(props) ? <Controls {...props} /> : null;
}

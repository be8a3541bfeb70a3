// The parts that screens are made of: buttons, fields, tiles and pictures.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { observeCanvas, type Surface } from "../../paint/surface.ts";
import { everyFrame } from "../../player/loop.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import { bestScore } from "../storage/games.ts";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** A `tool` drops its label where room is short. */
  readonly kind?: "primary" | "plain" | "quiet" | "tool";
  /** The key that does the same. */
  readonly shortcut?: string;
  onPress(): void;
}

/** CSS draws the key's name, so that it is not part of the button's accessible name. */
export function Key({ name }: { readonly name: string }): JSX.Element {
  return <kbd class="for-keys" data-key={name} />;
}

export function Button({ label, icon, kind = "plain", shortcut, onPress }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} aria-label={label} onClick={() => onPress()}>
      {icon && <Icon name={icon} />}
      <span>{label}</span>
      {shortcut && <Key name={shortcut} />}
    </button>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface ToggleProps extends FieldProps<boolean> {
  /** Why it cannot be turned on. It still takes the focus, so that a screen reader tells the reason. */
  readonly refusal?: string;
}

export function Toggle({ label, value, refusal, onChange }: ToggleProps): JSX.Element {
  const id = useId();
  const isRefused = refusal !== undefined && !value;
  return (
    <label class="field">
      <span>
        {label}
        {refusal && <small id={id}>{refusal}</small>}
      </span>
      <input
        type="checkbox"
        checked={value}
        aria-label={refusal && label}
        aria-describedby={refusal && id}
        aria-disabled={isRefused || undefined}
        onClick={(event) => isRefused && event.preventDefault()}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Select<Value extends string>(
  props: FieldProps<Value> & { readonly children: ComponentChildren },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={(event) => props.onChange(event.currentTarget.value as Value)}>
        {props.children}
      </select>
    </div>
  );
}

/** The `<option>` for each value in a table of names. */
export function Options({ names }: { readonly names: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <>
      {Object.entries(names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </>
  );
}

/** A few values side by side. */
export function Choice<Value extends string | number>(
  props: FieldProps<Value> & { readonly values: readonly Value[]; nameOf(value: Value): string },
): JSX.Element {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{props.label}</span>
      <div class="choice">
        {props.values.map((value) => (
          <label key={value}>
            <input type="radio" name={id} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{props.nameOf(value)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Best({ recordKey }: { readonly recordKey?: string }): JSX.Element | null {
  const best = bestScore(recordKey);
  if (best === 0) return null;
  return (
    <span class="badge">
      <Icon name="crown" />
      {text.home.best(best)}
    </span>
  );
}

export interface Tile {
  readonly link: Link;
  readonly title: string;
  readonly caption: string;
  readonly recordKey?: string;
}

interface TileProps extends Omit<Tile, "link"> {
  /** The picture. */
  readonly children: ComponentChildren;
  onPress(): void;
}

export function TileButton({ title, caption, recordKey, children, onPress }: TileProps): JSX.Element {
  return (
    <button type="button" class="tile" onClick={() => onPress()}>
      <span class="tile-picture">
        {children}
        <Best recordKey={recordKey} />
      </span>
      <strong>{title}</strong>
      <span class="hint">{caption}</span>
    </button>
  );
}

interface CanvasProps {
  /** Paints every frame, and not only when the size changes. */
  readonly animated?: boolean;
  paint(surface: Surface, ms: number): void;
}

/** A canvas that fills its box and stays sharp through any resize, rotation or change of screen. */
export function Canvas({ animated, paint }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestPaint = useRef(paint);
  latestPaint.current = paint;

  useLayoutEffect(() => {
    const repaint = (ms: number): void => {
      const surface = observed.fit();
      if (surface) latestPaint.current(surface, ms);
    };
    const observed = observeCanvas(canvas.current as HTMLCanvasElement, () => repaint(0));
    const frames = new AbortController();
    if (animated) everyFrame(repaint, frames.signal);
    return () => {
      observed.dispose();
      frames.abort();
    };
  }, [animated]);

  // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a canvas that is only a picture
  return <canvas ref={canvas} role="presentation" />;
}

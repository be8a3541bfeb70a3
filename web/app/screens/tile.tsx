import type { ComponentChildren, JSX } from "preact";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import { bestScore } from "../storage/games.ts";
import { Icon } from "./icons.tsx";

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

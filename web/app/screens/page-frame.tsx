import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../language/index.ts";
import "../styles/page.css";
import { Button } from "./controls.tsx";

interface FrameProps {
  /** The page's own class, under which it may set `--page-width`. */
  readonly name: string;
  readonly title: string;
  /** A sentence under the title. */
  readonly intro?: string;
  /** Beside the Home button. */
  readonly tools?: ComponentChildren;
  readonly busy?: boolean;
  readonly children: ComponentChildren;
  quit(): void;
}

/** What every page that scrolls has: a bar with its title and the way home, which Escape takes too. */
export function PageFrame({ name, title, intro, tools, busy, children, quit }: FrameProps): JSX.Element {
  useLayoutEffect(() => {
    const leave = ({ key, defaultPrevented, repeat, isComposing }: KeyboardEvent): void => {
      if (key === "Escape" && !isComposing && !defaultPrevented && !repeat && !document.querySelector("dialog[open]"))
        quit();
    };
    addEventListener("keydown", leave);
    return () => removeEventListener("keydown", leave);
  }, [quit]);
  return (
    <main class={`page ${name}`} aria-busy={busy}>
      <header>
        <h1>{title}</h1>
        {tools}
        <Button kind="tool" icon="home" label={text.menu.home} onPress={quit} />
      </header>
      <div class="page-body">
        {intro && <p class="page-intro">{intro}</p>}
        {children}
      </div>
    </main>
  );
}

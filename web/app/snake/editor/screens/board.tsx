import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Surface } from "../../../../paint/surface.ts";
import { text } from "../../../language/index.ts";
import { Canvas } from "../../../screens/canvas.tsx";
import type { Hand } from "../hand.ts";
import { DraftPainter } from "../painter.ts";
import { listenToPointers } from "../pointers.ts";
import type { Review } from "../review.ts";

export function Board({ hand, review }: { readonly hand: Hand; readonly review: Review }): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const painter = useMemo(() => new DraftPainter(), []);
  useLayoutEffect(() => {
    const controller = new AbortController();
    listenToPointers(board.current as HTMLElement, hand, controller.signal);
    return () => controller.abort();
  }, [hand]);

  // Nothing here moves by itself, so a frame is painted only after a render or a resize.
  let paintedSize = "";
  const paint = (surface: Surface): void => {
    const { width, height, density } = surface;
    if (paintedSize === `${width}×${height}`) return;
    paintedSize = `${width}×${height}`;
    hand.window = { width: width / density, height: height / density };
    painter.paint(surface, hand, review);
  };
  return (
    <div
      ref={board}
      class="editor-board"
      role="application"
      aria-label={text.editor.board}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard, so it must take the focus
      tabIndex={0}
      data-panning={hand.panning}
    >
      <Canvas animated paint={paint} />
    </div>
  );
}

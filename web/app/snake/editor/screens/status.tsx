import type { JSX } from "preact";
import { text } from "../../../language/index.ts";
import type { Hand } from "../hand.ts";
import { pieceAt } from "../model/draft.ts";
import type { Review } from "../review.ts";

const { editor } = text;

export function Status({ hand, review }: { readonly hand: Hand; readonly review: Review }): JSX.Element {
  const { cursor, shown } = hand;
  const pieces = { ...editor.commands, ...text.snakeModes.foods, floor: editor.floor };
  return (
    <div class="editor-status">
      <div class="editor-warnings" aria-live="polite">
        {review.warnings.map(({ message, cell }) => (
          <button key={message} type="button" onClick={() => cell && hand.goTo(cell)}>
            {message}
          </button>
        ))}
        {review.warnings.length === 0 && <span class="hint">{editor.review.fine(shown.width, shown.height)}</span>}
      </div>
      <span class="hint for-keys">{editor.keys}</span>
      <span class="hint for-keys editor-place" aria-live="polite">
        {editor.place(pieces[pieceAt(shown, cursor)], cursor.x, cursor.y)}
      </span>
    </div>
  );
}

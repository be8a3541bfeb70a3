import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { text } from "../../../language/index.ts";
import { Button } from "../../../shell/screens/controls.tsx";
import { saveLevel } from "../../levels/files.ts";
import { levelOf } from "../model/draft.ts";
import { Sheet, type SheetProps } from "./sheet.tsx";

const words = text.editor.share;

export function ShareSheet(props: SheetProps & { readonly address: string }): JSX.Element {
  const { bench, address } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const select = (): void => {
    field.current?.focus();
    field.current?.select();
    field.current?.scrollTo(0, 0);
  };
  useEffect(select, []);
  const copy = async (): Promise<void> => {
    select();
    try {
      await navigator.clipboard.writeText(address);
      bench.tell({ title: words.copied });
    } catch {
      // Plain HTTP has no clipboard API, but may have the older command.
      bench.tell({ title: document.execCommand("copy") ? words.copied : words.copyByHand });
    }
  };
  return (
    <Sheet {...props} title={words.title}>
      <textarea ref={field} aria-label={words.link} readOnly rows={4} value={address} />
      <p class="hint">{words.hint}</p>
      <div class="card-buttons">
        <Button label={words.copy} onPress={copy} />
        <Button label={words.save} onPress={() => saveLevel(levelOf(bench.draft))} />
      </div>
    </Sheet>
  );
}

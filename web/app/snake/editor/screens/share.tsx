import type { JSX } from "preact";
import { text } from "../../../language/index.ts";
import { SharePanel } from "../../../sharing/share.tsx";
import { saveLevel } from "../../levels/files.ts";
import { levelOf } from "../model/draft.ts";
import { Sheet, type SheetProps } from "./sheet.tsx";

const words = text.editor.share;

export function ShareSheet(props: SheetProps & { readonly address: string }): JSX.Element {
  return (
    <Sheet {...props} title={words.title}>
      <SharePanel address={props.address} hint={words.hint} save={() => saveLevel(levelOf(props.bench.draft))} />
    </Sheet>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../../language/index.ts";
import { Button } from "../../../screens/controls.tsx";
import type { Message, Workbench } from "../workbench.ts";
import "./sheet.css";

export interface SheetProps {
  readonly bench: Workbench;
  close(): void;
}

export function Note({ message, dismiss }: { readonly message: Message; dismiss(): void }): JSX.Element {
  return (
    <div class={`editor-note ${message.failed ? "failed" : ""}`} role={message.failed ? "alert" : "status"}>
      <div>
        <strong>{message.title}</strong>
        {message.details?.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
      </div>
      <Button kind="tool" icon="close" label={text.menu.dismiss} onPress={dismiss} />
    </div>
  );
}

/** A dialog over the editor. */
export function Sheet(
  props: SheetProps & { readonly title: string; readonly children: ComponentChildren },
): JSX.Element {
  const { bench } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card settings editor-sheet" aria-labelledby={id} onClose={props.close}>
      <header>
        <h2 id={id}>{props.title}</h2>
        <Button kind="primary" label={text.settings.done} onPress={() => dialog.current?.close()} />
      </header>
      {bench.message && <Note message={bench.message} dismiss={() => bench.tell(undefined)} />}
      {props.children}
    </dialog>
  );
}

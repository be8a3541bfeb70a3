// The editor's messages, the frame of its dialogs, and the one for sharing.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { SharePanel } from "../../sharing/share.tsx";
import { downloadLevel } from "../level-files.ts";
import type { LevelDocument, Message } from "./document.ts";
import { levelOf } from "./draft.ts";
import "./dialogs.css";

export interface DialogProps {
  readonly doc: LevelDocument;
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
        {message.actions && (
          <div class="editor-actions">
            {message.actions.map(({ label, run }) => (
              <Button key={label} label={label} onPress={run} />
            ))}
          </div>
        )}
      </div>
      <Button kind="tool" icon="close" label={text.menu.dismiss} onPress={dismiss} />
    </div>
  );
}

interface FrameProps extends DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Done closes the dialog only if this agrees. */
  isReady?(): boolean;
}

/** A dialog over the editor. */
export function EditorDialog(props: FrameProps): JSX.Element {
  const { doc, isReady } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const isClosed = useRef(false);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The `close` event may wait for a frame, and the next key must find the dialog's work done.
  const close = (): void => {
    if (isClosed.current) return;
    isClosed.current = true;
    dialog.current?.close();
    props.close();
  };
  return (
    <dialog ref={dialog} class="card settings editor-dialog" aria-labelledby={id} onCancel={close} onClose={close}>
      <header>
        <h2 id={id}>{props.title}</h2>
        <Button kind="primary" label={text.settings.done} onPress={() => (isReady?.() ?? true) && close()} />
      </header>
      {doc.message && <Note message={doc.message} dismiss={() => doc.showMessage(undefined)} />}
      {props.children}
    </dialog>
  );
}

export function ShareDialog(props: DialogProps & { readonly address: string }): JSX.Element {
  const { title, hint } = text.editor.share;
  return (
    <EditorDialog {...props} title={title}>
      <SharePanel address={props.address} hint={hint} save={() => downloadLevel(levelOf(props.doc.draft))} />
    </EditorDialog>
  );
}

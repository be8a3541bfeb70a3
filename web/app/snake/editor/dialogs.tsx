// The editor's messages, and its dialogs for sharing and for "My levels".

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Level, parseLevel } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { FileButton, SharePanel } from "../../sharing/share.tsx";
import { downloadLevel, readLevel } from "../level-files.ts";
import { deleteLevel, myLevels, type SavedLevel, saveLevel } from "../my-levels.ts";
import type { LevelDocument, Message } from "./document.ts";
import { blankLevel, levelOf } from "./draft.ts";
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
      </div>
      <Button kind="tool" icon="close" label={text.menu.dismiss} onPress={dismiss} />
    </div>
  );
}

/** A dialog over the editor. */
export function EditorDialog(
  props: DialogProps & { readonly title: string; readonly children: ComponentChildren },
): JSX.Element {
  const { doc } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card settings editor-dialog" aria-labelledby={id} onClose={props.close}>
      <header>
        <h2 id={id}>{props.title}</h2>
        <Button kind="primary" label={text.settings.done} onPress={() => dialog.current?.close()} />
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

export function MyLevelsDialog(props: DialogProps & { save(): void }): JSX.Element {
  const words = text.editor.myLevels;
  const { doc, close } = props;
  const [deleted, setDeleted] = useState<readonly SavedLevel[]>([]);
  const open = (read: () => Level | Promise<Level>, id?: string): void =>
    void doc.attempt(text.editor.failures.open, async () => {
      doc.open(await read(), id);
      close();
    });
  const remove = (level: SavedLevel): void => {
    deleteLevel(level);
    setDeleted([level, ...deleted]);
  };
  const restore = (): void =>
    void doc.attempt(text.editor.failures.keep, () => {
      saveLevel(deleted[0]);
      setDeleted(deleted.slice(1));
    });
  return (
    <EditorDialog {...props} title={words.title}>
      <div class="card-buttons">
        <Button label={words.keep} onPress={props.save} />
        <Button label={words.blank} onPress={() => open(() => blankLevel(text.editor.untitled))} />
        <FileButton label={words.pick} onPick={(file) => open(() => readLevel(file))} />
      </div>
      <p class="hint">{words.hint}</p>
      {deleted.length > 0 && (
        <div class="editor-note" role="status">
          <div>{words.deleted(deleted[0].name)}</div>
          <Button label={text.editor.commands.undo} onPress={restore} />
        </div>
      )}
      <ul class="editor-levels">
        {myLevels.value.map((level) => (
          <li key={level.id + level.name}>
            <button type="button" class="button" onClick={() => open(() => parseLevel(level.text), level.id)}>
              <span>{level.name}</span>
              <time class="hint">{words.when(level.keptAt)}</time>
            </button>
            <Button kind="tool" icon="close" label={words.delete(level.name)} onPress={() => remove(level)} />
          </li>
        ))}
      </ul>
      {myLevels.value.length === 0 && <p class="editor-empty">{words.empty}</p>}
    </EditorDialog>
  );
}

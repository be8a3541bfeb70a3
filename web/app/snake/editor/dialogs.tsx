// The editor's messages, and its dialogs for sharing and for "My levels".

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import type { LevelDocument, Message } from "./document.ts";
import "./dialogs.css";
import { type Level, parseLevel } from "../../../engine/index.ts";
import { SharePanel } from "../../sharing/share.tsx";
import { downloadLevel, readLevel } from "../level-files.ts";
import { deleteLevel, type SavedLevel, savedLevels, saveLevel } from "../my-levels.ts";
import { blankLevel, levelOf } from "./draft.ts";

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
  return (
    <EditorDialog {...props} title={text.editor.share.title}>
      <SharePanel
        address={props.address}
        hint={text.editor.share.hint}
        save={() => downloadLevel(levelOf(props.doc.draft))}
      />
    </EditorDialog>
  );
}

export function MyLevelsDialog(props: DialogProps & { save(): void }): JSX.Element {
  const words = text.editor.shelf;
  const { doc, close } = props;
  const picker = useRef<HTMLInputElement>(null);
  const [deleted, setDeleted] = useState<readonly SavedLevel[]>([]);
  const open = (read: () => Level | Promise<Level>, id?: string): void =>
    void doc.attempt(text.editor.failures.open, async () => {
      doc.open(await read(), id);
      close();
    });
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) open(() => readLevel(file));
    // Otherwise the same file, once corrected, could not be picked again.
    input.value = "";
  };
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
        <Button label={words.pick} onPress={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
      </div>
      <p class="hint">{words.hint}</p>
      {deleted.length > 0 && (
        <div class="editor-note" role="status">
          <div>{words.deleted(deleted[0].name)}</div>
          <Button label={text.editor.commands.undo} onPress={restore} />
        </div>
      )}
      <ul class="editor-levels">
        {savedLevels().map((level) => (
          <li key={level.id + level.name}>
            <button type="button" class="button" onClick={() => open(() => parseLevel(level.text), level.id)}>
              <span>{level.name}</span>
              <time class="hint">{words.when(level.keptAt)}</time>
            </button>
            <Button kind="tool" icon="close" label={words.delete(level.name)} onPress={() => remove(level)} />
          </li>
        ))}
      </ul>
      {savedLevels().length === 0 && <p class="editor-empty">{words.empty}</p>}
    </EditorDialog>
  );
}

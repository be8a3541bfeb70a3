import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { text } from "../../language/index.ts";
import { addressOf, followLink, showLink } from "../../link.ts";
import type { PageProps } from "../../route.ts";
import { Button, Key } from "../../screens/controls.tsx";
import { Icon } from "../../screens/icons.tsx";
import { type Dropped, useDrops, useListeners } from "../../sharing/drops.ts";
import { packLevel, readLevel, unpackLevel } from "../level-files.ts";
import { Board } from "./board.tsx";
import { commandsOf, EditorControls } from "./controls.ts";
import { Note, ShareDialog } from "./dialogs.tsx";
import { LevelDocument } from "./document.ts";
import { levelOf, reviewOf } from "./draft.ts";
import { listenToKeys } from "./input.ts";
import { MyLevelsDialog } from "./list.tsx";
import { RulesDialog } from "./rules.tsx";
import { Status, ToolHelp, Tools } from "./toolbar.tsx";
import { trialLink } from "./trial.ts";
import "./editor.css";

const { editor } = text;
// These outlive the page, so that history, tool and view are as they were after a trial game.
const doc = new LevelDocument();
const controls = new EditorControls(doc);

type OpenDialog = "rules" | "levels" | { readonly address: string };

function open(dropped: Dropped): void {
  void doc.attempt(editor.failures.open, async () => doc.open(await readLevel(dropped)));
}

/** For a level that is dropped or pasted on the home screen. */
export function openInEditor(dropped: Dropped): void {
  doc.load();
  followLink({ page: "editor" });
  open(dropped);
}

export function EditorPage({ link, choose, quit }: PageProps): JSX.Element {
  const [dialog, setDialog] = useState<OpenDialog>();
  // Before the first render, which would otherwise show a blank level.
  useMemo(() => doc.load(), []);
  const { draft, message } = doc;
  const review = useMemo(() => reviewOf(draft), [draft]);

  const show = (next: OpenDialog): void => {
    doc.showMessage(undefined);
    setDialog(next);
  };
  const close = (): void => setDialog(undefined);
  const play = (): void => void doc.attempt(editor.failures.play, () => choose(trialLink(levelOf(doc.draft))));
  const share = (): void =>
    void doc.attempt(editor.failures.share, () =>
      show({ address: addressOf({ game: "level", level: packLevel(levelOf(doc.draft)) }) }),
    );

  useDrops((dropped) => {
    close();
    open(dropped);
  });
  const keys = { P: play, N: () => show("rules"), M: () => show("levels"), K: () => doc.keep(), C: share };
  useListeners((signal) => listenToKeys(doc, controls, keys, signal));
  useLayoutEffect(() => () => doc.showMessage(undefined), []);
  useLayoutEffect(() => {
    if (link.level === undefined) return;
    // Otherwise a reload would open it again, over the changes.
    showLink({ page: link.page }, "replace");
    void doc.attempt(editor.failures.open, () => doc.open(unpackLevel(link.level)));
  }, [link]);

  return (
    <main class="editor">
      <header class="editor-bar">
        <h1 class="unseen">{editor.title}</h1>
        <Button kind="tool" icon="home" label={text.menu.home} onPress={quit} />
        <button
          type="button"
          class="button editor-name"
          aria-label={editor.rules.open(draft.name)}
          onClick={() => show("rules")}
        >
          <Icon name="settings" />
          <span>{draft.name}</span>
          <Key name="N" />
        </button>
        <Button kind="tool" icon="folder" label={editor.myLevels.title} shortcut="M" onPress={() => show("levels")} />
        <Button kind="tool" icon="share" label={editor.share.title} shortcut="C" onPress={share} />
        <Button kind="primary" icon="play" label={text.home.play} shortcut="P" onPress={play} />
      </header>
      <Tools commands={commandsOf(doc, controls)} />
      <Board controls={controls} review={review} />
      <ToolHelp controls={controls} />
      <Status controls={controls} review={review} />
      {message && !dialog && <Note message={message} dismiss={() => doc.showMessage(undefined)} />}
      {dialog === "rules" && <RulesDialog doc={doc} close={close} />}
      {dialog === "levels" && <MyLevelsDialog doc={doc} close={close} />}
      {typeof dialog === "object" && <ShareDialog doc={doc} close={close} address={dialog.address} />}
    </main>
  );
}

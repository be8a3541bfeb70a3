// Files, the clipboard and the share sheet: picking, downloading, copying and sending.

import type { ComponentProps, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import "./share.css";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function saveFile(fileName: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function saveText(fileName: string, content: string): void {
  saveFile(fileName, new Blob([content], { type: "text/plain;charset=utf-8" }));
}

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, "onPress"> {
  readonly name?: string;
  onPick(file: File): void;
}

export function FileButton({ name, onPick, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Otherwise the same file, once corrected, could not be picked again.
    input.value = "";
    if (file) onPick(file);
  };
  return (
    <>
      <Button {...button} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" name={name} hidden onChange={({ currentTarget }) => pick(currentTarget)} />
    </>
  );
}

/** Tells whether it worked. Plain HTTP has no clipboard API, so there the selection is copied, after `select`. */
export async function copyText(content: string, select?: () => void): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    select?.();
    return document.execCommand("copy");
  }
}

/** Copies a link that is selected on the page, and says how that went. */
export async function copySelected(link: string): Promise<string> {
  return (await copyText(link)) ? text.share.copied : text.share.copyByHand;
}

interface SendButtonProps extends Pick<ComponentProps<typeof Button>, "kind"> {
  readonly data: ShareData;
  readonly copyLabel: string;
  copy(): void;
}

/** Opens the device's share sheet. It copies where there is none, or once the sheet has refused, as it may in a frame. */
export function SendButton({ kind, data, copyLabel, copy }: SendButtonProps): JSX.Element {
  const [hasSheet, setHasSheet] = useState("share" in navigator);
  const send = (): Promise<void> =>
    navigator.share(data).catch(({ name }: DOMException) => {
      // The sheet was cancelled, or is open already.
      if (name === "AbortError" || name === "InvalidStateError") return;
      setHasSheet(false);
      copy();
    });
  const label = hasSheet ? text.replays.share.title : copyLabel;
  return <Button kind={kind} icon="share" label={label} onPress={hasSheet ? send : copy} />;
}

interface SharePanelProps {
  /** Without one, only the file is offered. */
  readonly address: string | undefined;
  readonly hint: string;
  save(): void;
}

/** A link to send or copy, and a file to save. */
export function SharePanel({ address, hint, save }: SharePanelProps): JSX.Element {
  const words = text.share;
  const field = useRef<HTMLTextAreaElement>(null);
  const [result, setResult] = useState<string>();
  const select = (): void => {
    field.current?.focus();
    field.current?.select();
    field.current?.scrollTo(0, 0);
  };
  useEffect(select, []);
  const copy = async (link: string): Promise<void> => {
    select();
    setResult(await copySelected(link));
  };
  return (
    <div class="share-panel">
      {address && <textarea ref={field} aria-label={words.link} readOnly rows={4} value={address} />}
      <p class={result ? "copy-result" : "hint"} role="status">
        {result ?? hint}
      </p>
      <div class="card-buttons">
        {address && <SendButton data={{ url: address }} copyLabel={words.copy} copy={() => copy(address)} />}
        <Button label={words.save} onPress={save} />
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import { copySelected } from "./copy.ts";
import "./ways.css";

interface WaysProps {
  /** Without one, only the file is offered. */
  readonly address: string | undefined;
  readonly hint: string;
  save(): void;
}

/** A link to copy, and a file to save. */
export function WaysToShare({ address, hint, save }: WaysProps): JSX.Element {
  const words = text.share;
  const field = useRef<HTMLTextAreaElement>(null);
  const [told, tell] = useState<string>();
  const select = (): void => {
    field.current?.focus();
    field.current?.select();
    field.current?.scrollTo(0, 0);
  };
  useEffect(select, []);
  const copy = async (link: string): Promise<void> => {
    select();
    tell(await copySelected(link));
  };
  return (
    <div class="ways-to-share">
      {address && <textarea ref={field} aria-label={words.link} readOnly rows={4} value={address} />}
      <p class={told ? "told" : "hint"} role="status">
        {told ?? hint}
      </p>
      <div class="card-buttons">
        {address && <Button label={words.copy} onPress={() => copy(address)} />}
        <Button label={words.save} onPress={save} />
      </div>
    </div>
  );
}

// A question that stands between the player and the loss of something that they made or won.

import { type JSX, render } from "preact";
import { text } from "../language/index.ts";
import { Button } from "./controls.tsx";

export interface Question {
  readonly title: string;
  /** What would be lost. */
  readonly detail?: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
}

function Buttons({ yes, answer }: { readonly yes: string; answer(isYes: boolean): void }): JSX.Element {
  // Cancel comes first and so has the focus: a stray Space loses nothing.
  return (
    <div class="card-buttons">
      <Button label={text.menu.cancel} onPress={() => answer(false)} />
      <Button kind="primary" label={yes} onPress={() => answer(true)} />
    </div>
  );
}

/** Opens a dialog over whatever is on screen. Escape, Back and a gamepad's B all mean no. */
export function ask({ title, detail, yes }: Question): Promise<boolean> {
  if (document.querySelector("dialog.question[open]")) return Promise.resolve(false);
  const dialog = Object.assign(document.createElement("dialog"), { className: "card question", ariaLabel: title });
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      dialog.close();
      render(null, dialog);
      dialog.remove();
      resolve(isYes);
    };
    dialog.onclose = (): void => answer(false);
    render(
      <>
        <h2>{title}</h2>
        {detail && <p class="hint">{detail}</p>}
        <Buttons yes={yes} answer={answer} />
      </>,
      dialog,
    );
    document.body.appendChild(dialog).showModal();
  });
}

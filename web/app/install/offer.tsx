import { type JSX, render } from "preact";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import "./offer.css";

let root: HTMLElement | undefined;

function Offer(): JSX.Element {
  return (
    <div class="notice calm update" role="status">
      <p>{text.site.updateReady}</p>
      <Button kind="primary" label={text.site.update} onPress={() => location.reload()} />
      <Button kind="tool" icon="close" label={text.menu.dismiss} onPress={() => offerUpdate(false)} />
    </div>
  );
}

/** The offer shows on the home screen only, and nothing happens until it is taken. */
export function offerUpdate(isOffered: boolean): void {
  root ??= document.body.appendChild(document.createElement("div"));
  render(isOffered ? <Offer /> : null, root);
}

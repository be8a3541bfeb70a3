import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Arcade } from "../flow/arcade.ts";
import { text } from "../language/index.ts";
import { useSignal } from "../signal.ts";
import { wants, watchSystemPreferences } from "../storage/preferences.ts";
import { watchStorage } from "../storage/stored.ts";
import { Announcer } from "./announcer.tsx";
import { useArrival } from "./arrival.ts";
import { Button } from "./controls.tsx";
import { Home } from "./home.tsx";
import { Loading } from "./loading.tsx";
import { SettingsDialog } from "./settings.tsx";
import { Stage } from "./stage.tsx";

function Main({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  const { play, page, screen } = arcade;
  if (play) return <Stage arcade={arcade} play={play} />;
  if (page) return <page.Page link={page.link} choose={(link) => arcade.choose(link)} quit={() => arcade.quit()} />;
  if (screen === "home") return <Home arcade={arcade} />;
  return <Loading />;
}

export function App({ arcade }: { readonly arcade: Arcade }): JSX.Element {
  useSignal(arcade.changed);
  useArrival(arcade);
  useLayoutEffect(watchStorage, []);
  useLayoutEffect(watchSystemPreferences, []);
  const [contrast, motion] = [wants("highContrast") ? "high" : "usual", wants("reducedMotion") ? "reduced" : "usual"];
  useLayoutEffect(() => void Object.assign(document.documentElement.dataset, { contrast, motion }), [contrast, motion]);
  return (
    <>
      <Main arcade={arcade} />
      <Announcer arcade={arcade} />
      {arcade.settingsOpen && <SettingsDialog arcade={arcade} />}
      {(arcade.notice ?? arcade.remark) && arcade.screen !== "playing" && (
        <div class={arcade.notice ? "notice" : "notice calm"} role={arcade.notice ? "alert" : "status"}>
          <p>{arcade.notice ?? arcade.remark}</p>
          <Button kind="tool" icon="close" label={text.menu.dismiss} onPress={() => arcade.showNotice(undefined)} />
        </div>
      )}
    </>
  );
}

import type { Translated } from "../catalogue.ts";
import type * as en from "../en/unfinished.ts";

export const unfinished: Translated<typeof en.unfinished> = {
  title: "中断中のゲーム",
  kept: "中断したゲームを保存しました。「記録」から再開できます。",
  differs: "リプレイが中断した場面と一致しません",
  setAside: (reason) => `中断したゲームを再開できないため、別に保管しました（${reason}）`,
  continue: "続きから",
  discard: "破棄",
  confirm: "このゲームを破棄しますか？スコアは記録されますが、再開はできなくなります。",
  keep: "残す",
};

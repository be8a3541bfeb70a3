import type { Translated } from "../catalogue.ts";
import type * as en from "../en/site.ts";

export const site: Translated<typeof en.site> = {
  description: "手ざわりにこだわったスネークとシューティング。WebAssemblyで動くゲームセンターです。",
  language: "言語",
  automatic: "自動",
  languageNotLoaded: "言語を読み込めませんでした。接続を確認して再読み込みしてください。",
  updateReady: "Ouroの新しいバージョンがあります。",
  update: "更新",
};

import type { Translated } from "../catalogue.ts";
import type * as en from "../en/signposts.ts";
import { number } from "./format.ts";

export const signposts: Translated<typeof en.signposts> = {
  autopilot: { title: "自動操縦" },
  campaign: { title: "キャンペーン" },
  daily: { title: "デイリー" },
  editor: { title: "レベル作成" },
  online: { title: "オンライン" },
  records: {
    title: "記録",
    newerHere:
      "新しいバージョンのOuroがこのブラウザに保存したデータは、そのまま残します。再読み込みして更新してください。それまでは一部の設定やスコアが保存されません。",
  },
  replays: { watchEnd: "リプレイ", share: { title: "共有" } },
  rivals: { title: "対戦", arena: "アリーナ", player: (index) => `プレイヤー${number(index + 1)}` },
};

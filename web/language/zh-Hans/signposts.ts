import type { Translated } from "../catalogue.ts";
import type * as en from "../en/signposts.ts";
import { number } from "./format.ts";

export const signposts: Translated<typeof en.signposts> = {
  autopilot: { title: "自动驾驶" },
  campaign: { title: "闯关" },
  daily: { title: "每日挑战" },
  editor: { title: "关卡编辑器" },
  online: { title: "联机" },
  records: {
    title: "记录",
    newerHere:
      "新版 Ouro 在此浏览器中存有数据，这些数据将保持原样。请刷新以更新；在此之前，部分新的设置和分数不会保存。",
  },
  replays: { watchEnd: "回放", share: { title: "分享" } },
  rivals: { title: "对战", arena: "竞技场", player: (index) => `玩家 ${number(index + 1)}` },
};

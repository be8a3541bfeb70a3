import type { Translated } from "../catalogue.ts";
import type * as en from "../en/unfinished.ts";

export const unfinished: Translated<typeof en.unfinished> = {
  title: "未完成的游戏",
  kept: "未完成的游戏已保留，可在“记录”中找到。",
  differs: "回放与中断时的局面不符",
  setAside: (reason) => `这局未完成的游戏无法继续，已另行保留（${reason}）`,
  continue: "继续",
  discard: "放弃",
  confirm: "放弃这一局？得分有效，但无法继续。",
  keep: "保留",
};

import type { Translated } from "../catalogue.ts";
import type * as en from "../en/site.ts";

export const site: Translated<typeof en.site> = {
  description: "手感到位的贪吃蛇，外加飞机大战：用 WebAssembly 打造的街机厅。",
  language: "语言",
  automatic: "自动",
  languageNotLoaded: "无法加载该语言。请检查网络后刷新。",
  updateReady: "Ouro 有新版本了。",
  update: "更新",
};

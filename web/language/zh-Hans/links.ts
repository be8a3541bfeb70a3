import type { Translated } from "../catalogue.ts";
import type * as en from "../en/links.ts";
import { number } from "./format.ts";

export const links: Translated<typeof en.links> = {
  cargoes: { level: "关卡", replay: "回放" },
  altered: (cargo) => `${cargo}链接已损坏，请让对方重发`,
  cutShort: (cargo) => `${cargo}链接不完整，请完整复制`,
  newer: (cargo) => `${cargo}链接来自新版 Ouro，请刷新页面或更新`,
  tooLong: (cargo, most) => `${cargo}链接超过了 ${number(most)} 个字符的上限`,
  tooLarge: (cargo, most) => `${cargo}链接的内容超过了 ${number(most)} 字节的上限`,
};

import type { Translated } from "../catalogue.ts";
import type * as en from "../en/links.ts";
import { number } from "./format.ts";

export const links: Translated<typeof en.links> = {
  cargoes: { level: "レベル", replay: "リプレイ" },
  altered: (cargo) => `${cargo}のリンクが壊れています。もう一度送ってもらってください`,
  cutShort: (cargo) => `${cargo}のリンクが途中で切れています。最後までコピーしてください`,
  newer: (cargo) => `新しいバージョンのOuroで作られた${cargo}のリンクです。再読み込みか更新をしてください`,
  tooLong: (cargo, most) => `${cargo}のリンクが上限の${number(most)}文字を超えます`,
  tooLarge: (cargo, most) => `${cargo}のリンクの中身が上限の${number(most)}バイトを超えています`,
};

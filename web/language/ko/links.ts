import type { Translated } from "../catalogue.ts";
import type * as en from "../en/links.ts";
import { number } from "./format.ts";

export const links: Translated<typeof en.links> = {
  cargoes: { level: "레벨", replay: "리플레이" },
  altered: (cargo) => `${cargo} 링크가 손상되었습니다. 링크를 다시 받으세요`,
  cutShort: (cargo) => `${cargo} 링크가 잘렸습니다. 끝까지 복사하세요`,
  newer: (cargo) => `더 새로운 버전의 Ouro에서 만든 ${cargo} 링크입니다. 새로고침하거나 업데이트하세요`,
  tooLong: (cargo, most) => `${cargo} 링크가 한도인 ${number(most)}자를 넘습니다`,
  tooLarge: (cargo, most) => `${cargo} 링크의 내용이 한도인 ${number(most)}바이트를 넘습니다`,
};

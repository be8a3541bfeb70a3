import type { Translated } from "../catalogue.ts";
import type * as en from "../en/site.ts";

export const site: Translated<typeof en.site> = {
  description: "손맛 제대로 살린 스네이크와 비행 슈팅. WebAssembly로 만든 오락실입니다.",
  language: "언어",
  automatic: "자동",
  languageNotLoaded: "언어를 불러오지 못했습니다. 연결을 확인하고 새로고침하세요.",
  updateReady: "Ouro 새 버전이 준비되었습니다.",
  update: "업데이트",
};

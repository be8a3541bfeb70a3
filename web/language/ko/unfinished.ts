import type { Translated } from "../catalogue.ts";
import type * as en from "../en/unfinished.ts";

export const unfinished: Translated<typeof en.unfinished> = {
  title: "진행 중인 게임",
  kept: "진행 중이던 게임을 보관했습니다. ‘기록’에서 이어 할 수 있습니다.",
  differs: "리플레이가 중단한 지점과 맞지 않습니다",
  setAside: (reason) => `진행 중이던 게임을 이어 할 수 없어 따로 보관했습니다(${reason})`,
  continue: "이어 하기",
  discard: "버리기",
  confirm: "이 게임을 버릴까요? 점수는 기록되지만 이어 할 수는 없습니다.",
  keep: "남겨 두기",
};

import type { Translated } from "../catalogue.ts";
import type * as en from "../en/signposts.ts";
import { number } from "./format.ts";

export const signposts: Translated<typeof en.signposts> = {
  autopilot: { title: "자동 조종" },
  campaign: { title: "캠페인" },
  daily: { title: "일일 도전" },
  editor: { title: "레벨 에디터" },
  online: { title: "온라인" },
  records: {
    title: "기록",
    newerHere:
      "더 새로운 버전의 Ouro가 이 브라우저에 저장한 데이터는 그대로 둡니다. 새로고침해서 업데이트하세요. 그 전에는 일부 새 설정과 점수가 저장되지 않습니다.",
  },
  replays: { watchEnd: "리플레이", share: { title: "공유" } },
  rivals: { title: "대전", arena: "아레나", player: (index) => `플레이어 ${number(index + 1)}` },
};

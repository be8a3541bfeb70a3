import type { Translated } from "../../catalogue.ts";
import { clock, formatsOf } from "../../formats.ts";
import type { words as english } from "./en.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ja");

export const words: Translated<typeof english> = {
  replays: {
    watchEnd: "リプレイ",
    title: "リプレイ",
    checking: "リプレイを確認中…",
    open: "リプレイを開く",
    cannotOpen: (reason) => `リプレイを開けません：${reason}。`,
    notHeld: "リンクにリプレイが含まれていません。ファイルを開き直してください",
    unreadable: "ファイルを読み込めませんでした",
    snake: "スネーク",
    seed: (seed) => `シード ${seed}`,
    fromStage: (stage) => `ステージ${number(stage)}から`,
    invulnerable: "無敵で練習",
    clock,
    time: "時間",
    final: "最終",
    timeOf: (ms, wholeMs) => `${clock(wholeMs)}中${clock(ms)}`,
    play: "再生",
    stepBack: "コマ戻し",
    stepOn: "コマ送り",
    speed: "速さ",
    times: (speed) => `${number(speed)}×`,
    keysHint: "Spaceで再生 · ← → でスキップ · カンマとピリオドでコマ送り · ↑ ↓ で速さ",
    playOn: "ここからプレイ",
    practice: "練習",
    practiceBrief: "練習は記録に残りません。",
    race: "勝負",
    raceBrief: (score) => `ゴーストのスコアは${number(score)}点です。`,
    you: "あなた",
    ghost: "ゴースト",
    verdicts: { won: "ゴーストに勝利！", lost: "ゴーストの勝ち", tied: "引き分け" },
    sooner: "同点のため、早く終えたほうの勝ちです。",
    share: {
      title: "共有",
      hint: "リンクにゲームがまるごと入っています。開いた人は再生も勝負もできます。",
      tooLong: "このリプレイは長すぎてリンクにできません。ファイルに保存して送ってください。",
    },
  },
  links: {
    payloads: { level: "レベル", replay: "リプレイ" },
    altered: (payload) => `${payload}のリンクが壊れています。もう一度送ってもらってください`,
    cutShort: (payload) => `${payload}のリンクが途中で切れています。最後までコピーしてください`,
    newer: (payload) => `新しいバージョンのOuroで作られた${payload}のリンクです。再読み込みか更新をしてください`,
    tooLong: (payload, most) => `${payload}のリンクが上限の${number(most)}文字を超えます`,
    tooLarge: (payload, most) => `${payload}のリンクの中身が上限の${number(most)}バイトを超えています`,
  },
};

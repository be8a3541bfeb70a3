import type { Catalogue } from "./catalogue.ts";
import { clock, formatsOf } from "./formats.ts";
import { words as cards } from "./parts/cards/ja.ts";
import { words as editor } from "./parts/editor/ja.ts";
import { words as online } from "./parts/online/ja.ts";
import { words as records } from "./parts/records/ja.ts";
import { words as runs } from "./parts/runs/ja.ts";
import { words as seats } from "./parts/seats/ja.ts";
import { words as viewer } from "./parts/viewer/ja.ts";

const { number, decimal, compact, percent, date, dateAndTime, list } = formatsOf("ja");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "ゲーム", arena: "匹", storm: "発" };

export const catalogue: Catalogue = {
  number,
  decimal,
  list,
  sentences: (all) => all.join(""),
  name: "Ouro",
  title: (screen) => `${screen} · Ouro`,
  tagline: "食べて、のびて、しっぽに注意。",
  loading: "読み込み中…",
  access: { highContrast: "ハイコントラスト", reducedMotion: "動きを減らす" },
  keys: { space: "Space", escape: "Esc" },
  ...runs,
  ...cards,
  ...editor,
  ...seats,
  ...viewer,
  ...records,
  ...online,
  bench: {
    title: "ベンチマーク",
    intro:
      "この端末でOuroのWebAssemblyコアとJavaScriptの速さを比べます。どれも同じ手を進め、同じ盤面で終わることを確かめます。",
    run: "実行",
    stop: "停止",
    board,
    size: (scenario, amount) => (scenario in COUNTED ? `${number(amount)}${COUNTED[scenario]}` : board(amount)),
    options: {
      title: "測定する内容",
      scenarios: "シナリオ",
      sizes: "盤面",
      time: "1件の時間",
      seconds: (ms) => `${number(ms / 1000)}秒`,
      hint: "大きいほうの2つの盤面には数GBのメモリが必要です。",
    },
    scenarios: {
      rows: { name: "行", about: "盤面の半分を占めるヘビが、行に沿って進みます。" },
      columns: { name: "列", about: "盤面の半分を占めるヘビが列に沿って進み、キャッシュミスを起こします。" },
      game: { name: "1ゲーム全体", about: "巡回路に沿ってクリアまでプレイします。小さい盤面のみ。" },
      food: { name: "最後のエサ", about: "ほぼ埋まった盤面で、しっぽの近くに最後のエサを置きます。" },
      count: { name: "遠くのエサ", about: "盤面全体を数えて、しっぽから遠くに最後のエサを置きます。" },
      step: { name: "1ティックずつ", about: "半分埋まった盤面で、ティックごとに1回呼び出します。" },
      snapshot: { name: "スナップショット", about: "半分埋まった盤面のスナップショットを取り、復元します。" },
      memory: { name: "メモリ", about: "盤面いっぱいの長さのヘビでゲームを作ります。" },
      leak: { name: "リーク", about: "ゲームの作成と破棄を100万回繰り返します。小さい盤面のみ。" },
      batch: { name: "バッチ", about: "小さなゲーム1,024個を1回の呼び出しで進め、それぞれ頭の周りを観測します。" },
      arena: { name: "アリーナ", about: "4,096²の盤面でボット1,000匹と10,000匹を動かします。思考時間も含みます。" },
      storm: { name: "弾幕", about: "シューティングの弾1,000〜100,000発が、ぶつかって相殺します。" },
    },
    contenders: {
      core: "WebAssembly",
      native: "ネイティブ",
      javascript: "最速のJavaScript",
      tutorial: "入門書の実装",
      pairs: "総当たり",
      threads: "スレッド",
    },
    perUnit: {
      tick: "時間/ティック",
      food: "時間/エサ",
      copy: "時間/スナップショット",
      game: "時間/ゲーム",
      step: "時間/ステップ",
    },
    status: {
      ready: (count) => `${number(count)}件を測定します。`,
      nothing: "シナリオと、それに対応する盤面を選んでください。",
      running: (scenario, at) => `${scenario}（${at}）を測定中…`,
      done: "完了しました。すべて同じ盤面で終わりました。",
      stopped: "停止しました。ここまでの結果は残ります。",
      failed: (reason) => `ベンチマークを中断しました：${reason}。`,
      notLoaded: "ワーカーを読み込めませんでした",
      outOfMemory: (sides) =>
        `${list(sides.map(board))}でメモリが不足したため、一部の結果がありません。小さい盤面を選んでください。`,
    },
    results: {
      title: "結果",
      empty: "結果は届きしだいここに表示されます。",
      chart: (scenario) => `${scenario}：サイズごとの時間。数値は下の表にあります。`,
      scales: "低いほど高速です。両軸とも対数目盛です。",
      size: "サイズ",
      contender: "実装",
      spread: "ばらつき",
      perSecond: "毎秒",
      rate: (perSecond) => compact(perSecond, 3),
      ratio: "コア比",
      bytes: "バイト/マス",
      meanLength: "平均の長さ",
      lost: "リーク量（バイト）",
      outOfMemory: "メモリ不足",
      tooShort: "短すぎて、このブラウザの時計では測れません",
      method: (rounds) =>
        `交互に${rounds}回測った中央値です。ばらつきは中央の半数の幅、コア比はWebAssemblyの何倍の時間かを表します。`,
      partial: "> は、最も速い序盤だけを実行した実装です。",
      json: "JSONを書き出す",
      csv: "CSVを書き出す",
    },
    frames: {
      title: "フレームのコスト",
      about:
        "半分埋まった4,096²の盤面を1280×720で拡大から全体表示まで描き、続いてシューティングの画面サイズで弾幕を描くスクリプト時間です。上限は中央値に対するものです。",
      run: "フレームを測定",
      canvas: "描画中の盤面",
      view: "表示",
      wholeBoard: "盤面全体",
      pixelsACell: (pixels) => `1マス${number(pixels)} px`,
      bullets: (count) => `弾${number(count)}発`,
      median: "中央値",
      worst: "最悪値",
      limit: "上限",
      verdict: (limitMs, met) => `${number(limitMs)} ms（${met ? "達成" : "超過"}）`,
      milliseconds: (ms) => `${decimal(ms, 1)} ms`,
    },
  },
};

/** @type {typeof import("./en.js").default} */
export default {
  title: "設定",
  check: "お二人とも見分けられますか？",
  checkHint: "座った位置から見てください。見にくければ、大きな石や高コントラストを試しましょう。",
  sample: "黒い石と白い石",
  large_discs: { label: "大きな石", hint: "石をマスいっぱいに表示します。" },
  colors: "配色",
  themes: { auto: "端末に合わせる", light: "明るい", dark: "暗い", contrast: "高コントラスト" },
  face_to_face: { label: "向かい合わせ", hint: "端末を平らに置くとき、向こう側の人の欄をそちらに向けます。" },
  sound: { label: "効果音", hint: "石を置く音と返す音です。読み上げ中は鳴りません。" },
  speak: { label: "手を読み上げる", hint: "打った手と返した石を、この端末の音声で読み上げます。" },
  noVoice: "この端末にはこの言語の内蔵音声がないため、読み上げできません。",
  language: "言語 (Language)",
  machineMade: "翻訳は機械によるものです。",
  offline: { title: "オフラインで遊ぶ", hint: "Wi-Fiのない会場でも" },
  selfCheck: { title: "この端末を点検する", hint: "集まりの前にどうぞ" },
  snippet: { title: "サイトにリバーシを置く", hint: "クラブや図書館、学校のサイトに" },
};

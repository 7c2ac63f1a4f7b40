settings-title = 設定
settings-check = お二人とも見分けられますか？
settings-check-hint = 座った位置から見てください。見にくければ、大きな石や高コントラストを試しましょう。
settings-sample = 黒い石と白い石
settings-large_discs = 大きな石
    .hint = 石をマスいっぱいに表示します。
settings-colors = 配色

settings-theme-auto = 端末に合わせる
settings-theme-light = 明るい
settings-theme-dark = 暗い
settings-theme-contrast = 高コントラスト

settings-face_to_face = 向かい合わせ
    .hint = 端末を平らに置くとき、向こう側の人の欄をそちらに向けます。
settings-sound = 効果音
    .hint = 石を置く音と返す音です。読み上げ中は鳴りません。
settings-speak = 手を読み上げる
    .hint = 打った手と返した石を、この端末の音声で読み上げます。
settings-no-voice = この端末にはこの言語の内蔵音声がないため、読み上げできません。
settings-language = 言語 (Language)
settings-machine-made = 翻訳は機械によるものです。
settings-offline = オフラインで遊ぶ
    .hint = Wi-Fiのない会場でも
settings-self-check = この端末を点検する
    .hint = 集まりの前にどうぞ
settings-snippet = サイトにリバーシを置く
    .hint = クラブや図書館、学校のサイトに

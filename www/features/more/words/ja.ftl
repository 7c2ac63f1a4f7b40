more-sound = 効果音

more-this-game = この対局
    .hint = 約束、手助け、中断
more-share = 共有
    .hint = リンク、画像、ファイル
more-games = 対局の記録
    .hint = 棚、読み込み、バックアップ
more-learn = 学ぶ
    .hint = レッスン、問題、ルール
more-club = クラブの時間
    .hint = 組み合わせと結果
more-paper = 紙で遊ぶ
    .hint = セット、招待状、盤を写す
more-settings = 設定
    .hint = 表示、音、言語 (Language)
more-agreement = 二人の約束
    .hint = 名前、手助け、ルール
more-advice = 助言
    .hint = コーチからのヒント
more-practice = コーチと練習する
    .hint = 大きく損をする手は打ち直せます
more-review = 感想戦
    .hint = 打った手を振り返ります
more-put-aside = 棚にしまう
    .hint = 次回まで棚に置いておきます
more-stop = 勝敗なしでやめる
    .hint = 勝ち負けには数えません

more-resign = 投了する
    .hint = 相手の勝ちになります
more-resign-means = 対局はここで終わり、相手の勝ちとして数えます。
more-resign-who = { $name }が投了する
more-resign-keep-playing = 対局を続ける

more-play-on = 続ける
    .hint = やめたところから再開します

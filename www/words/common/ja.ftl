no-wasm = このゲームには WebAssembly が必要ですが、このブラウザでは無効です。iPad や iPhone ではロックダウンモードで無効になります。
wasm-blocked = このサイトのセキュリティ設定が WebAssembly を止めています。管理者は 'wasm-unsafe-eval' で許可できます。
retry = もう一度
problem = うまくいきませんでした。直らなければページを再読み込みしてください。
problem-download = この部分を読み込めませんでした。接続を確認し、直らなければページを再読み込みしてください。
engine-failed = コンピューターの思考部分を読み込めませんでした。接続を確認してください。対局は無事です。
engine-slow = コンピューターの思考部分を読み込み中です（{ $kilobytes } kB）。
close-note = このお知らせを閉じる
between-sentences = { "" }

player-dark = 黒
player-light = 白

computer = コンピューター

level-1 = 新人さん
level-2 = 初心者
level-3 = のんびり
level-4 = お隣さん
level-5 = 常連
level-6 = ベテラン
level-7 = クラブ選手
level-72 = クラブ主将
level-74 = 大会選手
level-76 = 上級者
level-78 = 達人
level-8 = チャンピオン

board = リバーシの盤
keys = 矢印キーで移動し、Enter で打ちます。D3 のように入力しても打てます。S は石の数、L は直前の手、M は打てる場所を読み上げます。

cell-empty = 空き
cell-dark = 黒
cell-light = 白
cell-playable = 打てます
cell-marked = 印あり
cell-candidate = 候補
cell-flips = { $count }個返せます

your-turn = あなたの番
helped = 手助けあり
to-move = 手番
discs-left = 残り{ $count }
advice-asked = 助言 { $count }回
turn = { $name }の番です。
turn-again = 続けて{ $name }の番です。
passes = { $name }は返せる石がないのでパスです。
passes-out-of-discs = { $name }は手持ちの石がないのでパスです。
tap-a-dot = 点をタップして石を置きます。
fill-center = まず中央の4マスを埋めます。
played = { $name }が{ $square }に打ちました。
played-flipping = { $name }が{ $square }に打ち、{ $flipped }を返しました。
count = { $dark } { $darkCount }、{ $light } { $lightCount }。
no-move-yet = まだ一手も打たれていません。
legal-moves = 打てる場所：{ $squares }。
no-legal-moves = 打てる場所はありません。
wins = { $most }対{ $fewest }で{ $name }の勝ちです。
winner = { $name }の勝ちです。
draw = { $count }対{ $count }で引き分けです。
unfinished = ここまでにしました。途中で終えた練習対局です。

early-end-wiped_out = { $name }の石が盤にないので、どちらも打てません。
early-end-out_of_discs = { $name }の手持ちの石がなくなり、空きマスに打てる手がありません。
early-end-stuck = { $name }が打てないので、このルールでは終局です。
early-end-resigned = { $name }が投了しました。
early-end-neither_can_move = どちらも打てないので、空きマスが残りました。

notice-occupied = { $square }にはもう石があります。
notice-no_flip = { $square }では返せません。相手の石をはさむ場所に打ちます。
notice-outside_center = { $square }は中央ではありません。
notice-game_over = 対局は終わりました。
notice-computer_to_move = 少しお待ちください。
notice-not_enclosed = { $square }はそのままです。
notice-took_back = { $square }を戻しました。
notice-nothing_to_take_back = 戻せる手がありません。
notice-no_takebacks = 「待った」なしの約束です。
notice-takeback_declined = この手はそのままです。
notice-no_advice = この人はアドバイスなしの約束です。
notice-no_review = アドバイスを制限する約束なので、コーチは終局まで待ちます。
notice-put_aside = 前の対局は棚にあります。
notice-put_aside_unsaved = 前の対局は保存できませんでした。ページを閉じると失われます。
notice-deleted = その対局は棚から削除されました。
notice-side_has_no_move = もう一方はここでは打てません。
notice-lesson_wants = そこにも打てますが、ここでは{ $square }に打ってみましょう。
notice-look_only = この盤は見るだけです。
notice-changed_elsewhere = この対局は別のタブで進みました。
notice-link_continues = リンクの手で対局が進みました。
notice-link_diverges = リンクの内容が手元の対局と違うので、別の対局として開きました。

button-take-back = 待った
button-sketch = 検討盤
button-advice = 助言
button-new-game = 新規対局
button-more = その他
button-talk = 感想戦
button-learn = 学ぶ
button-puzzle = 問題

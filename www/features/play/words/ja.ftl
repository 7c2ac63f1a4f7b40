play-unreadable = 保存された対局が壊れているか、新しい版のものです。そのまま別に残してあります。
play-bad-option =
    オプション「{ $name }」を使えませんでした。{ $name ->
        [rules] neighborhood か classic で始め、stuck:ends_game のような変更を続けてください。
        [position] 中央が埋まった64マス（X、O、-）のあとに、手番を X か O で書いてください。
        [moves] 打てない手が含まれています。その手前までを表示しています。
        [mode] play、replay、lesson、puzzle のどれかにしてください。
        [opponent] 1から8のレベルにしてください。
        [opponent-side] dark か light にしてください。
        [theme] auto、light、dark、contrast のどれかにしてください。
       *[other] { $why }
    }

play-direction-up = { $column }列を上へ
play-direction-down = { $column }列を下へ
play-direction-left = { $row }行目を左へ
play-direction-right = { $row }行目を右へ
play-direction-up_left = 左上へ斜めに
play-direction-up_right = 右上へ斜めに
play-direction-down_left = 左下へ斜めに
play-direction-down_right = 右下へ斜めに

play-line = { $direction }自分の{ $end }まで
play-between-lines = 、
play-encloses = { $square }は、{ $lines }を返します。
play-tap-again = もう一度{ $square }をタップすると打ちます。
play-flip-them = { $name }は、返す石を一つずつタップしてください。
play-left-to-flip = あと{ $count }個です。
play-missed = まだ返していない列：{ $lines }。
play-may-take-back = { $name }に確認です。{ $square }を戻してもいいですか？
play-to-send = リンクを送ると、{ $name }が打てます。
play-waiting-for = { $name }の手を待っています。
play-may-play-on = { $name }に確認です。投了を取り消してもいいですか？
play-even-opening = 互角の序盤をランダムに選びました。
play-time-is-up = 約束の終了時刻になりました。

play-button-allow = はい、どうぞ
play-button-decline = いいえ、そのまま
play-button-done-flipping = できた
play-button-flip-for-me = 代わりに返す
play-button-stop = ここでやめる
play-button-put-aside = 棚にしまう
play-button-play-on = 続ける
play-button-send-move = 手を送る
play-button-send-game = 対局を送る
play-button-send-again = 再送する
play-button-rematch = 交代して再戦

play-result-fairer = ハンデを変えると、次は接戦になるかもしれません。
play-result-see-how = 見てみる
play-result-second-try = やり直しのため数えません。
play-result-wins = { $name }の勝ち
play-result-draw = 引き分け
play-result-the-board = 盤を見る
play-result-the-piles = 山を見る
play-result-discs = { $name }：{ $count }個
play-result-tally = これまで{ $dark } { $darkWins }勝、{ $light } { $lightWins }勝。
play-result-draws = 引き分け{ $count }回。

play-filed = { $round }回戦の{ $number }番卓の結果として記録しました。
play-overruled = { $number }番卓には手で入力した結果があるので、そちらが残ります。
play-button-round = 対戦表に戻る

play-out = 進行を再生
    .weaker = 損な手{ $square }の進行を見る
    .better = よい手{ $square }の進行を見る
    .back = 一手戻る
    .next = 一手進む
play-out-watch = { $square }のあとを見てみましょう。
play-out-moves = 進行は{ $moves }です。

upshot-wins = { $square }だと、{ $most }対{ $fewest }で{ $name }の勝ちです。
upshot-draw = { $square }だと、引き分けです。
upshot-goes_on = { $square }だと、対局は続きます。
upshot-corner_taken = { $square }だと、{ $name }が隅の{ $corner }を取ります。
upshot-is-corner = { $square }で、隅が自分のものになります。
upshot-corner_empty = { $square }だと、隅の{ $corner }は空いたままです。
upshot-corner-missed = { $square }では、隅の{ $corner }を取る機会を逃します。
upshot-moves = { $square }だと、{ $name }は{ $count ->
        [0] 打てる場所がなく、パスになります
       *[other] 打てる場所が{ $count }か所です
    }。
upshot-stable = { $square }だと、{ $name }の確定石は{ $count }個です。
upshot-later = 差が出るのは、もっと先です。

play-out-show = 盤で見る
play-out-gap = コーチの見立てでは、差はおよそ{ $count }石です。

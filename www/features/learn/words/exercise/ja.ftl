learn-today = 今日の問題
learn-puzzle = 問題
learn-grade = 難しさ { $grade }／5
learn-own-games = 自分の対局から
learn-place = { $boards }問中{ $board }問目

learn-goal-win = { $player }番で勝ちましょう
learn-goal-best = { $player }番の最善手は？

learn-you-are = あなたは{ $player }です。

learn-ask-win = 勝てる手は1つだけです。見つけて、最後まで打ちましょう。
learn-ask-best = はっきりとよい手が1つあります。わかりますか？

learn-played-then = 対局ではここで{ $square }に打ちました。もっとよい手はありますか？
learn-answers = いい手です。{ $other }は{ $squares }に打ちました。
learn-passes = いい手です。{ $other }は打てる場所がなく、パスです。
learn-go-on = 次の手を探しましょう。
learn-only-move = 打てる場所は1つだけです。
learn-flips-this = 四角の印がある{ $square }の石を返す手です。
learn-answer-is = 答えは{ $square }です。打って確かめてみましょう。

learn-setback-answered = { $tried }だと、{ $other }は{ $reply }に打ちます。
learn-setback-not-this = { $tried }ではうまくいきません。
learn-setback-loses = そのあと最善を尽くしても、{ $own }対{ $theirs }で負けです。
learn-setback-draws = そのあと最善を尽くしても、{ $count }対{ $count }の引き分けです。
learn-setback-loses_at_once = { $tried }だと、{ $other }が{ $reply }に打ってすぐに勝ちます。
learn-setback-opens_corner = { $tried }だと、{ $other }に隅の{ $corner }を取られます。
learn-setback-allows_wedge = { $tried }だと、{ $other }に{ $reply }へ割り込まれます。
learn-setback-beside_corner = { $tried }は空いている隅{ $corner }のとなりです。{ $other }の足がかりになるかもしれません。
learn-setback-grabs = { $tried }は{ $flipped }個返します。もっと少なくできます。
learn-setback-loud = { $tried }は外側の{ $discs }を返すので、{ $other }がそのとなりに打ちやすくなります。
learn-setback-more_replies = { $tried }だと{ $other }の打てる場所は{ $replies }か所です。{ $fewer }か所にできる手があります。
learn-setback-misses_corner = { $tried }では、取れる隅を残してしまいます。次も取れるとはかぎりません。
learn-setback-misses_wedge = { $tried }では、辺のすき間を残してしまいます。次も入れるとはかぎりません。
learn-setback-fewer_stable = { $tried }では{ $discs }がまだ守られていません。確定石がもっと増える手があります。
learn-setback-weaker = 先まで読むと、{ $tried }よりはっきりよい手があります。
learn-setback-replies = { $other }の打てる場所は{ $replies }か所になります。

learn-found = 正解、{ $square }です。
learn-won = お見事、{ $own }対{ $theirs }で勝ちです。
learn-key = 決め手は{ $square }でした。
learn-also-good = { $squares }も正解です。
learn-better-than = { $square }よりよい手です。

learn-button-why = 理由を見る
learn-opening-better = よい手は？
learn-opening-start = やってみる
learn-opening-this-one = ここでは{ $square }に打ちましょう。
learn-test-best = よい手を探しましょう。
learn-test-win = 勝ち方を見つけて、最後まで打ちましょう。
learn-button-hint = ヒント
learn-button-answer = 答え
learn-button-retry = もう一度
learn-button-next = 次へ
learn-button-skip = とばす
learn-button-another = 別の問題
learn-button-leave = やめる

learn-not-found-unknown_id = 「{ $name }」という問題はありません。かわりに今日の問題をどうぞ。
learn-not-found-bad_day = 「{ $name }」は日付ではありません。2027-01-05のように書きます。かわりに今日の問題をどうぞ。

learn-solved = 解けました
learn-solved-before = もう一度解くこともできます。
learn-tomorrow = 明日は新しい問題が出ます。
learn-button-share = 共有

learn-result-title = 結果を共有
learn-result-hint = 答えは含まれません。
learn-result-label = あなたの結果
learn-result-unaided = { $day }のリバーシの問題を一度で解きました。
learn-result-aided = { $day }のリバーシの問題を解きました。
learn-result-copy = コピー
learn-result-copied = コピーしました。
learn-result-not-copied = 選択してあります。コピーしてください。

learn-not-saved = このブラウザーでは進み具合を保存できませんでした。

learn-lesson-place = ステップ { $step }/{ $steps }

learn-lesson-enclose = しろを くろで はさんでみよう。
learn-lesson-slant = ななめにも はさめるよ。
learn-lesson-two_lines = いちどに ふたつの れつを はさめるよ。
learn-lesson-open_end = りょうはしが くろでないと かえせないよ。
learn-lesson-pass = しろが おけないときは、もういちど くろの ばん。
learn-lesson-count = さいごの いしを おいて、たかい やまを タップしよう。
learn-lesson-shorter-pile = もうひとつの やまの ほうが たかいよ。
learn-lesson-full_board = おおきい ばんでは、くろが D3、しろが C3。

learn-lesson-hand = 手は{ $square }を指しています。
learn-lesson-piles = 黒の山はA列からC列、白の山はD列からF列にあります。
learn-lesson-done = よくできました。

learn-lesson-button-listen = よみあげ
learn-lesson-button-quiet = しずかに
learn-lesson-button-back = 前へ
learn-lesson-button-big-board = 大きい盤
learn-lesson-button-neighbor = 二人で打つ
learn-lesson-button-computer = コンピューターと打つ
learn-lesson-button-play-on = このまま対局
learn-lesson-button-reset = 最初から対局

learn-course-grabbing-title = 取りすぎは損
learn-course-grabbing-name = 少なく返す
learn-course-grabbing-teach = たくさん返すと気持ちがいいものですが、大事なのは最後の数だけです。序盤に取った石は、相手が返せる石にもなります。自分の石が少ないほど、相手の打てる場所も少なくなります。
learn-course-grabbing-ask = できるだけ少なく返す手を探しましょう。
learn-course-grabbing-hint = それぞれの手で返る石を数えましょう。ここでは少ないほうが得です。
learn-course-grabbing-why = 少なく返して、自分の石を増やさない手です。
learn-course-grabbing-try-next = 最初の10手は、1個か2個だけ返してみましょう。数で負けていても大丈夫です。

learn-course-corners-title = 隅を取る
learn-course-corners-name = 隅
learn-course-corners-teach = 隅の石ははさめないので、最後まで自分のものです。そこから安全な石を増やしていくこともできます。たいていは、たくさん返すより価値があります。
learn-course-corners-ask = 二度と返されない場所を探しましょう。
learn-course-corners-hint = 4つの隅を見てください。打てる隅はありますか？
learn-course-corners-why = 二度と返されない隅を取る手です。
learn-course-corners-try-next = 打つ前に毎回、4つの隅を見てみましょう。取れる隅はありませんか？

learn-course-beside_corners-title = 隅のとなりのマス
learn-course-beside_corners-name = 隅のとなり
learn-course-beside_corners-teach = 隅を取るには、隅のとなりの石を返す必要があります。隅が空いている間、まわりの3マスは相手の足がかりになります。いちばん危ないのは斜めのマスです。
learn-course-beside_corners-ask = 空いている隅に接しない手を探しましょう。
learn-course-beside_corners-hint = ほとんどの手が空いている隅に接しています。そうでない手を探しましょう。
learn-course-beside_corners-why = 空いている隅に近づかない手です。
learn-course-beside_corners-try-next = となりの隅が空いている間は、B2、G2、B7、G7に打たないようにしましょう。

learn-course-replies-title = 相手はどこに打てる？
learn-course-replies-name = 隅を渡さない
learn-course-replies-teach = 石を返すと、相手の打てる場所も変わります。隅から遠い手でも、隅への道を開けてしまうことがあります。打ったあとの盤を思い浮かべて、相手の側から見てみましょう。
learn-course-replies-ask = 白に隅を渡さない手を探しましょう。
learn-course-replies-hint = それぞれの手のあと、相手は隅に打てますか？
learn-course-replies-why = 隅を渡さない手です。
learn-course-replies-try-next = 手を決めたら一呼吸おいて、「次に相手はどこに打てる？」と考えてみましょう。

learn-course-stable_discs-title = 二度と返されない石
learn-course-stable_discs-name = 確定石
learn-course-stable_discs-teach = ほとんどの石は何度も色が変わります。でも、自分の隅から辺に沿って続く石と、それに守られた石は、もうはさまれません。これを確定石といい、貯金のようなものです。
learn-course-stable_discs-ask = 確定石がいちばん増える手を探しましょう。
learn-course-stable_discs-hint = もう返されない自分の石から、外へ広げましょう。
learn-course-stable_discs-why = 二度と返されない石が増える手です。
learn-course-stable_discs-try-next = 隅を取ったら、すき間を空けずに辺に沿って伸ばしてみましょう。

learn-course-quiet_moves-title = 静かな手
learn-course-quiet_moves-name = 静かな手
learn-course-quiet_moves-teach = 相手は、あなたの石のとなりにしか打てません。空きマスに接した自分の石は、相手の手を増やします。空きマスに接しない内側の石だけを返すのが静かな手で、中割りともいいます。
learn-course-quiet_moves-ask = 内側の石だけを返す手を探しましょう。
learn-course-quiet_moves-hint = 返した石が空きマスに接しない手を探しましょう。
learn-course-quiet_moves-why = 静かな手です。返した石はどれも空きマスに接していません。
learn-course-quiet_moves-try-next = まず静かな手を探して、外側は相手にまかせてみましょう。

learn-course-mobility-title = 相手の手を減らす
learn-course-mobility-name = 手を減らす
learn-course-mobility-teach = 打てる場所があるかぎり、悪い手しかなくても打たなければなりません。上手な人はこれで隅を取ります。相手の選べる手を少しずつ減らして、待つのです。
learn-course-mobility-ask = 白の打てる場所がいちばん少なくなる手を探しましょう。
learn-course-mobility-hint = それぞれの手のあと、相手の打てる場所を数えましょう。
learn-course-mobility-why = 相手の打てる場所がいちばん少なくなる手です。
learn-course-mobility-try-next = 2つの手で迷ったら、相手の打てる場所を数えて、少ないほうを選びましょう。

learn-course-edges-title = 辺と割り込み
learn-course-edges-name = 割り込み
learn-course-edges-teach = 辺の石は、辺に沿ってしか返せません。相手の石の間に入りこめば、もうはさまれません。これが割り込みで、隅につながることがよくあります。
learn-course-edges-ask = 割り込める場所を探しましょう。
learn-course-edges-hint = 辺を見て、相手の石の間のすき間を探しましょう。
learn-course-edges-why = 割り込みです。両側が相手の石なので、辺に沿って返されません。
learn-course-edges-try-next = 辺の1マスのすき間に注目しましょう。相手のすき間には入り、自分は作らないようにします。

learn-course-parity-title = 空きの最後に打つ
learn-course-parity-name = 最後の一手
learn-course-parity-teach = 終盤になると、空きマスは小さなかたまりに分かれます。かたまりの最後に打った石は、返されにくくなります。マスの数が奇数のところに先に打てば、最後も自分が打てます。
learn-course-parity-ask = マスの数が奇数の空きから打って、勝ちましょう。
learn-course-parity-hint = 空きのかたまりごとにマスを数えましょう。奇数なのはどこですか？
learn-course-parity-why = マスの数が奇数の空きから打つ手です。
learn-course-parity-try-next = 残り10マスになったら、空きを数えましょう。奇数の空きに打ち、偶数の空きは残します。

learn-course-counting-title = 終盤を数える
learn-course-counting-name = 数える
learn-course-counting-teach = 残りが数マスなら、勘に頼らなくても大丈夫です。頭の中で打ってみて、返す石を足し、返される石を引きましょう。いちばん多く返す手が勝つとはかぎりません。
learn-course-counting-ask = 最後まで数えて、勝ちましょう。
learn-course-counting-hint = それぞれの手を最後まで追いましょう。相手に何個返されますか？
learn-course-counting-why = 勝てるのはこの手だけです。
learn-course-counting-try-next = 残り4マスになったら、時間をかけて、すべての順番を数えてみましょう。

learn-course-corners-title = 隅を取る
learn-course-corners-lure = { $tempting }なら{ $its_flips }個も返せます。隅はあとでもよさそうです。{ $tempting }に打ってみましょう。
learn-course-corners-instead = 今度は、返す石は少なくても隅の{ $square }を取りましょう。
learn-course-corners-moral = 隅は、たくさん返すことより価値があります。
learn-course-corners-teach = 隅の石ははさめないので、最後まで自分のものです。そこから安全な石を増やしていくこともできます。たいていは、たくさん返すより価値があります。
learn-course-corners-try-next = 打つ前に毎回、4つの隅を見てみましょう。取れる隅はありませんか？
learn-course-corners-name = 隅
learn-course-corners-hint = 4つの隅を見てください。打てる隅はありますか？
learn-course-corners-why = 二度と返されない隅を取る手です。

learn-course-beside_corners-title = 隅のとなりのマス
learn-course-beside_corners-lure = { $tempting }は隅まであと一歩です。打ってみて、どちらが隅を取るか見てみましょう。
learn-course-beside_corners-instead = 今度は隅から離れて、{ $square }に打ちましょう。
learn-course-beside_corners-moral = 空いている隅のとなりの石は、相手の足がかりになります。
learn-course-beside_corners-teach = 隅を取るには、隅のとなりの石を返す必要があります。隅が空いている間、まわりの3マスは相手の足がかりになります。いちばん危ないのは斜めのマスです。
learn-course-beside_corners-try-next = となりの隅が空いている間は、B2、G2、B7、G7に打たないようにしましょう。
learn-course-beside_corners-name = 隅のとなり
learn-course-beside_corners-hint = ほとんどの手が空いている隅に接しています。そうでない手を探しましょう。
learn-course-beside_corners-why = 空いている隅に近づかない手です。

learn-course-replies-title = 相手はどこに打てる？
learn-course-replies-lure = { $tempting }は空いている隅に接していないので、安全に見えます。打ってみましょう。
learn-course-replies-instead = 今度は、別の石を返す{ $square }に打ちましょう。
learn-course-replies-moral = 返した石が、遠くの隅への道を開けることもあります。
learn-course-replies-teach = 石を返すと、相手の打てる場所も変わります。隅から遠い手でも、隅への道を開けてしまうことがあります。打ったあとの盤を思い浮かべて、相手の側から見てみましょう。
learn-course-replies-try-next = 手を決めたら一呼吸おいて、「次に相手はどこに打てる？」と考えてみましょう。
learn-course-replies-name = 隅を渡さない
learn-course-replies-hint = それぞれの手のあと、相手は隅に打てますか？
learn-course-replies-why = 隅を渡さない手です。

learn-course-grabbing-title = 取りすぎは損
learn-course-grabbing-lure = { $tempting }なら一度に{ $its_flips }個も返せます。打ってみましょう。
learn-course-grabbing-instead = 今度は、{ $flips }個しか返さない{ $square }に打ちましょう。
learn-course-grabbing-moral = 序盤に取りすぎると、あとで打てる場所が減ります。
learn-course-grabbing-teach = たくさん返すと気持ちがいいものですが、大事なのは最後の数だけです。序盤に取った石は、相手が返せる石にもなります。自分の石が少ないほど、相手の打てる場所も少なくなります。
learn-course-grabbing-try-next = 最初の10手は、1個か2個だけ返してみましょう。数で負けていても大丈夫です。
learn-course-grabbing-name = 少なく返す
learn-course-grabbing-hint = それぞれの手で返る石を数えましょう。ここでは少ないほうが得です。
learn-course-grabbing-why = 少なく返して、自分の石を増やさない手です。

learn-course-first_test-title = まとめテスト1
learn-course-first_test-teach = 本当の対局では、だれもテーマを教えてくれません。今の問題は、隅、隅のとなり、少なく返すことについてでした。
learn-course-first_test-try-next = 毎回2つ確かめましょう。自分は隅を取れる？相手は取れる？

learn-course-stable_discs-title = 二度と返されない石
learn-course-stable_discs-lure = { $tempting }は{ $its_flips }個返します。打ってみて、最後まで残る石がいくつあるか見てみましょう。
learn-course-stable_discs-instead = 今度は{ $square }に打って、安全な石から広げましょう。
learn-course-stable_discs-moral = 最後に数えられるのは、残った石だけです。
learn-course-stable_discs-teach = ほとんどの石は何度も色が変わります。でも、自分の隅から辺に沿って続く石と、それに守られた石は、もうはさまれません。これを確定石といい、貯金のようなものです。
learn-course-stable_discs-try-next = 隅を取ったら、すき間を空けずに辺に沿って伸ばしてみましょう。
learn-course-stable_discs-name = 確定石
learn-course-stable_discs-hint = もう返されない自分の石から、外へ広げましょう。
learn-course-stable_discs-why = 二度と返されない石が増える手です。

learn-course-quiet_moves-title = 静かな手
learn-course-quiet_moves-lure = { $tempting }は外側に広がる手です。打ってみて、自分の打てる場所に注目しましょう。
learn-course-quiet_moves-instead = 今度は、内側の石だけを返す{ $square }に打ちましょう。
learn-course-quiet_moves-moral = 内側にいれば、打てる場所が残ります。
learn-course-quiet_moves-teach = 相手は、あなたの石のとなりにしか打てません。空きマスに接した自分の石は、相手の手を増やします。空きマスに接しない内側の石だけを返すのが静かな手で、中割りともいいます。
learn-course-quiet_moves-try-next = まず静かな手を探して、外側は相手にまかせてみましょう。
learn-course-quiet_moves-name = 静かな手
learn-course-quiet_moves-hint = 返した石が空きマスに接しない手を探しましょう。
learn-course-quiet_moves-why = 静かな手です。返した石はどれも空きマスに接していません。

learn-course-mobility-title = 相手の手を減らす
learn-course-mobility-lure = { $tempting }は悪くなさそうです。打ってみて、白の打てる場所に注目しましょう。
learn-course-mobility-instead = 今度は{ $square }に打って、もう一度数えてみましょう。
learn-course-mobility-moral = 選べる手がなければ、相手はこちらの望む手を打つしかありません。
learn-course-mobility-teach = 打てる場所があるかぎり、悪い手しかなくても打たなければなりません。上手な人はこれで隅を取ります。相手の選べる手を少しずつ減らして、待つのです。
learn-course-mobility-try-next = 2つの手で迷ったら、相手の打てる場所を数えて、少ないほうを選びましょう。
learn-course-mobility-name = 手を減らす
learn-course-mobility-hint = それぞれの手のあと、相手の打てる場所を数えましょう。
learn-course-mobility-why = 相手の打てる場所がいちばん少なくなる手です。

learn-course-winning_corners-title = 隅を取りにいく
learn-course-winning_corners-lure = 今は隅が取れないので、無難な{ $tempting }に打ってみましょう。
learn-course-winning_corners-instead = 今度は{ $square }に打ちましょう。白には隅を守る手がありません。
learn-course-winning_corners-moral = 隅は、取る一手前に決まります。
learn-course-winning_corners-teach = 上手な相手は、隅をただでは渡してくれません。防げないねらいを作るか、隅を渡す手しか残さないようにして取ります。
learn-course-winning_corners-try-next = 相手の石が空いている隅に接したら、同じ列に自分の石を置けないか考えてみましょう。

learn-course-second_test-title = まとめテスト2
learn-course-second_test-teach = 今の問題には、確定石、静かな手、相手の手を減らすことが加わりました。隅は、打てる場所が残っている側のものになります。
learn-course-second_test-try-next = 隅がからまないときは、いちばん静かな手を選んでみましょう。

learn-course-edges-title = 辺と割り込み
learn-course-edges-lure = 辺のすき間は、わなに見えます。近づかずに{ $tempting }に打ってみましょう。
learn-course-edges-instead = 今度は、すき間の{ $square }に入りましょう。
learn-course-edges-moral = 相手の石の間に入った石は返されず、隅につながります。
learn-course-edges-teach = 辺の石は、辺に沿ってしか返せません。相手の石の間に入りこめば、もうはさまれません。これが割り込みで、隅につながることがよくあります。
learn-course-edges-try-next = 辺の1マスのすき間に注目しましょう。相手のすき間には入り、自分は作らないようにします。
learn-course-edges-name = 割り込み
learn-course-edges-hint = 辺を見て、相手の石の間のすき間を探しましょう。
learn-course-edges-why = 割り込みです。両側が相手の石なので、辺に沿って返されません。

learn-course-giving_corners-title = 隅を渡すとき
learn-course-giving_corners-lure = 隅は渡さないと学びました。用心して{ $tempting }に打ってみましょう。
learn-course-giving_corners-instead = 今度はあえて{ $square }に打ち、白に隅を取らせましょう。
learn-course-giving_corners-moral = 辺で取り返せるなら、隅は渡してもかまいません。
learn-course-giving_corners-teach = 隅の価値は、そこから広がる石で決まります。となりに割り込めれば相手は広げられず、辺と次の隅がこちらのものになります。割り込めないなら、渡してはいけません。
learn-course-giving_corners-try-next = 隅を渡す手を捨てる前に、となりの辺を見てみましょう。割り込めるすき間はできませんか？

learn-course-parity-title = 空きの最後に打つ
learn-course-parity-lure = 残りは3マスで、2マスの空きと1マスの空きです。2マスのほうの{ $tempting }から打ってみましょう。
learn-course-parity-instead = 今度は、1マスだけの{ $square }から打ちましょう。
learn-course-parity-moral = 奇数の空きから先に打ちましょう。
learn-course-parity-teach = 終盤になると、空きマスは小さなかたまりに分かれます。かたまりの最後に打った石は、返されにくくなります。マスの数が奇数のところに先に打てば、最後も自分が打てます。
learn-course-parity-try-next = 残り10マスになったら、空きを数えましょう。奇数の空きに打ち、偶数の空きは残します。
learn-course-parity-name = 最後の一手
learn-course-parity-hint = 空きのかたまりごとにマスを数えましょう。奇数なのはどこですか？
learn-course-parity-why = マスの数が奇数の空きから打つ手です。

learn-course-counting-title = 終盤を数える
learn-course-counting-lure = 残りは2マス。{ $tempting }は{ $its_flips }個、{ $square }は{ $flips }個返します。{ $tempting }に打ってみましょう。
learn-course-counting-instead = { $its_turned }個返して、{ $its_turned_back }個返されました。{ $square }なら{ $turned }個返して、返されるのは{ $turned_back }個です。打ってみましょう。
learn-course-counting-moral = 返す数から、返される数を引いて比べましょう。
learn-course-counting-teach = 残りが数マスなら、勘に頼らなくても大丈夫です。頭の中で打ってみて、返す石を足し、返される石を引きましょう。いちばん多く返す手が勝つとはかぎりません。
learn-course-counting-try-next = 残り4マスになったら、時間をかけて、すべての順番を数えてみましょう。
learn-course-counting-name = 数える
learn-course-counting-hint = それぞれの手を最後まで追いましょう。相手に何個返されますか？
learn-course-counting-why = 勝てるのはこの手だけです。

learn-course-last_test-title = まとめテスト3
learn-course-last_test-teach = 辺から最後の1マスまで、これでコースは終わりです。どの考え方にも例外があり、それは対局で出会えます。
learn-course-last_test-try-next = 次の相手と対局して、終わったら感想戦をしてみましょう。

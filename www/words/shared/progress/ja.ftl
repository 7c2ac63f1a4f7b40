progress = これまでの歩み
progress-chapters = 終えた章：{ $all }章中{ $done }章。
progress-beaten = 勝った相手：{ $all }人中{ $done }人。
progress-lost = 1局で損した石
    .chart = 各局で損した石の数（古い順）：{ $losses }
    .hint = 感想戦をした最近の{ $count }局で、悪い手のために損した石です。少ないほど上達しています。
    .none = 感想戦を2局すると、ここにグラフが出ます。

week = 今週の問題
week-solved = { $day }、解けました

rules-preset = ルール
rules-preset-neighborhood = ご近所
    .hint = 4つの石を並べて、黒から始めます。
rules-preset-classic = クラシック
    .hint = 中央を交互に埋めます。白が先で、石は32個ずつです。

rules-opening = 中央
rules-opening-fixed = 並べておく
    .hint = 白をD4とE5、黒をE4とD5に置いて始めます。
rules-opening-free = 交互に埋める
    .hint = 最初の4つは中央に置き、何も返しません。

rules-first = 先手
rules-first-dark = 黒
    .hint = 黒が最初に打ちます。
rules-first-light = 白
    .hint = 白が最初に打ちます。

rules-stuck = 打てないとき
rules-stuck-pass = パス
    .hint = 打てないときはパスします。どちらも打てなくなると終局です。
rules-stuck-ends_game = 終局
    .hint = 手番の人が打てなくなった時点で終局です。

rules-discs = 石
rules-discs-shared = 共用
    .hint = 64個の石を二人で使います。
rules-discs-32_each = 32個ずつ
    .hint = 32個置いたら、それ以上は打てません。

rules-small-preset-classic = クラシック
    .hint = 中央を交互に埋めます。白が先で、石は18個ずつです。
rules-small-opening-fixed = 並べておく
    .hint = 白をC3とD4、黒をD3とC4に置いて始めます。
rules-small-discs-shared = 共用
    .hint = 36個の石を二人で使います。
rules-small-discs-32_each = 18個ずつ
    .hint = 18個置いたら、それ以上は打てません。

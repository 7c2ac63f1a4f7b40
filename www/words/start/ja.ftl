name = 日本語
direction = ltr
lists = ja
title = Neighborhood Reversi：ふたりのリバーシ
offer = 日本語で遊びますか？
loading = 盤を準備しています…
failed = ゲームを読み込めませんでした。接続を確認してください。
retry = もう一度

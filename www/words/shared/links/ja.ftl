link-link = リンク
link-code = リンクのQRコード
link-copy = リンクをコピー
link-send = 送る…
link-copied = リンクをコピーしました。
link-not-copied = リンクを選択しました。枠の中からコピーしてください。
link-only-here = このアドレスはこの端末でしか開けません。ゲームを持っている人は「届いたリンクを開く」に貼り付けて開けます。

relay-address = 中継サーバーのアドレス
    .hint = ntfyのサーバーなら、クラブのものでも公開のものでも使えます。
relay-trial-trying = 試しています…
relay-trial-works = テストのメッセージが往復しました。
relay-trial-fails = テストのメッセージが戻りませんでした。接続とアドレスを確かめてください。アカウントのいらないntfyサーバーで、https:// のサイトでは https:// のものが必要です。
relay-trial-bad-address = ウェブのアドレスではありません。ntfy.example.org のように入力してください。

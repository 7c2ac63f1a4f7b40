share-title = 共有
share-others = 画像やファイル
    .hint = 印刷や、ほかのソフト用に
share-how = リンクには手順と二人の約束が入っています。
share-what = 共有するもの
share-whole-game = 対局全体
share-position = この局面だけ
share-names = 名前も入れる
share-scan = ほかの端末のカメラで読み取ることもできます。

share-homes-title = それぞれの家から打つ
share-homes-question = それぞれ自分の端末で打ちます。この端末で打つのはだれですか？
share-letter-title = 手を送る
share-letter-how = このリンクをメッセージで{ $name }に送ってください。手順、約束、二人の名前が入っています。
share-letter-sent = 送りました

share-takeback-title = 待った
share-takeback-question = 相手が、打った手とそのあとの手を戻したいそうです。戻してよいですか？
share-takeback-allow = はい、戻す
share-takeback-decline = いいえ、このまま
share-takeback-done = 相手が手を戻しました。

share-paste-title = 届いたリンクを開く
share-paste-field = ここにリンクを貼り付けます
share-paste-open = リンクを開く
share-older = このリンクは今の対局の前の局面なので、その後の手はそのまま残しました。
share-open-older = 別に開く
share-answer = リンクで対局中ですか？打った手を新しいリンクで送りましょう。

share-own-tab-may-not-last = ほかのサイトのページ内では、保存した対局が消えることがあります。
share-own-tab-not-saved = このページ内では、対局は保存されません。
share-own-tab-title = 専用のタブで続ける
share-own-tab-how = 対局はそのまま引き継がれ、そちらに保存されます。
share-own-tab-open = タブを開く
share-own-tab-refused = このサイトではゲームからタブを開けません。リンクをコピーし、新しいタブを開いて貼り付けてください。

share-crossed = { $name }がすでに打っていたので、その手から続けます。
share-moves-for-you = 相手の端末に、この端末では打っていないあなたの手があります。別の端末で打った手なら、取り込んでください。
share-use-them = 取り込む
share-rematch-waits = { $name }がもう一局打ちたいそうです。
share-play-rematch = 打つ
share-joined = { $name }が来ました。
share-relay-down = 中継サーバーにつながりません。再接続を続けています。その間はリンクで対局を送れます。

share-invite-title = 相手のスマホで
share-invite-how = { $name }にカメラで読み取ってもらうか、リンクを送ってください。
share-invite-live = そのあとは、{ $relay } を通して手が自動で届きます。
share-invite-by-link = 中継サーバーが設定されていないので、一手ごとにリンクを送ります。設定の「ライブ対局」で変えられます。
share-by-link = リンクで打つ
share-go-live = ライブで打つ
    .hint = 一度招待すれば、あとは手が自動で届きます

share-join-title = 対局の招待
share-join-from = { $name }から対局の招待です
share-join-from-someone = 対局の招待が届きました
share-join-as-dark = あなたは黒です。
share-join-as-light = あなたは白です。
share-join-relay = 手は { $relay } を通して届きます。
share-join-privacy = 中継サーバーは名前や手を読めません。ほかのウェブサイトと同じく、この端末のIPアドレスは伝わります。
share-join = 参加する

share-relay-title = ライブ対局
share-relay-what = 中継サーバーが2台の端末の間で手を運ぶので、招待は一度で済みます。サーバーは中身を読めません。
share-relay-in-use = 招待には { $relay } を使います。
share-relay-none = 設定されていないので、一手ごとにリンクを送ります。
share-relay-use = 試して使う
share-relay-forget = 自分の設定を消す

## The sheet "Share"

share-title = Share
share-others = A picture or a file
    .hint = For printing, or for other programs
share-how = The link holds the moves and your agreement.
share-what = What to share
share-whole-game = The whole game
share-position = Only this position
share-names = Include our names
share-scan = Or point another device’s camera at this.

## Two homes, by link. $name is the player at the other one.

share-homes-title = Play from two homes
share-homes-question = Each of you plays on your own device. Who plays on this one?
share-letter-title = Send my move
share-letter-how = Send this link to { $name } in any message. It holds the moves, your agreement and your names.
share-letter-sent = I have sent it

## The other device asks for a takeback

share-takeback-title = A takeback
share-takeback-question = The other player would like to take back a move, and any played since. May they?
share-takeback-allow = Yes, take it back
share-takeback-decline = No, it stays
share-takeback-done = The other player took back a move.

## Opening a link

share-paste-title = Open a link you were sent
share-paste-field = Paste the link here
share-paste-open = Open the link
share-older = That link is from earlier in this game, so your later moves were kept.
share-open-older = Open it separately
share-answer = Playing by link? Send a new one with your move.

## A board inside another site’s page

share-own-tab-may-not-last = Inside another site’s page, your saved game may not last.
share-own-tab-not-saved = Inside this page, the game is not being saved.
share-own-tab-title = Continue in its own tab
share-own-tab-how = Your game comes along, and is saved there.
share-own-tab-open = Open the tab
share-own-tab-refused = This site does not let the game open a tab. Copy the link, open a new tab yourself, and paste it there.

## Notes about what the other device did. $name is the player there.

share-crossed = { $name } had already answered, so the game goes on from that reply.
share-moves-for-you = The other device has moves for your side that were not made here. Use them if you made them elsewhere.
share-use-them = Use them
share-rematch-waits = { $name } would like another game.
share-play-rematch = Play it
share-joined = { $name } is here.
share-relay-down = The relay cannot be reached, and is being tried again. Meanwhile you can send the game as a link.

## Inviting another device. A relay is a server that passes the moves along, and $relay is its address.

share-invite-title = On their own phone
share-invite-how = Let { $name } point their camera at this, or send them the link.
share-invite-live = The moves then arrive by themselves, through { $relay }
share-invite-by-link = Each move then goes as a link, because no relay is named here. Settings, Live play can change that.
share-by-link = Play by link instead
share-go-live = Play live
    .hint = One invitation, and then the moves just arrive

## Opening an invitation

share-join-title = An invitation
share-join-from = { $name } invites you to play
share-join-from-someone = You are invited to play
share-join-as-dark = You play dark.
share-join-as-light = You play light.
share-join-relay = The moves go through { $relay }
share-join-privacy = That relay cannot read your names or moves. Like any website, it sees this device’s internet address.
share-join = Join

## Naming a relay, in Settings

share-relay-title = Live play
share-relay-what = A relay passes moves between two devices, so that one invitation is enough. It cannot read them.
share-relay-in-use = Your invitations use { $relay }
share-relay-none = None is named, so each move goes as a link.
share-relay-use = Try it and use it
share-relay-forget = Forget mine

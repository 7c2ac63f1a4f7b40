## The public page

notice-board-title = Notice board
# Over a day and time.
notice-board-meets = Next meeting
notice-board-met = Last meeting
notice-board-season = This season
notice-board-tournament = Tournament
notice-board-column =
    .place = Place
    .name = Name
    .evenings = Evenings
    .games = Games
    .wins = Wins
    .points = Points
    .discs = Discs
# Under a table that was too long to show whole.
notice-board-more = And { $count } more.
notice-board-game = Game of the week
# $dark and $light are names.
notice-board-count = { $dark } { $darkCount }, { $light } { $lightCount }
notice-board-watch = Watch it
notice-board-puzzle = Try today’s puzzle
notice-board-bad-missing = This notice board has no code yet. Club hour makes one, under Season.
notice-board-bad-damaged = This notice board’s code is damaged or cut short. Ask the club for a fresh link.
notice-board-bad-too_large = This code is longer than a notice board can be. Ask the club for a fresh link.
notice-board-bad-newer = This notice board comes from a newer release of the game than this site has.

## Watching the game of the week

notice-board-place = Move { $move } of { $moves }
notice-board-back = Back
notice-board-next = Next
notice-board-play = Play
notice-board-pause = Pause
notice-board-leave = Leave

## Making one

notice-make-title = The club’s name
notice-make-meeting = Next meeting
notice-make-note = A few words
notice-make-table = Table
notice-make-none = None
notice-make-no-games = A club game that was played on the tablet, or tapped in, can be the game of the week.
notice-make-names = Names
    .initial = Ann L.
    .first = Ann
    .whole = Ann Lee
notice-make-who = Who is shown
notice-make-preview = Exactly this becomes public
notice-make-week = Each reader sees their own week here.
notice-make-done = Get the link

## Handing it out

notice-out-title = Put it up
notice-out-form = As
    .link = Link
    .frame = Frame
    .element = Element
    .wordpress = WordPress
notice-out-address = The address of your public copy of the game
notice-out-private = This address works only on this device or its network.
notice-out-text = Copy this
notice-out-again = It holds the whole notice board, and never changes. After the next meeting, put up a new one.
notice-out-no-qr = This is too long for a QR code. A shorter table or note would fit.
notice-out-copy = Copy
notice-out-copied = Copied.
notice-out-selected = It is selected, for you to copy.
notice-out-save-qr = Save the QR code
notice-out-not-saved = The picture was not saved.

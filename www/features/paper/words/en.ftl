## The list under More, Paper

paper-home-title = Paper
paper-home-kit = A board, pieces and this position
paper-home-puzzles = For the notice board, with the answers overleaf
paper-home-invitation = A card to print or send
paper-home-group = A poster with a QR code
paper-home-editor = Set up its position here, and play on
paper-tap-in = Tap in a game
    .hint = Move by move, for the shelf

## The sheet that prints a kit

paper-title = Print a paper kit
paper-squares = Squares
paper-size = Size
paper-sizes-small = One sheet
    .hint = Squares of almost 2 cm.
paper-sizes-large = Large
    .hint = Squares of almost 4 cm, over four sheets.
paper-what-to-print = What to print
paper-parts-board = The board
paper-parts-back = The opening and the rules, for its back
paper-parts-pieces = { $count } two-faced pieces
paper-parts-position = This game’s position
paper-summary =
    { $pages ->
        [one] { $pages } page, in black and white, for A4 or Letter paper.
       *[other] { $pages } pages, in black and white, for A4 or Letter paper.
    }
paper-print = Print

## On the printed pages of the kit

paper-game = Neighborhood Reversi
paper-quarters-1 = Top left
paper-quarters-2 = Top right
paper-quarters-3 = Bottom left
paper-quarters-4 = Bottom right
paper-join-quarters = Trim the two edges that have no labels, and tape the four quarters together from behind.
paper-opening = The opening position and the rules
paper-how-to-play-1 = Place a disc so that a straight line of the other player’s discs lies between it and one of yours: across, up and down, or diagonally. Turn over every such line, and nothing else.
paper-how-to-play-2 = If you can move, you must. At the end, whoever shows more discs wins, and equal counts are a draw.
paper-small-opening = Light starts on C3 and D4, dark on D3 and C4.
paper-small-discs-shared = You share all 36 discs.
paper-small-discs-32_each = Once you have placed 18 discs, you have no move.
paper-pieces = Pieces
paper-fold-pieces = Cut out each strip, fold it on the dashes, and glue it back to back. Then cut the pieces apart.
paper-position = Our game so far
paper-named = { $name } ({ $color })
paper-over = The game is over.
paper-placed = Of their { $each } discs, dark has placed { $dark } and light { $light }.

## Six puzzles for a notice board. $player is a color.

paper-puzzles-title = Print six puzzles
paper-puzzles-summary = Two pages: the puzzles, from easy to hard, and their answers. Print on both sides.
paper-puzzles-only-here = The QR code leads to an address that works only on this device.
paper-puzzles-others = Other puzzles
paper-puzzles-heading = Six Reversi puzzles
paper-puzzles-invitation = Dark is solid and light is open. The answers are overleaf. Scan the code for a new puzzle every day.
paper-puzzles-goal-win = { $player } to play and win
paper-puzzles-goal-best = { $player } to play the best move
paper-puzzles-answers = The answers
paper-puzzles-then-play = Then, with the best play on both sides: { $moves }
paper-puzzles-grade = Grade { $grade } of 5. Play it through at:

## Invitations. The first two are the card's heading, with the sheet's title and the card's text.

paper-invitation-neighbor = A game of Reversi?
    .title = Invite a neighbor
    .text = Come and play a friendly board game with me. It takes a minute to learn, and I am happy to show you how.
paper-invitation-group = Come and play Reversi
    .title = Invite a group
    .text = A friendly hour for all ages. The game takes a minute to learn, and we will find you a partner.
paper-invitation-field-place = Where
    .line = Where: { $text }
paper-invitation-field-time = When
    .line = When: { $text }
paper-invitation-field-stop = We stop at
    .line = We stop at: { $text }
paper-invitation-scan = Scan the code to try the game at home.
paper-invitation-link = Try it at home: { $address }
paper-invitation-preview = Your invitation
paper-invitation-copy = Copy
paper-invitation-share = Share
paper-invitation-copied = The invitation is copied.
paper-invitation-not-copied = This browser would not copy it. Select the text above and copy it by hand.

## Beside the board, while a position is set up. $player is a color.

paper-editor-title = Copy a paper board
paper-editor-how = Choose a color, then tap its squares or slide over them.
paper-editor-brushes = What a tap puts on a square
paper-editor-erase = Empty
paper-editor-link-waits = A link has brought a game. Your position is still here, and Cancel shows that game.
paper-editor-to-move = { $player } to move
paper-editor-must-pass = { $player } has no move here, so the other player would begin.
paper-editor-clear = Clear
paper-editor-cancel = Cancel
paper-editor-start = Play from here
paper-editor-impossible-empty_center = The center is always filled first. Still empty: { $squares }.
paper-editor-impossible-adrift = Each disc is placed next to another. Cut off from the center: { $squares }.
paper-editor-impossible-already_over = There is no move to play here, so this game would already be over.

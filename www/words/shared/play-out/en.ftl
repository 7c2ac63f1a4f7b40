### A weaker and a better move, played out on the board. $square is the move, as "D3".

play-out = The moves, played out
    .weaker = Play out the weaker move, { $square }
    .better = Play out the better move, { $square }
    .back = One move back
    .next = One move on
play-out-watch = Watch what follows { $square }.
# For a screen reader. $moves is a list of squares.
play-out-moves = The moves were { $moves }.

## What the last board of a line shows. Keep each short

upshot-wins = After { $square }, { $name } wins, { $most } to { $fewest }.
upshot-draw = After { $square }, it is a draw.
upshot-goes_on = After { $square }, the game goes on.
upshot-corner_taken = After { $square }, { $name } takes the corner { $corner }.
# The move itself is the corner.
upshot-is-corner = { $square } takes the corner for good.
upshot-corner_empty = After { $square }, the corner { $corner } stays empty.
# The better move would have won that corner.
upshot-corner-missed = After { $square }, the chance of the corner { $corner } has passed.
upshot-moves = After { $square }, { $name } { $count ->
        [0] has no move, and must pass
        [one] is down to one move
       *[other] has { $count } moves to choose from
    }.
upshot-stable = After { $square }, { $name } has { $count ->
        [0] no disc
        [one] one disc
       *[other] { $count } discs
    } safe for good.
upshot-later = The difference shows only later.

##

# Plays two moves out on the board.
play-out-show = Show me
play-out-gap = The coach puts the difference at about { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }.

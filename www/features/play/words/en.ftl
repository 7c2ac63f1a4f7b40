play-unreadable = A saved game is damaged or from a newer version. It has been set aside, untouched.
# For whoever embeds the board. $name is an attribute, and $why is in English: a translation may choose its own by $name.
play-bad-option = The “{ $name }” option could not be used. { $why }

## The lines that a move encloses: "D3 flips down column D, ending at your D5."

play-direction-up = up column { $column }
play-direction-down = down column { $column }
play-direction-left = left along row { $row }
play-direction-right = right along row { $row }
play-direction-up_left = diagonally up and left
play-direction-up_right = diagonally up and right
play-direction-down_left = diagonally down and left
play-direction-down_right = diagonally down and right

# $direction is one of the above, and $end a square.
play-line = { $direction }, ending at your { $end }
# What stands between two such lines.
play-between-lines = { "; " }
play-encloses = { $square } flips { $lines }.

## What the table is waiting for

play-tap-again = Tap { $square } again to play it.
play-flip-them = { $name }, tap each disc that your move turns over.
# Heard, and not shown: how many discs are still to be turned by hand.
play-left-to-flip = { $count } to turn.
play-missed = Still to turn over: { $lines }.
play-may-take-back = { $name }, may { $square } be taken back?
# In a game between two homes.
play-to-send = Send the link, and { $name } can play.
play-waiting-for = Waiting for { $name }.
play-may-play-on = { $name }, may the resignation be taken back?
play-even-opening = An even opening was drawn at random.
play-time-is-up = It is the time you agreed to stop.

## Buttons beside the board. Five share a phone’s width, so each word should be short.

play-button-allow = Yes, take it back
play-button-decline = No, it stays
play-button-done-flipping = Done
play-button-flip-for-me = Turn them for me
play-button-stop = Stop here
play-button-put-aside = Put aside
play-button-play-on = Play on
play-button-send-move = Send my move
play-button-send-game = Send the game
play-button-send-again = Send again
# Another game, with the colors swapped.
play-button-rematch = Swap and play

## The card at the end of a game

play-result-fairer = A different head start might make the next game closer.
play-result-see-how = See how
play-result-second-try = A second try, not counted.
play-result-wins = { $name } wins
play-result-draw = A draw
# A button that changes between the final position and the discs stacked in two piles.
play-result-the-board = The board
play-result-the-piles = The piles
# For a screen reader: a name, and their discs.
play-result-discs = { $name }: { $count }
# $dark and $light are names.
play-result-tally = Games won: { $dark } { $darkWins }, { $light } { $lightWins }.
play-result-draws = Draws: { $count }.

## At the end of a club table’s game

play-filed = It is filed at table { $number }, round { $round }.
play-overruled = Table { $number } already has a result that was entered by hand, and that one stands.
play-button-round = Back to the round

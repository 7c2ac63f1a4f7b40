## Tapping in a game that was played on paper, or correcting one. $number counts its moves from 1.

scoresheet-title = Tap in a game
scoresheet-resume = Go on with the game you began
    .hint =
        { $moves ->
            [one] { $moves } move so far
           *[other] { $moves } moves so far
        }
scoresheet-board = Board
scoresheet-begin = Tap in the moves
scoresheet-next = Tap move { $number }.
scoresheet-change = Move { $number } is { $square }. Tap another square to change it.
scoresheet-insert = Tap the missing move { $number }.

# $cause is a whole sentence, such as "A6 flips nothing."
scoresheet-fault = Move { $number }: { $cause }
scoresheet-no-moves = There is no move yet. Tap the first one on the board.
scoresheet-back = Back
scoresheet-forward = Next
scoresheet-moves = Moves
scoresheet-done = Done
scoresheet-pick = Choose a move to change it. The later ones are kept.
scoresheet-add = Add a missing move before move { $number }
scoresheet-drop = Remove all moves from move { $number } on

## Buttons that mend one slip. $was is the square that is written, and $square the one that is meant.

repair-offers =
    { $count ->
        [one] This change would make every move legal:
       *[other] Any one of these changes would make every move legal:
    }
repair-change = Change move { $number } from { $was } to { $square }
repair-insert = Add { $square } before move { $number }
repair-remove = Remove move { $number }, { $was }
repair-swap = Swap moves { $number } and { $other }

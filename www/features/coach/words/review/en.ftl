### Talk it over: the coach’s moments, every move, and the numbers.

review-back = Back
review-next = Next
review-done = Done
review-moments = Moments
review-every-move = Every move
review-play-on = Play from here
review-working = The coach is going through the game…

## Every move

review-place = Move { $at } of { $moves }
review-start = Tap Next to step through the game.
review-slider = Move
    .hint = On the graph, the dark part grows when Dark stands better, and the light part when Light does.
review-stands-better = { $name } stands better.
review-even = The game is about even.
review-despite-discs = { $name } stands better, though { $other } has more discs.
review-list = Moves
    .start = Start
    .aside = side line
    .mistake = mistake
    .loses = loses { $count ->
            [one] { $count } disc
           *[other] { $count } discs
        }

## A moment: a mistake to find a better move for, or a good move

moment-place = Moment { $place } of { $moments } · move { $move }
moment-played = The move played was { $square }.
moment-find-better = Can you find a better move?
moment-count-it = Can you count it out?
moment-found = Yes, { $square }!
moment-as-good = That is about as good as the coach’s own choice, { $square }.
moment-same-move = That was the move in the game
moment-try-another = Not that one. Try another?
moment-stronger = { $square } was stronger
moment-well-played = { $square } was well played

## The habit to work on. Each idea has a title and a tip

habit-for-you = For your next game
habit-for = For { $name }’s next game
habit-grabbed = You grabbed the most discs on { $times } of { $chances } early turns.
# $moves is a list of the numbers of the moves.
habit-shown = You saw it at { $count ->
        [one] move
       *[other] moves
    } { $moves }.
habit-before = It came up in recent games too.
habit-lesson = Lesson
habit-puzzles = Puzzles
habit-none = Keep playing like this
    .tip = The coach found no habit to change.
habit-grabbing = Turn fewer discs early
    .tip = Only the count at the end matters.
habit-corners = Watch for corners
    .tip = Look at all four before each move.
habit-beside_corners = Stay clear of empty corners
    .tip = Leave the three squares around one for last.
habit-replies = Look at the reply first
    .tip = Ask what your move would open.
habit-stable_discs = Build out from your corners
    .tip = Discs joined to them along an edge are safe.
habit-quiet_moves = Play quiet moves
    .tip = Turn discs on the inside, and leave the outer ones.
habit-mobility = Leave fewer replies
    .tip = Count where the other player could go next.
habit-edges = Mind the gaps on the edges
    .tip = A gap of one square invites a wedge.
habit-parity = Get the last move
    .tip = Near the end, play in pockets with an odd number of squares.
habit-counting = Count the ending
    .tip = With few squares left, try each order in your head.

## The habit from the last review, counted again. $trend is one of the three that follow

since-you = Since your last review
since-name = Since { $name }’s last review
since-grabbed = You grabbed the most discs on { $times } of { $chances } early turns, { $trend }.
since-slipped = This cost you on { $times } of { $chances } turns, { $trend }.
since-down = down from { $times }
since-up = up from { $times }
since-same = much like { $times } of { $chances } last time

## The numbers

numbers-label = Show the numbers
numbers-legend = Each number is the final margin for the player to move.
numbers-played = The game went on with { $square }.
numbers-side-line = Side line from move { $move }
numbers-to-game = Leave side line
numbers-best-line = Best line
    .depth = depth { $moves }
    .exact = exact
    .paused = paused
# These three follow a square’s name.
numbers-about = about { $value }
numbers-exactly = exactly { $value }
numbers-best = best
numbers-keys = Left and Right step through the moves, Down tries the best line, and Up leaves a side line. On a square, use Page Up and Page Down.
numbers-lost = Discs lost
    .opening = Opening
    .middle = Middle
    .end = End
    .all = In all
    .hint = What each player’s moves gave away, against the best ones.

### The coach and the computer opponent. A square is always given as "D3", and $name is a person, an opponent or a color.

coach-thinking = The coach is thinking…
coach-ask = Ask the coach
# What stands between the moves of a line.
coach-between-moves = { ", " }
# For a good move that has no plain reason.
coach-expected = Its point shows a few moves on. The coach expects { $line }.
# For a weak move that has none.
coach-gives-away = { $square } looks fine, but works out worse a few moves on.
# For those who cannot see the board.
coach-boxed = Boxed: { $squares }.

## Said only when the search has reached the end of the game

proof-wins = It wins with best play.
proof-draws = It draws with best play.
proof-loses = With best play it still loses, but by the least.

## Choosing an opponent

opponents-title = Play the computer
opponents-beaten = Beaten
opponents-you-play = You play
opponents-order = From the gentlest to the strongest.
opponents-practice = Practice with the coach
    .hint = After a costly move, it lets you try again. The game is then marked as helped.
opponents-puts-aside = The game on the board goes on the shelf.
opponents-start = Start
opponents-choose = Choose
opponents-stronger = Three wins in a row! Ready for the next opponent, { $name }?
opponents-gentler = That was a tough run. How about a gentler opponent, { $name }?
opponents-play = Play { $name }

## Practice: the coach steps in after a costly move

practice-ask = Try again?
practice-retry = Try again
practice-keep = Keep my move

## Before the coach sees a game that was agreed without advice

as-practice-title = Make it a practice game?
as-practice-text = You agreed to limit advice in this game. If you go ahead and then play it on, it will be practice, and will not count.
as-practice-yes = Go ahead
as-practice-no = Not now

## Advice, in three steps

advice-for = Advice for { $name }
advice-show-candidates = Which moves?
advice-show-best = Show the best
advice-thanks = Thanks
advice-tap-again = Tap { $square } again to play it
advice-all-equal = The moves are about equal
    .text = Play whichever you like.
advice-only-move = There is only one move
    .text = It is { $square }.
advice-where = Where to look
    .top_left = There is a good move in the top left quarter of the board.
    .top_right = There is a good move in the top right quarter of the board.
    .bottom_left = There is a good move in the bottom left quarter of the board.
    .bottom_right = There is a good move in the bottom right quarter of the board.
advice-weigh-up = Weigh up { $squares }
    .text = Which replies would each one open?
advice-stands-out = Look at { $square }
    .text = It is the one sound move. Can you see why?
advice-best = The coach would play { $square }
advice-as-good = About as good: { $squares }.
# Goes back from the moves that are played out.
advice-back = Back to the game

## The sketch: a spare board

sketch-title = Sketch: not the real game
sketch-heard = On the sketch.
sketch-safe = Try anything. Your game stays as it is.
sketch-tools = What a tap does
    .move = Try moves
    .mark = Mark
    .compare = Compare
sketch-mark = Tap a square to mark it, and again to rub the mark out.
sketch-marked = Marked: { $squares }.
sketch-unmarked = Nothing is marked.
sketch-first = Tap two moves to see them side by side.
sketch-second = Now tap a move to compare with { $square }.
sketch-step-back = Step back
sketch-switch-side = Other side moves
sketch-leave = Close sketch

## Two of the sketch’s moves, side by side

compare-title = Two moves, side by side
compare-after = The board after { $square }
compare-flips = Flips { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }.
compare-replies = { $name } has { $count ->
        [one] { $count } reply
       *[other] { $count } replies
    }: { $squares }.
compare-no-reply = { $name } has no reply.
compare-corners = Leaves a corner open: { $squares }.
compare-no-corner = Leaves no corner open.
compare-prefers = The coach prefers { $better } to { $worse }.
compare-close = The coach finds little to choose between them.

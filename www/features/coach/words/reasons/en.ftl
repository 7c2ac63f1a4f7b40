### Why one move is better than another.

## Each reason is a question that names no move. Its .merit follows a heading that names the better move.
## Its .fault is about the weaker move, $rival, and must not give the better one away.
## $other is the other player, and $square the corner, gap or reply that it is about.
## $count is a figure for the better move, and $against the same for the weaker.

reason-wins_at_once = Can you end the game right now?
    .merit = It ends the game with more discs.
    .fault = { $rival } lets the game go on.
reason-loses_at_once = Can you stay in the game?
    .merit = It stays in the game, while { $rival } loses at once.
    .fault = { $rival } loses at once.
    .reply = { $rival } loses at once: { $other } ends the game with { $square }.
reason-takes_corner = Can you take a corner?
    .merit = It takes a corner.
    .fault = { $rival } passes up a corner.
reason-keeps_corner_shut = Can you keep the corners shut?
    .merit = It opens no corner, while { $rival } lets { $other } take { $square }.
    .fault = { $rival } opens a corner: { $other } can take { $square }.
reason-x_square = Can you avoid the squares beside a corner?
    .merit = It avoids { $rival }, diagonally beside the empty corner { $square }.
    .fault = { $rival } lies diagonally beside the empty corner { $square }.
reason-forces_pass = Can you force a pass?
    .merit = It leaves { $other } no move at all.
    .fault = { $rival } still leaves { $other } a move.
reason-wins_corner = Can you work toward a corner?
    .merit = It should lead to the corner { $square } ({ $line }).
    .fault = { $rival } misses a way to a corner.
reason-saves_corner = Can you keep the corners shut?
    .merit = It guards the corner { $square }, which { $rival } is likely to lose.
    .fault = { $rival } is likely to lose the corner { $square } ({ $line }).
reason-stable_discs = Can you win some discs for good?
    .merit = It gains { $count } discs that can never flip.
    .fault = { $rival } gains no disc that is safe for good.
reason-wedge = Can you find a gap on an edge?
    .merit = It wedges in on the edge, between two of { $other }’s discs.
    .fault = { $rival } misses a gap between { $other }’s discs on an edge.
reason-allows_wedge = Can you keep your edges whole?
    .merit = It allows no wedge, while { $rival } lets { $other } in at { $square }.
    .fault = { $rival } lets { $other } wedge into the edge at { $square }.
reason-c_square = Can you avoid the squares beside a corner?
    .merit = It avoids { $rival }, alone beside the empty corner { $square }.
    .fault = { $rival } stands alone beside the empty corner { $square }.
reason-last_in_region = Can you get the last move?
    .merit = It should keep the last move in this pocket of { $count } squares.
    .fault = { $rival } is likely to give { $other } the last move in a pocket.
reason-parity = Can you find an odd pocket?
    .merit = It enters an odd pocket of { $count } squares, and { $rival } an even one.
    .fault = { $rival } enters an even pocket of { $against } squares.
reason-quiet = Can you find a quieter move?
    .merit = It is quiet: it turns only discs on the inside.
    .fault = { $rival } turns discs on the outside.
reason-spare_move = Which move can wait?
    .merit = It keeps { $rival } for later, since { $other } cannot play there.
    .fault = { $rival } could wait, since { $other } cannot play there.
reason-fewer_replies = Can you leave fewer replies?
    .merit = It leaves { $other } { $count ->
            [one] { $count } reply
           *[other] { $count } replies
        }, while { $rival } leaves { $against }.
    .fault = { $rival } leaves { $other } { $against ->
            [one] { $against } reply
           *[other] { $against } replies
        }, where { $count } would be possible.
reason-flips_fewer = Can you turn fewer discs?
    .merit = It turns only { $count }, while { $rival } turns { $against } discs.
    .fault = { $rival } turns { $against } discs, early in the game.
reason-wall = Can you find a quieter move?
    .merit = It avoids the wall of { $count } discs that { $rival } builds.
    .fault = { $rival } builds a wall of { $count } discs.
reason-fewer_safe_replies = Can you leave fewer replies?
    .merit = It leaves { $other } { $count ->
            [0] no safe move
            [one] { $count } safe move
           *[other] { $count } safe moves
        }, while { $rival } leaves { $against }.
    .fault = { $rival } leaves { $other } { $against ->
            [0] no safe move
            [one] { $against } safe move
           *[other] { $against } safe moves
        }, where { $count } would be possible.
reason-frontier = Can you find a quieter move?
    .merit = It leaves { $count } of your discs on the outside, while { $rival } leaves { $against }.
    .fault = { $rival } leaves { $against } of your discs on the outside.
reason-breaks_wall = Can you leave their wall standing?
    .merit = It leaves more of { $other }’s outer discs alone than { $rival } does.
    .fault = { $rival } breaks through { $other }’s outer discs.
reason-quiet_reply = Can you leave no easy reply?
    .merit = It leaves { $other } no safe, quiet move, while { $rival } leaves { $square }.
    .fault = { $rival } leaves { $other } a safe, quiet move at { $square }.
reason-more_moves = Can you keep your choices open?
    .merit = Whatever the reply, it keeps you { $count ->
            [0] no safe move
            [one] { $count } safe move
           *[other] { $count } safe moves
        } or more.
    .fault = After { $rival }, { $other } can leave you { $against ->
            [0] no safe move
            [one] { $against } safe move
           *[other] { $against } safe moves
        }.
reason-last_move = Can you get the last move?
    .merit = It should keep the last move of the game.
    .fault = { $rival } is likely to give { $other } the last move of the game.

## Why a reason matters, in any game

maxim-finish = The game ends as soon as nobody can move.
maxim-corner = A corner can never be flipped.
maxim-beside = A disc there is a stepping stone to the corner.
maxim-pass = A pass gives you two moves in a row.
maxim-stable = Only discs that stay yours count at the end.
maxim-wedge = A wedge cannot be flipped, and often wins a corner.
maxim-last = What the last move turns is rarely turned back.
maxim-odd = Whoever opens an odd pocket usually moves last in it.
maxim-outside = Outside discs give the other player places to play.
maxim-spare = A spare move helps when the safe ones run out.
maxim-replies = A player with few moves must soon play a bad one.
maxim-few = Many discs early on mean few moves later.
maxim-wall = You cannot play beyond your own wall.
maxim-safe = Whoever runs out of safe moves gives up a corner.
maxim-their_wall = Their own wall keeps them short of moves.
maxim-easy = Without one, they must open new moves for you.

## When the best move breaks a rule of thumb. The .hint comes before the move is known

exception-ask = Time to break a rule of thumb?
exception-leaves_corner = This is the exception: the corner { $square } can wait.
    .hint = A corner is there for the taking, but look at the other moves too.
exception-opens_corner = This is the exception: it pays to give up the corner { $square }.
    .hint = For once, a corner may be worth giving up.
exception-beside_corner = This is the exception: here it is right to play beside the empty corner { $square }.
    .hint = For once, look at the squares beside an empty corner.
exception-turns_most = This is the exception: here it is right to turn many discs.
    .hint = For once, do not be afraid of turning many discs.

### What a board of the course asks, its hint, and why the answer is right. The learner may be either color.
### $square is the right move. It flips $flips discs, leaves $replies replies and gains $stable discs for good. To the end of
### the game the learner turns $turned, and the other player $turned_back. $tempting is the wrong move, with $its_flips and so on.

learn-point-take_corner = Find the move that the other player would most like to have.
    .hint = { learn-course-corners-hint }
    .why = It is a corner, and yours for good. { $tempting } leaves it lying.
learn-point-guard_corner = They could take a corner next. Stop them.
    .hint = Which of their discs anchors the line to the corner? Flip it, or break the line.
    .why = It shuts the way to the corner, which { $tempting } leaves open.
learn-point-keep_away = Find a move that touches no empty corner.
    .hint = Which of your moves touch an empty corner? Rule those out.
    .why = It keeps away from the empty corners. { $tempting } steps right beside one.
learn-point-open_no_corner = Find a move that leaves them no corner.
    .hint = { learn-course-replies-hint }
    .why = It leaves no corner open. { $tempting } looks harmless, but opens one.
learn-point-stay_small = Find a small move that gives nothing away.
    .hint = Look at the moves that flip one or two. Which of them keeps the corners safe?
    .why = It flips { $flips }, where { $tempting } flips { $its_flips }.
learn-point-shelter = Find the move that gains the most discs for good.
    .hint = { learn-course-stable_discs-hint }
    .why = Discs gained for good: { $stable }, against { $its_stable } for { $tempting }.
learn-point-stay_inside = Find a move that flips only inside discs.
    .hint = { learn-course-quiet_moves-hint }
    .why = It flips only inside discs. { $tempting } flips on the outside.
learn-point-squeeze = Find the move that leaves them the fewest replies.
    .hint = { learn-course-mobility-hint }
    .why = Replies left: { $replies }, against { $its_replies } after { $tempting }.
learn-point-win_corner = Find the move that wins a corner, whatever they answer.
    .hint = Which of their discs touches an empty corner, or soon must? Get a disc on that line.
    .why = Whatever they answer, you can take a corner next. { $tempting } lets them off.
learn-point-wedge = Find the move on an edge that cannot be flipped back along it.
    .hint = { learn-course-edges-hint }
    .why = It is a wedge, held at both ends. { $tempting } leaves the gap to them.
learn-point-leave_no_gap = Now they are looking for a wedge. Give them none.
    .hint = After each move, would there be a gap between two of your discs on an edge?
    .why = It leaves no gap on the edge. { $tempting } leaves one to wedge into.
learn-point-offer_corner = Offer a corner that they will be sorry to take.
    .hint = Look for an edge of theirs with a gap beside the corner. Could you wedge in there?
    .why = If they take the corner, you wedge in beside it. { $tempting } is too careful.
learn-point-odd_region = Start in the region with an odd number of squares, and win.
    .hint = { learn-course-parity-hint }
    .why = It starts in the odd region, so the last move there is yours. { $tempting } starts in an even one.
learn-point-count = Count it out, and win.
    .hint = { learn-course-counting-hint }
    .why = You turned { $turned }, and they turned { $turned_back }. After { $tempting } it would be { $its_turned } and { $its_turned_back }.

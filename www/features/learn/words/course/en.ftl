### The chapters. Each opens with the learner as dark: "lure" has them play the tempting move, "instead" the better one,
### and "moral" follows. "teach" and "try-next" close it. The variables are those of points/en.ftl.
### "name", "hint" and "why" are for the puzzles on the same idea.

learn-course-corners-title = Corners
learn-course-corners-lure = { $tempting } flips { $its_flips } discs, and the corner can surely wait. Play { $tempting }.
learn-course-corners-instead = Now take the corner { $square }, though it flips fewer.
learn-course-corners-moral = A corner is worth more than a big flip.
learn-course-corners-teach = No line can enclose a corner, so a disc there is yours for good. It also makes a safe start for a whole row of discs. That is nearly always worth more than a big flip.
learn-course-corners-try-next = Before each move, glance at all four corners. Can you take one?
learn-course-corners-name = Corners
learn-course-corners-hint = Look at the four corners. Can you reach one?
learn-course-corners-why = It takes a corner, which can never be flipped.

learn-course-beside_corners-title = Squares beside a corner
learn-course-beside_corners-lure = { $tempting } is only one step from the corner. Play it, and see who gets there.
learn-course-beside_corners-instead = Now keep your distance, and play { $square }.
learn-course-beside_corners-moral = A disc beside an empty corner is their stepping stone.
learn-course-beside_corners-teach = To take a corner, a player must flip a disc that touches it. So while a corner is empty, the three squares around it are stepping stones for the other player. The diagonal one is the riskiest.
learn-course-beside_corners-try-next = Stay off B2, G2, B7 and G7 for as long as the corner next to them is empty.
learn-course-beside_corners-name = Beside a corner
learn-course-beside_corners-hint = Most of your moves touch an empty corner. Find one that does not.
learn-course-beside_corners-why = It keeps away from the empty corners.

learn-course-replies-title = Which reply would this open?
learn-course-replies-lure = { $tempting } touches no empty corner, so it looks safe. Play it.
learn-course-replies-instead = Now play { $square }, which flips other discs.
learn-course-replies-moral = What you flip can open a corner, even from far away.
learn-course-replies-teach = The discs that you flip change what the other player can do. A move far from a corner can still open the way to it. So picture the board after your move, and look at it from their chair.
learn-course-replies-try-next = When you have chosen a move, wait a breath and ask: what could they play next?
learn-course-replies-name = Opening no corner
learn-course-replies-hint = After each move, could the other player take a corner?
learn-course-replies-why = It leaves no corner open.

learn-course-grabbing-title = Why grabbing discs fails
learn-course-grabbing-lure = { $tempting } flips { $its_flips } discs at once. Who could resist? Play it.
learn-course-grabbing-instead = Now play { $square }, which flips only { $flips }.
learn-course-grabbing-moral = More discs early on can mean fewer moves later.
learn-course-grabbing-teach = It feels good to flip many discs, but only the last count matters. Early on, every disc you take is one more that the other player can flip back. Stay small, and they have fewer places to go.
learn-course-grabbing-try-next = For your first ten moves, flip just one or two discs each time. Don’t mind being behind.
learn-course-grabbing-name = Flipping few
learn-course-grabbing-hint = Count what each move flips. Less is more here.
learn-course-grabbing-why = It flips little, and keeps you small.

learn-course-first_test-title = First mixed test
learn-course-first_test-teach = In a real game nobody names the theme. Those boards were about corners, the squares beside them, and staying small.
learn-course-first_test-try-next = At each turn ask two things: can I take a corner, and could they?

learn-course-stable_discs-title = Discs that can never flip
learn-course-stable_discs-lure = { $tempting } flips { $its_flips } discs. Play it, and see how many are yours to keep.
learn-course-stable_discs-instead = Now play { $square }, and build on what is safe.
learn-course-stable_discs-moral = Only the discs that stay count at the end.
learn-course-stable_discs-teach = Most discs change sides many times. But a row that runs along the edge from your own corner can never be enclosed, and nor can the discs that it shelters. These are points in the bank.
learn-course-stable_discs-try-next = Once you have a corner, grow from it along the edge, leaving no gap.
learn-course-stable_discs-name = Safe discs
learn-course-stable_discs-hint = Build outward from discs of yours that can never flip.
learn-course-stable_discs-why = It gains discs that can never flip.

learn-course-quiet_moves-title = Quiet moves
learn-course-quiet_moves-lure = { $tempting } spreads you along the outside. Play it, and watch your own choices.
learn-course-quiet_moves-instead = Now play { $square }, which flips only inside discs.
learn-course-quiet_moves-moral = Stay inside, and you keep your choices.
learn-course-quiet_moves-teach = The other player can only play next to your discs. So discs of yours that touch an empty square give them moves. A quiet move flips only discs deep inside, with no empty square around them.
learn-course-quiet_moves-try-next = Look for a quiet move first, and let the other player have the outside.
learn-course-quiet_moves-name = Quiet moves
learn-course-quiet_moves-hint = Look for a move whose flipped discs touch no empty square.
learn-course-quiet_moves-why = It is quiet: no disc that it flips touches an empty square.

learn-course-mobility-title = Running them out of moves
learn-course-mobility-lure = { $tempting } looks as good as any. Play it, and watch Light’s choices.
learn-course-mobility-instead = Now play { $square }, and count their choices again.
learn-course-mobility-moral = With no choice left, they must play what suits you.
learn-course-mobility-teach = Whoever can move has to, even when every move is a bad one. That is how good players win corners: they leave the other player fewer and fewer choices, and wait.
learn-course-mobility-try-next = When two moves look alike, count the replies to each, and play the one that leaves fewer.
learn-course-mobility-name = Few replies
learn-course-mobility-hint = Count the replies that each move would leave.
learn-course-mobility-why = No other move leaves so few replies.

learn-course-winning_corners-title = How to win a corner
learn-course-winning_corners-lure = No corner is on offer, so why not a safe move? Play { $tempting }.
learn-course-winning_corners-instead = Now play { $square }. Light has no answer that guards the corner.
learn-course-winning_corners-moral = Corners are won one move before they are taken.
learn-course-winning_corners-teach = Good players do not leave corners lying about. You win one by making a threat that cannot be met, or by leaving them only moves that open it.
learn-course-winning_corners-try-next = When one of their discs touches an empty corner, look for a disc of yours that could stand on the same line.

learn-course-second_test-title = Second mixed test
learn-course-second_test-teach = Those boards added safe discs, quiet moves and leaving few replies. Corners come to whoever still has choices.
learn-course-second_test-try-next = When no corner is at stake, play the quietest move that you can find.

learn-course-edges-title = Edges and wedges
learn-course-edges-lure = That gap on the edge looks like a trap. Stay away, and play { $tempting }.
learn-course-edges-instead = Now step into the gap, at { $square }.
learn-course-edges-moral = A disc between two of theirs is safe, and can win a corner.
learn-course-edges-teach = An edge disc can be flipped only along its edge. Slip in between the other player’s discs there, and they cannot enclose you. That is a wedge, and it often leads to a corner.
learn-course-edges-try-next = Watch for gaps of one square on the edges. Fill theirs, and leave none of your own.
learn-course-edges-name = Wedges
learn-course-edges-hint = Look along the edges for a gap between the other player’s discs.
learn-course-edges-why = It is a wedge: held at both ends, it cannot be flipped along the edge.

learn-course-giving_corners-title = When to give a corner up
learn-course-giving_corners-lure = You have learned never to open a corner. So be careful, and play { $tempting }.
learn-course-giving_corners-instead = Now break the rule: play { $square }, and let Light have the corner.
learn-course-giving_corners-moral = Give a corner when the edge pays you back.
learn-course-giving_corners-teach = A corner is worth what grows from it. If you can wedge in beside it, nothing grows, and the edge and the next corner may be yours. With no wedge, keep it shut.
learn-course-giving_corners-try-next = Before you refuse to open a corner, look at the edge beside it. Would there be a gap for you?

learn-course-parity-title = The last move in a region
learn-course-parity-lure = Three squares are left: two together, and one alone. Start with the pair, at { $tempting }.
learn-course-parity-instead = Now start with the square that is alone, { $square }.
learn-course-parity-moral = Go first where the number is odd.
learn-course-parity-teach = Near the end, the empty squares fall into small regions. Whoever moves last in a region tends to keep what they flip there. Go first where the number of squares is odd, and you can also go last.
learn-course-parity-try-next = With ten squares left, count each region. Play in the odd ones, and leave the even ones alone.
learn-course-parity-name = The last move
learn-course-parity-hint = Count the empty squares in each region. Which number is odd?
learn-course-parity-why = It starts in the region with an odd number of squares.

learn-course-counting-title = Counting an ending
learn-course-counting-lure = Two squares are left. { $tempting } flips { $its_flips }, and { $square } only { $flips }. Play { $tempting }.
learn-course-counting-instead = You turned { $its_turned }, and lost { $its_turned_back } again. { $square } turns { $turned }, and loses { $turned_back }. Play it.
learn-course-counting-moral = Count what you flip, less what is flipped back.
learn-course-counting-teach = With a few squares left, there is no need to guess. Play each move through in your head: add what you flip, and take away what the reply flips back. The biggest flip is not always the one that wins.
learn-course-counting-try-next = With four squares left, take your time and count every way to the end.
learn-course-counting-name = Counting
learn-course-counting-hint = Follow each move to the end. What does the reply flip back?
learn-course-counting-why = No other move wins.

learn-course-last_test-title = Last mixed test
learn-course-last_test-teach = That was the whole course, from the edges to the last square. Every idea has exceptions, and games are where you meet them.
learn-course-last_test-try-next = Play the next opponent, and talk the game over afterwards.

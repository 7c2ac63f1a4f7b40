### The chapters, by the idea that each teaches. On their boards the learner is always dark.
### "name" is the idea as a puzzle’s theme. "hint" and "why" serve the puzzles too, so they name no color.

learn-course-grabbing-title = Why grabbing discs fails
learn-course-grabbing-name = Flipping few
learn-course-grabbing-teach = It feels good to flip many discs, but only the last count matters. Early on, every disc you take is one more that the other player can flip back. Stay small, and they have fewer places to go.
learn-course-grabbing-ask = Find a move that flips as little as you can.
learn-course-grabbing-hint = Count what each move flips. Less is more here.
learn-course-grabbing-why = It flips little, and keeps you small.
learn-course-grabbing-try-next = For your first ten moves, flip just one or two discs each time. Don’t mind being behind.

learn-course-corners-title = Corners
learn-course-corners-name = Corners
learn-course-corners-teach = No line can enclose a corner, so a disc there is yours for good. It also makes a safe start for a whole row of discs. That is nearly always worth more than a big flip.
learn-course-corners-ask = Find the disc that can never be flipped.
learn-course-corners-hint = Look at the four corners. Can you reach one?
learn-course-corners-why = It takes a corner, which can never be flipped.
learn-course-corners-try-next = Before each move, glance at all four corners. Can you take one?

learn-course-beside_corners-title = Squares beside a corner
learn-course-beside_corners-name = Beside a corner
learn-course-beside_corners-teach = To take a corner, a player must flip a disc that touches it. So while a corner is empty, the three squares around it are stepping stones for the other player. The diagonal one is the riskiest.
learn-course-beside_corners-ask = Find a move that touches no empty corner.
learn-course-beside_corners-hint = Most of your moves touch an empty corner. Find one that does not.
learn-course-beside_corners-why = It keeps away from the empty corners.
learn-course-beside_corners-try-next = Stay off B2, G2, B7 and G7 for as long as the corner next to them is empty.

learn-course-replies-title = Which reply would this open?
learn-course-replies-name = Opening no corner
learn-course-replies-teach = The discs that you flip change what the other player can do. A move far from a corner can still open the way to it. So picture the board after your move, and look at it from their chair.
learn-course-replies-ask = Find a move that leaves Light no corner.
learn-course-replies-hint = After each move, could the other player take a corner?
learn-course-replies-why = It leaves no corner open.
learn-course-replies-try-next = When you have chosen a move, wait a breath and ask: what could they play next?

learn-course-stable_discs-title = Discs that can never flip
learn-course-stable_discs-name = Safe discs
learn-course-stable_discs-teach = Most discs change sides many times. But a row that runs along the edge from your own corner can never be enclosed, and nor can the discs that it shelters. These are points in the bank.
learn-course-stable_discs-ask = Find the move that gains the most discs for good.
learn-course-stable_discs-hint = Build outward from discs of yours that can never flip.
learn-course-stable_discs-why = It gains discs that can never flip.
learn-course-stable_discs-try-next = Once you have a corner, grow from it along the edge, leaving no gap.

learn-course-quiet_moves-title = Quiet moves
learn-course-quiet_moves-name = Quiet moves
learn-course-quiet_moves-teach = The other player can only play next to your discs. So discs of yours that touch an empty square give them moves. A quiet move flips only discs deep inside, with no empty square around them.
learn-course-quiet_moves-ask = Find a move that flips only inside discs.
learn-course-quiet_moves-hint = Look for a move whose flipped discs touch no empty square.
learn-course-quiet_moves-why = It is quiet: no disc that it flips touches an empty square.
learn-course-quiet_moves-try-next = Look for a quiet move first, and let the other player have the outside.

learn-course-mobility-title = Running them out of moves
learn-course-mobility-name = Few replies
learn-course-mobility-teach = Whoever can move has to, even when every move is a bad one. That is how good players win corners: they leave the other player fewer and fewer choices, and wait.
learn-course-mobility-ask = Find the move that leaves Light the fewest replies.
learn-course-mobility-hint = Count the replies that each move would leave.
learn-course-mobility-why = No other move leaves so few replies.
learn-course-mobility-try-next = When two moves look alike, count the replies to each, and play the one that leaves fewer.

learn-course-edges-title = Edges and wedges
learn-course-edges-name = Wedges
learn-course-edges-teach = An edge disc can be flipped only along its edge. Slip in between the other player’s discs there, and they cannot enclose you. That is a wedge, and it often leads to a corner.
learn-course-edges-ask = Find the wedge.
learn-course-edges-hint = Look along the edges for a gap between the other player’s discs.
learn-course-edges-why = It is a wedge: held at both ends, it cannot be flipped along the edge.
learn-course-edges-try-next = Watch for gaps of one square on the edges. Fill theirs, and leave none of your own.

learn-course-parity-title = The last move in a region
learn-course-parity-name = The last move
learn-course-parity-teach = Near the end, the empty squares fall into small regions. Whoever moves last in a region tends to keep what they flip there. Go first where the number of squares is odd, and you can also go last.
learn-course-parity-ask = Start in the region with an odd number of squares, and win.
learn-course-parity-hint = Count the empty squares in each region. Which number is odd?
learn-course-parity-why = It starts in the region with an odd number of squares.
learn-course-parity-try-next = With ten squares left, count each region. Play in the odd ones, and leave the even ones alone.

learn-course-counting-title = Counting an ending
learn-course-counting-name = Counting
learn-course-counting-teach = With a few squares left, there is no need to guess. Play each move through in your head: add what you flip, and take away what the reply flips back. The biggest flip is not always the one that wins.
learn-course-counting-ask = Count it out, and win.
learn-course-counting-hint = Follow each move to the end. What does the reply flip back?
learn-course-counting-why = No other move wins.
learn-course-counting-try-next = With four squares left, take your time and count every way to the end.

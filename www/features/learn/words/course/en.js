// The chapters, by the idea that each teaches. On their boards the learner is always dark.
// `name` is the idea as a puzzle's theme; `hint` and `why` serve the puzzles too, so they name no color.
export default {
  grabbing: {
    title: "Why grabbing discs fails",
    name: "Flipping few",
    teach:
      "It feels good to flip many discs, but only the last count matters. Early on, every disc you take is one more that the other player can flip back. Stay small, and they have fewer places to go.",
    ask: "Find a move that flips as little as you can.",
    hint: "Count what each move flips. Less is more here.",
    why: "It flips little, and keeps you small.",
    tryNext: "For your first ten moves, flip just one or two discs each time. Don’t mind being behind.",
  },
  corners: {
    title: "Corners",
    name: "Corners",
    teach:
      "No line can enclose a corner, so a disc there is yours for good. It also makes a safe start for a whole row of discs. That is nearly always worth more than a big flip.",
    ask: "Find the disc that can never be flipped.",
    hint: "Look at the four corners. Can you reach one?",
    why: "It takes a corner, which can never be flipped.",
    tryNext: "Before each move, glance at all four corners. Can you take one?",
  },
  beside_corners: {
    title: "Squares beside a corner",
    name: "Beside a corner",
    teach:
      "To take a corner, a player must flip a disc that touches it. So while a corner is empty, the three squares around it are stepping stones for the other player. The diagonal one is the riskiest.",
    ask: "Find a move that touches no empty corner.",
    hint: "Most of your moves touch an empty corner. Find one that does not.",
    why: "It keeps away from the empty corners.",
    tryNext: "Stay off B2, G2, B7 and G7 for as long as the corner next to them is empty.",
  },
  replies: {
    title: "Which reply would this open?",
    name: "Opening no corner",
    teach:
      "The discs that you flip change what the other player can do. A move far from a corner can still open the way to it. So picture the board after your move, and look at it from their chair.",
    ask: "Find a move that leaves Light no corner.",
    hint: "After each move, could the other player take a corner?",
    why: "It leaves no corner open.",
    tryNext: "When you have chosen a move, wait a breath and ask: what could they play next?",
  },
  stable_discs: {
    title: "Discs that can never flip",
    name: "Safe discs",
    teach:
      "Most discs change sides many times. But a row that runs along the edge from your own corner can never be enclosed, and nor can the discs that it shelters. These are points in the bank.",
    ask: "Find the move that gains the most discs for good.",
    hint: "Build outward from discs of yours that can never flip.",
    why: "It gains discs that can never flip.",
    tryNext: "Once you have a corner, grow from it along the edge, leaving no gap.",
  },
  quiet_moves: {
    title: "Quiet moves",
    name: "Quiet moves",
    teach:
      "The other player can only play next to your discs. So discs of yours that touch an empty square give them moves. A quiet move flips only discs deep inside, with no empty square around them.",
    ask: "Find a move that flips only inside discs.",
    hint: "Look for a move whose flipped discs touch no empty square.",
    why: "It is quiet: no disc that it flips touches an empty square.",
    tryNext: "Look for a quiet move first, and let the other player have the outside.",
  },
  mobility: {
    title: "Running them out of moves",
    name: "Few replies",
    teach:
      "Whoever can move has to, even when every move is a bad one. That is how good players win corners: they leave the other player fewer and fewer choices, and wait.",
    ask: "Find the move that leaves Light the fewest replies.",
    hint: "Count the replies that each move would leave.",
    why: "No other move leaves so few replies.",
    tryNext: "When two moves look alike, count the replies to each, and play the one that leaves fewer.",
  },
  edges: {
    title: "Edges and wedges",
    name: "Wedges",
    teach:
      "An edge disc can be flipped only along its edge. Slip in between the other player’s discs there, and they cannot enclose you. That is a wedge, and it often leads to a corner.",
    ask: "Find the wedge.",
    hint: "Look along the edges for a gap between the other player’s discs.",
    why: "It is a wedge: held at both ends, it cannot be flipped along the edge.",
    tryNext: "Watch for gaps of one square on the edges. Fill theirs, and leave none of your own.",
  },
  parity: {
    title: "The last move in a region",
    name: "The last move",
    teach:
      "Near the end, the empty squares fall into small regions. Whoever moves last in a region tends to keep what they flip there. Go first where the number of squares is odd, and you can also go last.",
    ask: "Start in the region with an odd number of squares, and win.",
    hint: "Count the empty squares in each region. Which number is odd?",
    why: "It starts in the region with an odd number of squares.",
    tryNext: "With ten squares left, count each region. Play in the odd ones, and leave the even ones alone.",
  },
  counting: {
    title: "Counting an ending",
    name: "Counting",
    teach:
      "With a few squares left, there is no need to guess. Play each move through in your head: add what you flip, and take away what the reply flips back. The biggest flip is not always the one that wins.",
    ask: "Count it out, and win.",
    hint: "Follow each move to the end. What does the reply flip back?",
    why: "No other move wins.",
    tryNext: "With four squares left, take your time and count every way to the end.",
  },
};

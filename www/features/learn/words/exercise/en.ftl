learn-today = Today’s puzzle
learn-puzzle = Puzzle
learn-grade = Grade { $grade } of 5
learn-own-games = From your own games
learn-place = Board { $board } of { $boards }

## What to do. $player is a color.

learn-goal-win = { $player } to play and win
learn-goal-best = { $player } to play the best move

##

learn-you-are = You are { $player }.

learn-ask-win = Just one move wins. Find it, and play to the end.
learn-ask-best = One move is clearly the best. Can you find it?

##

learn-played-then = In your game you played { $square } here. Can you find a better move?
learn-answers = Good. { $other } answers { $squares }.
learn-passes = Good. { $other } has no move, and passes.
learn-go-on = Now find the next move.
learn-only-move = Play the only move you have.
learn-flips-this = The move flips the framed disc on { $square }.
learn-answer-is = The move is { $square }. Play it, and see what it does.

## What a wrong try would allow. $tried, $reply and $corner are squares, $discs a list of them, and $other a color.

learn-setback-answered = After { $tried }, { $other } answers { $reply }.
learn-setback-not-this = { $tried } is not the way.
learn-setback-loses = Even with your best play, you would lose { $own } to { $theirs }.
learn-setback-draws = Your best play would only draw, { $count } to { $count }.
learn-setback-loses_at_once = After { $tried }, { $other } plays { $reply } and wins at once.
learn-setback-opens_corner = { $tried } lets { $other } take the corner { $corner }.
learn-setback-allows_wedge = { $tried } lets { $other } wedge in at { $reply }, between your discs.
learn-setback-beside_corner = { $tried } touches the empty corner { $corner }. { $other } could use it as a stepping stone.
learn-setback-grabs = { $tried } flips { $flipped } discs, more than it needs to.
learn-setback-loud = { $tried } flips { $discs } on the outside, where { $other } can play next to you.
learn-setback-more_replies =
    { $tried } leaves { $other } { $replies ->
        [one] { $replies } reply
       *[other] { $replies } replies
    }. Another move leaves { $fewer ->
        [0] none
       *[other] { $fewer }
    }.
learn-setback-misses_corner = { $tried } leaves a corner untaken, and it may not wait for you.
learn-setback-misses_wedge = { $tried } leaves a gap on the edge unused, and it may not stay open.
learn-setback-fewer_stable = { $tried } leaves { $discs } unsheltered. Another move gains more for good.
learn-setback-weaker = Looking further ahead, { $tried } turns out clearly worse than another move.
learn-setback-replies =
    { $replies ->
        [one] { $other } would have { $replies } reply.
       *[other] { $other } would have { $replies } replies.
    }

##

learn-found = Yes, { $square }.
learn-won = Well played: you win, { $own } to { $theirs }.
learn-key = The key was { $square }.
learn-also-good = Just as good: { $squares }.
learn-better-than = That is better than { $square }.

## Buttons beside the board. Five share a phone’s width, so each word should be short.

learn-button-why = See why
learn-opening-better = A better move
learn-opening-start = Now you try
learn-opening-this-one = This time, play { $square }.
# A mixed test does not name its theme.
learn-test-best = Find a sound move.
learn-test-win = Find the way to win, and play to the end.
learn-button-hint = Hint
learn-button-answer = Answer
learn-button-retry = Try again
learn-button-next = Next
learn-button-skip = Skip
learn-button-another = Another
learn-button-leave = Leave

## $name is what an address or an embedding page asked for.

learn-not-found-unknown_id = There is no puzzle called “{ $name }”. Here is today’s instead.
learn-not-found-bad_day = “{ $name }” is not a date. Write one like 2027-01-05. Here is today’s puzzle instead.

## The daily puzzle

learn-solved = Solved
learn-solved-before = You can play it again.
learn-tomorrow = There is another tomorrow.
learn-button-share = Share

## A result to send to someone. It must not give the puzzle away.

learn-result-title = Share your result
learn-result-hint = It gives nothing away.
learn-result-label = Your result
# $day is a date.
learn-result-unaided = I solved the Reversi puzzle of { $day } at the first try.
learn-result-aided = I solved the Reversi puzzle of { $day }.
learn-result-copy = Copy
learn-result-copied = Copied.
learn-result-not-copied = It is selected, for you to copy.

##

learn-not-saved = This browser could not save your progress.

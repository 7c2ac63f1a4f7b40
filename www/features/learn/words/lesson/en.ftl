### The lesson is for someone who cannot read yet. Each step has one short sentence, which may be spoken aloud.

learn-lesson-place = Step { $step } of { $steps }

learn-lesson-enclose = Trap a light disc between two dark ones.
learn-lesson-slant = A line can slant, too.
learn-lesson-two_lines = One disc can close two lines at once.
learn-lesson-open_end = A line needs a dark disc at each end.
learn-lesson-pass = When light cannot move, you go again.
learn-lesson-count = Play the last move, then tap the taller pile.
learn-lesson-shorter-pile = The other pile is taller.
learn-lesson-full_board = On the big board, dark plays D3 and light plays C3.

## Only heard, by a screen reader

learn-lesson-hand = The hand points at { $square }.
learn-lesson-piles = Dark’s pile stands on columns A to C, and light’s on D to F.
learn-lesson-done = Well done.

## Buttons. Five share a phone’s width, so each word should be short.

# Speaks the sentences aloud, and stops that.
learn-lesson-button-listen = Listen
learn-lesson-button-quiet = Quiet
learn-lesson-button-back = Back
learn-lesson-button-big-board = Big board
# These two start a game on the small board.
learn-lesson-button-neighbor = Play a neighbor
learn-lesson-button-computer = Play the computer
learn-lesson-button-play-on = Play on from here
learn-lesson-button-reset = Reset and play

## The Learn sheet

learn-home-title = Learn
learn-home-learning-as = Learning: { $name }
learn-home-who-learns = Who is learning?
learn-home-guest = Guest
learn-home-more-puzzles = More puzzles
learn-home-solved = { $count } solved so far
learn-home-any-theme = Any theme
learn-home-any-theme-hint = They grow harder as you solve them
learn-home-one-theme = Or one theme
learn-home-moments-due =
    { $count ->
        [one] { $count } moment to try again
       *[other] { $count } moments to try again
    }
learn-home-own-moves = Your own moves · { $count }
learn-next = Next for you
learn-next-begin = Begin
learn-next-go-on = Go on
learn-next-watch = Watch it happen
learn-next-habit = The coach saw this in your last game.
learn-next-grabbed = You took the most discs on { $times } of { $chances } early turns.
# Under an opponent’s name.
learn-next-opponent = Your next opponent
learn-home-course = The course
learn-home-how-to-play = How to play
learn-home-how-to-play-hint = The rules, in two minutes
learn-home-done = Done
learn-home-part-way = { $done } of { $boards }
learn-home-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }

## After a chapter

learn-chapter-try-next = In your next game
learn-chapter-puzzles = Puzzles on this
learn-chapter-play = Play a game
learn-chapter-next = Next chapter

## Rules and history

learn-about-title = Rules and history
learn-about-keys = Keys
learn-about-rules = How to play
learn-about-rules-1 = Place a disc so that a straight line of the other player’s discs lies between it and one of yours. Lines run across, up and down, or diagonally.
learn-about-rules-2 = Every move must flip at least one disc. All the lines that it encloses are flipped. You pass only when you have no move.
learn-about-rules-3 = The game ends when neither of you can move. Whoever shows more discs wins.
learn-about-classic = The classic rules
learn-about-classic-1 = In an older way of playing, the board starts empty. Light begins, and the first four discs fill the center without flipping anything. Each player owns 32 discs.
learn-about-classic-2 = Descriptions differ, even on whether a player with no move passes or ends the game. So each difference is a house rule here, and none of them is claimed as the original.
learn-about-history = Where it comes from
learn-about-history-1 = Reversi appeared in England in about 1883. Lewis Waterman and John W. Mollett each said that the idea was his, and it may be older than both.
learn-about-history-2 = The game was a late Victorian favorite, and Ravensburger was making it in Germany by 1893. The modern rules, with a fixed start, spread from Japan around 1970 under the name Othello.

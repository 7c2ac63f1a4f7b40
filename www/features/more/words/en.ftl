# A round button that mutes the game, for a screen reader.
more-sound = Sound

## The menu. Each entry has a title, and a hint of one line.

more-this-game = This game
    .hint = Agreement, help, stop or put aside
more-share = Share
    .hint = A link, a picture or a file
more-games = Our games
    .hint = The shelf, import and backup
more-learn = Learn
    .hint = Lessons, puzzles and the rules
more-club = Club hour
    .hint = Pairings and results
more-paper = Paper
    .hint = Kit, invitation, copy a board
# Keep the English word "language" in the hint, so that it can be found from any language.
more-settings = Settings
    .hint = Display, sound, language, offline

## Under "This game"

more-agreement = Our agreement
    .hint = Names, help and the rules
more-advice = Advice
    .hint = A nudge from the coach
more-practice = Practice with the coach
    .hint = Try again after a costly move
more-review = Talk it over
    .hint = Go back over the moves
more-put-aside = Put aside
    .hint = It waits on the shelf for next time
more-stop = Stop, with no winner
    .hint = It counts in no tally

## Resigning

more-resign = Resign
    .hint = The other player wins
more-resign-means = The game ends here, and counts as a win for the other player.
# A button.
more-resign-who = { $name } resigns
more-resign-keep-playing = Keep playing

## After a game was stopped

more-play-on = Play on
    .hint = From where you stopped

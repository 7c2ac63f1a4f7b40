## A game in a list: on the shelf, or in a file that is being imported

games-search = Find a name or a note
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-no-match = No game matches.
games-more = Show more
game-won = { $name } won
game-draw = A draw
game-stopped = Stopped, with no winner
# $name is whoever moves next.
game-unfinished =
    { $moves ->
        [one] { $moves } move played, { $name } to move
       *[other] { $moves } moves played, { $name } to move
    }
game-rules-neighborhood = Neighborhood rules
game-rules-classic = Classic rules
game-rules-own = Our own rules
# $dark and $light are names.
game-players = { $dark } and { $light }
game-resigned = { $name } resigned
game-play-on = Play on
game-replay = Replay
games-unreadable =
    { $count ->
        [one] { $count } game could not be read: damaged, or from a newer version.
       *[other] { $count } games could not be read: damaged, or from a newer version.
    }
# What became of the games in a file or a backup.
games-added =
    { $count ->
        [one] { $count } game added to the shelf.
       *[other] { $count } games added to the shelf.
    }
games-updated =
    { $count ->
        [one] { $count } game brought up to date.
       *[other] { $count } games brought up to date.
    }
games-known =
    { $count ->
        [one] { $count } game already on the shelf.
       *[other] { $count } games already on the shelf.
    }
games-none-in-it = There were no games in it.
game-small-board = Small board

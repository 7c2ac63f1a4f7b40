public-title = Public table

## For guests

public-rest = Sit down and play. Tap a dot.
public-board = Board
public-full-board = Full board
public-two-people = Two people
public-ends-game = This ends the game on the board.
public-this-game = This game
public-settings = Settings
    .hint = Language, colors and sound, for this visit
public-finish = Finish
    .hint = Clear the table for the next people
public-closed = This table is for everyone, so it opens no files, links or saved games.
public-back = Back to the game
public-still-there = Is anyone there?
    .text = In a minute the table clears itself for the next people.
    .yes = I’m still here

## For staff

public-what = Guests can play, learn and solve puzzles. They cannot see or change the names, games, club or settings on this device.
public-welcome = A line under the board
    .example = The club meets here on Tuesdays at 7.
public-new-code = Staff code, four digits or more
public-code-again = The code again
public-guards-game = This guards the game, not the browser. On an iPad, turn on Guided Access as well.
public-codes-differ = The two codes differ.
public-not-a-code = A code is four digits or more, with no letters.
public-turn-on = Make it public
public-staff = Staff
public-code = Staff code
public-turn-off = End the public table
public-wrong-code = That is not the code.
public-pause =
    .seconds = Try again in { $count } s.
    .minutes = Try again in { $count } min.
public-forgotten = Forgot the code?
    .text = Stay here with this open, and touch the screen every minute or so. When the time is up, the public table ends, and nothing is lost.
public-minutes-left = Minutes left: { $count }

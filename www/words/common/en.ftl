### The first screen. Every feature may use these too. A square is always given as "D3".

## When something goes wrong

no-wasm = This game needs WebAssembly, which is switched off in this browser. On an iPad or iPhone, Lockdown Mode does that.
wasm-blocked = This site’s security policy blocks WebAssembly. Its owner can allow it with 'wasm-unsafe-eval'.
retry = Try again
problem = That did not work. If trying again fails, reload the page.
problem-download = That part could not be downloaded. Check the connection. If trying again fails, reload the page.
problem-full = The storage is full, so that was not saved. Delete some games, or free space on this device.
problem-lost = What this device keeps cannot be reached just now. Try again, or reload the page.
engine-failed = The computer’s thinking could not be loaded. Check the connection. Your game is safe.
engine-slow = The computer’s thinking is still downloading: { $kilobytes } kB so far.
close-note = Close this note

## The players and the board

# What stands between two sentences: a space, or nothing.
between-sentences = { " " }

# The colors are also the names of players who have given none.
player-dark = Dark
player-light = Light

computer = Computer

## The computer’s opponents, weakest first. Each stands in sentences as a name does, so it must read as one.

level-1 = Newcomer
level-2 = Beginner
level-3 = Easygoing
level-4 = Good neighbor
level-5 = Regular
level-6 = Old hand
level-7 = Club player
level-72 = Club captain
level-74 = Contender
level-76 = Expert
level-78 = Master
level-8 = Champion

## For a screen reader. A square is read as "D3, empty, flips 1".

board = Reversi board
# The letters S, L and M are keys, and stay as they are.
keys = Arrow keys move and Enter plays, or type a move such as D3. S reads the score, L the last move, M the legal moves.

cell-empty = empty
cell-dark = dark
cell-light = light
# A center square, while the center is being filled.
cell-playable = playable
cell-marked = marked
# One of the moves that are being compared.
cell-candidate = candidate
cell-flips = flips { $count }

## Under a name, on a seat. There is room for two or three words.

your-turn = Your turn
# The game no longer counts, because the coach helped.
helped = Helped
# Of the player on another device, in a live game.
presence-here = Here
presence-away = Not here
presence-down = No connection
to-move = To move
# Discs that this player has yet to place.
discs-left = { $count } left
# How often this player has asked the coach.
advice-asked = Advice: { $count }

## What is said after a move. $name is a person, an opponent, or a color.

turn = { $name }’s turn.
turn-again = { $name }’s turn again.
passes = { $name } has no move that flips a disc, and passes.
passes-out-of-discs = { $name } is out of discs, and passes.
tap-a-dot = Tap a dot to place a disc.
fill-center = Fill the four center squares first.
played = { $name } played { $square }.
# $flipped is a list of squares.
played-flipping = { $name } played { $square }, flipping { $flipped }.
# $dark and $light are names.
count = { $dark } { $darkCount }, { $light } { $lightCount }.
no-move-yet = No move has been played yet.
legal-moves = Legal moves: { $squares }.
no-legal-moves = There are no legal moves.

## The end of a game

wins = { $name } wins, { $most } to { $fewest }.
winner = { $name } wins.
draw = It’s a draw, { $count } to { $count }.
unfinished = Stopped here. This is an unfinished practice game.

early-end-wiped_out = { $name } has no disc on the board, so neither player can move.
early-end-out_of_discs = { $name } is out of discs, and no move is left for the empty squares.
early-end-stuck = { $name } has no move, which ends the game under these rules.
early-end-resigned = { $name } resigned.
early-end-neither_can_move = Neither player can move, so some squares stay empty.

## Why a tap did nothing, or what came of it

notice-occupied = { $square } is already taken.
notice-no_flip = { $square } flips nothing. A move must enclose a line of the other player’s discs.
notice-outside_center = { $square } is outside the center.
notice-game_over = The game is over.
notice-computer_to_move = One moment.
notice-not_enclosed = { $square } stays as it is.
notice-took_back = { $square } was taken back.
notice-nothing_to_take_back = There is no move to take back.
notice-no_takebacks = You agreed to play without takebacks.
notice-takeback_declined = The move stays.
notice-no_advice = You agreed on no advice for this player.
notice-no_review = You agreed to limit advice, so the coach waits until this game is over.
notice-now_practice = The coach has seen this game, so it goes on as practice.
notice-put_aside = The earlier game is on the shelf.
notice-put_aside_unsaved = The earlier game could not be saved. It is lost if this page closes.
notice-deleted = That game was deleted from the shelf.
notice-gone = That game is gone.
notice-store_failed = Your games cannot be reached just now. Try again, or reload the page.
notice-side_has_no_move = The other side has no move here.
notice-lesson_wants = That is a legal move too, but this step is about { $square }.
notice-look_only = This board is only to look at.
notice-changed_elsewhere = This game has moved on in another tab.
notice-link_continues = The link continues your game.
notice-link_diverges = The link differs from your game, so it opened as a separate one.

## The buttons beside the board. Five share a phone’s width, so each word should be short.

button-take-back = Take back
# A spare board to try moves on.
button-sketch = Sketch
button-advice = Advice
button-new-game = New game
button-more = More
# Go over the game with the coach.
button-talk = Talk it over
button-learn = Learn
button-puzzle = Puzzle

## A person’s picture, which is also what they are called until they have a name

picture-star = Star
picture-heart = Heart
picture-sun = Sun
picture-moon = Moon
picture-flower = Flower
picture-leaf = Leaf
picture-cat = Cat
picture-dog = Dog
picture-bird = Bird
picture-fish = Fish
picture-anchor = Anchor
picture-music = Music
picture-cup = Cup

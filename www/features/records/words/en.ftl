## The sheet that reads pasted text and files

import-title = Import games
import-paste = Paste or type the moves
import-example = f5 d6 c3 …
import-read = Read the moves
import-pick = Choose files
import-formats = Move lists, links, spreadsheets (CSV), files from other Reversi programs, and backups.
import-reading = Reading…
import-file-failed = The file { $name } could not be opened.
import-found =
    { $count ->
        [0] No game could be read.
        [one] { $count } game read.
       *[other] { $count } games read.
    }
import-problems =
    { $count ->
        [one] There is { $count } problem.
       *[other] There are { $count } problems.
    }
import-export = Export
import-without-names = A WTHOR file holds no names. To see them, now choose its name files, WTHOR.JOU and WTHOR.TRN.
import-open-partial = Open up to that move
import-keep = Keep on the shelf
import-kept = On the shelf
import-keep-all = Keep all { $count } on the shelf
import-too-many-to-keep = Up to { $most } games can be kept at once. Search by name or event to choose fewer.
import-keeping = Putting them on the shelf…
import-correct = Correct the names or the note
import-change-move = Change a move
import-mend = Mend it on the board
import-mended = The game is whole again, and is now in the list.

## Where a problem is. $place is one of the first two.

import-place-game = Game { $game }
import-place-move = Game { $game }, move { $move }
import-place-line = { $place } (line { $line })

## The fields for what is known about a game

info-dark = Who played dark
info-light = Who played light
info-date = Day
info-event = Event
info-note = Note

## What is wrong with a record. $square is one such as D3, and $player a color.

cause-not_a_square = “{ $text }” is not a square.
cause-occupied = { $square } is already taken.
cause-no_flip = { $square } flips nothing.
cause-outside_center = { $square } must wait until the four center squares are filled.
cause-after_the_end = { $square } comes after the end of the game.
cause-wrong_player = The record gives { $square } to the wrong player. It is { $player }’s turn.
cause-needless_pass = The record has a pass, but { $player } can move.
cause-edited_board = The record changes the board by hand in the middle of the game.
cause-breaks_off = The record breaks off here.
cause-no_moves = This entry has no moves.
cause-wrong_result = The recorded result is { $recorded }, but the board shows dark { $dark }, light { $light }. The list goes by the board.
cause-position-board = A board needs 64 or 36 squares: X for dark, O for light and - for empty.
cause-position-turn = Say who is to move: X or O after the board.
cause-position-empty_center = The four center squares must be filled.
cause-position-placed = The discs that each player placed do not add up to those on the board.
cause-position-too_many_placed = A player has placed more than their half of the discs.
cause-unknown_rules = The rules “{ $text }” are not known.
cause-board_size = The board is { $size }×{ $size }. Only 8×8 and 6×6 can be played here.
cause-anti_reversi = This is anti-Reversi, where the fewest discs win. It cannot be played here.
cause-chess = This is chess, not Reversi.
cause-other_game = This is another game ({ $name }), not Reversi.
cause-other_file = This kind of file ({ $name }) cannot be read. Unpack it, or save its games as text or CSV.
cause-only_names = This is a WTHOR name file. Choose it together with a .wtb file of games.
cause-bad_names = The .{ $extension } file cannot be read, so its names are left out.
cause-wrong_count =
    { $promised ->
        [one] The file should hold { $promised } game, but it holds { $found }.
       *[other] The file should hold { $promised } games, but it holds { $found }.
    }
cause-bad_json = The file is damaged at line { $line }, column { $column }.
cause-no_games = There are no moves in it. Moves look like this: f5 d6 c3.
cause-too_large = It is larger than { $limit } MB. Split it into smaller files.
cause-too_many_games = It holds more than { $limit } games. Split it into smaller files.
cause-too_deep = The record is nested more than { $limit } levels deep.
cause-too_long = The line has more than { $limit } words.
cause-not_text = This is not text that can be read. If it holds games, save it as UTF-8.
cause-long_note = A note holds { $limit } kB, so this one ends before “{ $text }”.

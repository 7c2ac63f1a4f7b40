## The shelf, and one game on it

# The final count, winner first.
shelf-score = { $most } to { $fewest }
shelf-waiting-for = Waiting for { $name }
# A move that the other home has not been sent.
shelf-to-send = Not sent yet
# A game that was played again from some move, and counts in no tally.
shelf-second-try = Second try
shelf-today = Today
shelf-yesterday = Yesterday
shelf-imported = Imported
# Headings on the shelf. This one is for games between two homes.
shelf-waiting = Waiting for you
shelf-unfinished = Unfinished
shelf-people = People
shelf-game = A game
shelf-own-games = Games
shelf-none-yet = { $name } has not played here yet.
shelf-take-out = Put it on the board
    .hint = To add names, share it or play a rematch
shelf-bring-back = Bring it back
shelf-brought-back = The game is back on the shelf.
shelf-title = Our games
shelf-empty = The shelf is empty. Every game that you play is kept here.
shelf-on-the-board = On the board now
shelf-export = Export
shelf-delete = Delete
    .hint = It can be brought back for 30 days.
shelf-deleted = This game was deleted.
shelf-undo = Undo
shelf-back-up = Save a backup
shelf-restore = Restore a backup
shelf-suggestion-backup = A browser may clear your games after a week away. A backup file keeps them safe.
shelf-suggestion-home_screen = To keep your games, tap Share, then “Add to Home Screen”, and restore your backup there.
shelf-restoring = Restoring the backup…
shelf-club-restored = Its Club hour evenings are here too.
shelf-import = Import games
shelf-done = Done
shelf-gone = That game is gone. It was removed for good.
shelf-other-line = It also went another way
    .hint =
        { $moves ->
            [one] One move, in another tab or on another device
           *[other] { $moves } moves, in another tab or on another device
        }
shelf-restore-text = Restore from copied text
shelf-paste = Paste the backup here
shelf-restore-it = Restore it
shelf-joined = Both devices had a { $name }, and they now count as one person.
# A button, which undoes the joining.
shelf-separate = There are two people called { $name }
shelf-separated = The two called { $name } are kept apart. Rename one under People.
shelf-reload = Reload

## Deleted games

shelf-bin-title = Deleted games
shelf-bin-how-long = A deleted game can be brought back for 30 days.
shelf-bin-none = No game has been deleted lately.
shelf-bin-empty = Empty now
shelf-bin-for-good = This removes them all for good, and frees their room.
shelf-bin-confirm = Remove them for good
shelf-bin-keep = Keep them

## When the browser is not keeping things

shelf-trouble-full = This browser’s storage is full, so new games may not be kept. Save a backup, then delete old games and empty “Deleted games”, or free some space on the device.
shelf-trouble-blocked = This browser is not saving the game, as its storage is switched off. You can play on, but keep the page open or save a backup.
shelf-trouble-no_database = This browser’s database is switched off. Games are kept in a small spare store, which can lose the latest moves if the browser crashes.
shelf-trouble-lost = The saved games cannot be reached just now. Reload the page to try again.
shelf-trouble-erased = This browser has erased what the game had saved. The game on the board is saved again. A backup can bring back the rest.

## Why nothing was restored

shelf-not-restored-too_large = That file is over 256 MB, which is too large for a backup.
shelf-not-restored-not_a_backup = That file is not a backup of the shelf. If it holds games, use “Import games”.
shelf-not-restored-damaged = That backup is damaged, so nothing was changed.
shelf-not-restored-newer = That backup is from a newer version. Reload the page and try again.
shelf-not-restored-unread = That file could not be opened. Try choosing it again.

## A game’s note

shelf-note = Note
shelf-note-add = Add a note
shelf-note-edit = Edit the note
shelf-note-label = What to remember about this game
shelf-note-save = Save

## Saving a backup

shelf-backup = Backup
shelf-backup-holds = A backup holds this device’s games, people, progress and club.
shelf-backup-cancelled = No backup was made.
# $file is the name of the file.
shelf-backup-offered = Look among your downloads. Is { $file } there?
shelf-backup-missing = Then there is no backup yet. Try again, or copy it as text.
shelf-backup-copied = Copied. Paste it into a note or a mail to yourself. Is it there?
shelf-backup-not-copied = Copy the selected text yourself, and paste it into a note or a mail. Is it there?
shelf-backup-done = The backup is saved.
# Answers to the questions above.
shelf-backup-yes = Yes, it is there
shelf-backup-no = No, it is not
shelf-backup-text = The backup as text
shelf-backup-copy = Copy the text

### Club hour: one tablet runs a room of paper boards. The reader is the volunteer who organizes the evening.

club-title = Club hour
# A round button that lists everyone, for a screen reader.
club-people = People
# In place of someone who was forgotten.
club-guest = Guest

## The first tab, where people are ticked in.

club-came = Who came
club-find = Find a name
club-someone-new = Someone new
club-nobody-yet = Add the people who have come. This device remembers them for next time.
club-tap-names = Tap each name as people arrive, and again if they leave early.
club-here = { $count ->
        [one] { $count } person is here.
       *[other] { $count } people are here.
    }
club-to-round = Go to round { $round }

## A pasted list of names, shown as a table.

club-names = A list of names
club-list-label = Type or paste the names
club-list-how = One on each line, or cells copied from a spreadsheet. Nobody is added twice.
club-list-file = Open a file
club-list-tap = Tap a tick to leave something out, or to bring it in.
# This and the next two are for a screen reader.
club-list-column = Column { $number }
club-list-row = Row { $number }
club-list-left-out = (left out)
club-list-as-read = The names, as they were read
club-list-join = The cells of a row are
club-list-apart = Different people
club-list-joined = One name
club-list-turned = One name, with the last cell first
club-list-are-here = They are all here today
club-list-add = Add them
club-list-found = { $count ->
        [0] There are no names in it yet.
        [one] { $count } name.
       *[other] { $count } names.
    }
club-list-repeated = Listed twice, and taken once: { $names }. For two people, add an initial.
club-list-too-long = Left out, as a name has at most 60 letters: { $names }
club-list-too-many = That is more than { $most } names. Leave some out, or add them in smaller lists.
club-list-too_large = That is too large for a list of names: the limit is 1 MB.
club-list-too_many_cells = That is more than 40,000 cells. Copy only the columns with the names.
club-list-not-text = That file is not plain text. Save the spreadsheet as CSV, or copy its cells and paste them here.

## The second tab: the present round.

club-round = Round { $round }
# A button. To pair is to decide who plays whom.
club-pair-round = Pair round { $round }
club-tick-first = Nobody is ticked in yet. Start with “Who came”.
club-bye = { $name } sits out this round.
club-bye-is-a-win = { $name } has no opponent, which counts as a win in the tournament.
club-waiting = Waiting for a table: { $names }.
club-seat-waiting = Seat the { $count } who are waiting
club-undo-round = Undo this round
club-earlier-rounds = Earlier rounds
# After a tournament's last result.
club-play-on = Go on with friendly games
# These two stand above the button that pairs a tournament's next round.
club-away-round_robin = { $count ->
        [one] { $names } is not ticked in, and would forfeit the next round.
       *[other] { $names } are not ticked in, and would forfeit the next round.
    }
club-away-swiss = { $count ->
        [one] { $names } is not ticked in, and would miss the next round.
       *[other] { $names } are not ticked in, and would miss the next round.
    }
club-add = Add a table
    .how = Choose two or more who are free.
    .confirm = Seat them
club-swap = Swap seats
    .how = Choose two people. Two at one table swap colors.
    .confirm = Swap them
# These two stand under a name.
club-no-table = No table
club-has-finished = Finished
club-rules = Boards and rules
    .hint = For every table that has not begun, on paper or on the tablet. A single table can take the other board.
club-board = Board
club-size-8 = Full board
club-size-6 = Small board

## One table of a round.

club-table = Table { $table }
# For a screen reader.
club-table-pair = Table { $table }: { $dark } has dark, and { $light } has light.
club-enter = Enter result
club-on-tablet = On the tablet
club-won = { $name } won
club-won-by = { $name } won, { $most } to { $fewest }
club-draw = Draw
club-unfinished = Unfinished
# A forfeit is a game that someone was not there to play.
club-won-by-forfeit = { $name } won by forfeit
club-both-forfeit = Neither was here
club-give-win = Give { $name } the win
club-both-left = Note that both have left
club-make-up = They can make the game up later. Its result then takes the forfeit’s place.
club-disputed = It has different results.
club-which-result = This table was given different results on two devices. Which is right?
club-counts = Or type the counts. One is enough if the board is full.
club-discs-of = Discs for { $name }
club-save-counts = Save counts
club-has-left = { $name } has left.
club-on-small-board = On the small board.
club-rematch = They have met already.
club-again-dark = { $name } has dark for the third time running.
club-again-light = { $name } has light for the third time running.
club-friendly = Not part of the tournament.
club-head-start-offered = { $count ->
        [one] On offer: { $count } corner for { $name }.
       *[other] On offer: { $count } corners for { $name }.
    }
club-head-start = { $count ->
        [one] { $name } starts with { $count } corner.
       *[other] { $name } starts with { $count } corners.
    }
club-give-corners = { $count ->
        [one] Give { $name } a head start of { $count } corner
       *[other] Give { $name } a head start of { $count } corners
    }
    .hint = If both would like it: a disc on { $squares } before the first move.
club-play = Play on the tablet
    .hint = Its result is filed by itself.
club-tap-in = Tap in its moves
    .hint = From a score sheet. The game goes on the shelf, and gives the result.
club-open-game = Open its game
club-shelves-game = The game that is on the board now will wait on the shelf.
club-clear = Clear the result
    .hint = Its game stays on the shelf, as one of their own.
club-remove = Remove this table
    .hint = For a game that was never played.

## A whole evening.

club-evening-summary = { $people ->
        [one] { $people } person
       *[other] { $people } people
    }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
club-results-missing = { $count ->
        [one] { $count } result is missing.
       *[other] { $count } results are missing.
    }
club-results-disputed = { $count ->
        [one] { $count } table has different results.
       *[other] { $count } tables have different results.
    }
club-correct = Tap a table to enter or correct its result.
club-no-rounds = No round was paired on this day.
club-finish = Finish the evening
club-check-results = Look over the results
club-why-backup = The club is only on this device, and a browser may clear it after a week away. A backup keeps it safe.
club-save-backup = Save a backup

## The third tab: the season.

club-season = The season
club-season-numbered = Season { $season }
club-season-empty = Everyone who is ticked in will be listed here.
club-season-share = Score is the share of games won, with a draw as half, and one win and one loss added for everyone. A missed week does not lower it.
club-season-evenings = Evenings and tournaments
club-seasons = Seasons
    .hint = Name or rank this one, start another, or look back
club-season-name = This season’s name
club-season-ranks = Rank the table
    .hint = Otherwise it goes by name, with no places.
club-season-begin = Start a new season
    .hint = Its table starts empty. This one is kept.
club-season-undo = Undo this season
    .hint = It has no results yet. The one before goes on.
club-season-others = Other seasons
club-season-present = The present one
club-notice = Notice board
    .hint = A page for the club’s site, or a link to send
club-invite = Invite a group
    .hint = A poster with a QR code
club-csv = Results as CSV
club-file-saved = The file is called { $file }. Look for it among your downloads.
club-file-not-saved = No file was saved.
# The headings of the spreadsheet.
club-csv-column =
    .day = Day
    .round = Round
    .table = Table
    .dark = Dark
    .light = Light
    .result = Result
    .winner = Winner
    .dark-discs = Dark discs
    .light-discs = Light discs
    .head-start = Head start for
    .corners = Corners
    .tournament = Tournament
    .board = Board
club-csv-result =
    .dark = Dark won
    .light = Light won
    .forfeit = Forfeit
    .bye = Sat out

## Tournaments. In a Swiss, those with equal points meet. In a round robin, everyone meets everyone.

club-plan = Run a tournament
    .hint = A Swiss or a round robin
club-plan-entrants = { $count ->
        [one] It is for everyone who is ticked in: { $count } person.
       *[other] It is for everyone who is ticked in: { $count } people.
    }
club-plan-name = Its name, if you like
club-plan-kind = Kind
club-plan-swiss = Swiss
    .hint = Those with equal points meet. Latecomers can join.
club-plan-round_robin = Round robin
    .hint = { $rounds ->
            [one] Everyone meets everyone, in { $rounds } round.
           *[other] Everyone meets everyone, in { $rounds } rounds.
        }
club-plan-too-many = For 16 people at most.
club-plan-rounds = Rounds
club-plan-tie-break = Ties are broken by
club-plan-discs = Discs
    .hint = The total over all games, so enter the counts.
club-plan-brightwell = Brightwell quotient
    .hint = Discs, plus 6 for each point that the opponents scored.
club-plan-start = Start and pair
club-tournament = Tournament
club-stage = Tournament round { $round } of { $rounds }.
club-first-place = First place: { $names }.
# In a cell of the cross-table, after the points: a round without an opponent. Keep it very short.
club-cell-bye = bye
# These two are heard after the points in a cell.
club-cell-against = against { $name }
club-cell-forfeit-against = by forfeit, against { $name }
club-key-swiss = A win is 1 point and a draw ½. Under each result is the opponent’s number.
club-key-round_robin = A win is 1 point and a draw ½. Each numbered column is that opponent.
club-key-forfeit = A star marks a forfeit.
club-end-early = End it early
    .hint = Its results stay, and the next round is an ordinary one.
club-end-now = End the tournament
# The headings of narrow columns.
club-column =
    .place = Place
    .number = No.
    .name = Name
    .evenings = Evenings
    .games = Games
    .wins = Wins
    .share = Score
    .points = Points
    .brightwell = Brightwell
    .discs = Discs
    .table = Table
# Short for "Round 2".
club-column-round = R{ $round }

## On paper.

club-print = Print
club-print-sheet = Print the sheet
club-print-part =
    .tables = This round’s tables
    .slips = A result slip for each table
    .cross = The tournament’s cross-table
    .season = The season, for the notice board
club-print-pages = { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }, in black and white, for A4 or Letter paper.
# Beside a box that the winner ticks.
club-print-won = Won
club-print-heading = Reversi club: { $season }
club-print-totals = { $people ->
        [one] { $people } person
       *[other] { $people } people
    }, { $evenings ->
        [one] { $evenings } evening
       *[other] { $evenings } evenings
    }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
club-print-more = And { $count } more, for whom the page has no room.

## Why something was not done.

club-refused-too-few = That takes at least { $fewest } people. Tick them in under “Who came”.
club-refused-too-many = That is for { $most } people at most, and more are ticked in.
club-refused-results-missing = A Swiss round is paired by the points so far, and { $tables ->
        [one] { $tables } result is
       *[other] { $tables } results are
    } missing.
club-refused-outdated = That has changed meanwhile, perhaps in another tab. Please look again.
club-count-not_a_count = A count is a whole number from 0 to { $squares }.
club-count-too_many = Those add up to { $total }, and the board has only { $squares } squares.
club-count-too_few = Those add up to { $total }, and a game starts with 4 discs.
club-count-other_winner = { $dark } to { $light } is a different result: whoever has more discs wins. Check the counts, or leave them out.

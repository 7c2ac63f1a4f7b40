## Starting a game

people-who-title = Who is playing?
# On a chair that is still empty.
people-who-choose = Choose
people-who-guest = Guest
people-who-someone-new = Someone new
people-who-show-all = Everyone
people-who-find = Find a name
# For a screen reader, as in "Dark: Rosa".
people-who-chair = { $color }: { $name }
people-who-plays-dark = Who plays dark?
people-who-plays-light = Who plays light?
# "It" is the computer.
people-who-strength = How well it plays
# Followed by the two names.
people-who-far = Who sits across the tablet
people-who-counts = Count this game
    .hint = Its result goes into your tally.
people-who-keeps-winning = { $name } won the last three games. This may make it closer.
people-who-give-corners =
    { $count ->
        [one] Give { $name } a head start of { $count } corner
       *[other] Give { $name } a head start of { $count } corners
    }
people-who-play-even = Play without the head start
people-who-waiting =
    { $count ->
        [one] { $count } game is waiting for you
       *[other] { $count } games are waiting for you
    }
people-who-start = Start
people-who-shelves-game = Your game is not finished. Start a new one? The old one will be kept on the shelf.
people-who-drops-game = Your game is not finished, and this browser is not saving it. A new game would replace it.
people-who-swap = Swap colors
people-who-keep-playing = Keep playing

## The agreement in one line, with dots between the parts

people-summary-head-start =
    { $count ->
        [one] { $count } corner for { $name }
       *[other] { $count } corners for { $name }
    }
people-summary-takebacks-ask = Takebacks if we agree
people-summary-takebacks-none = No takebacks
people-summary-no-advice = No advice
people-summary-advice-for = Advice only for { $name }
# $time is a time of day.
people-summary-stop = Stop at { $time }
people-summary-even-opening = Random even opening
people-summary-resigning = Resigning allowed

## Playing from two homes

people-home-title = Playing from two homes
people-home-question = Who plays on this device
people-home-both = Both of us
people-home-together = We are at one table.
people-home-by-link = Each move goes to the other home as a link.

## Adding and renaming someone

people-name-label = Name
people-name-add = Add
people-name-rename = Change the name
people-name-save = Save
people-name-stays-here = Names stay on this device, unless you send them in a link or a backup.
people-name-taken = { $name } is here already. For someone else, add an initial or a nickname.
people-name-taken-merge = { $name } is here already. If they are one person, merge the two.
# A button, for when it is the same person after all.
people-name-that-is-me = Choose { $name }
people-name-refused-empty = Type a name first.
people-name-refused-too_long = A name can have up to 60 letters.
people-name-or-picture = A picture, if you like. It is enough without a name
people-name-or-picture-first = Type a name, or choose a picture.

## The list of people

people-everyone-title = People
people-everyone-hidden = Hidden

## A person’s page, and Edit

people-person-title = Player
people-person-gone = This person is no longer on this device.
people-person-games = Games
# How many games.
people-person-count = { $count } on the shelf
people-person-record = Against each opponent
people-person-guests = Guests
people-person-results = Won { $wins }, lost { $losses }
people-person-beaten = Opponents beaten
people-person-help = Help
# The colored square beside a name.
people-person-mark = Mark
people-person-picture = Picture
people-person-color = Color
people-person-merge = Merge with another
people-person-merge-hint = For one person with two names
people-person-merge-how = Choose the name to keep. It gets { $name }’s games and progress. You can undo this later.
people-person-separate = Undo the merge with { $name }
people-person-was-merged = They become two people again, each with their own games.
people-person-hide = Hide
    .hint = They leave the lists, Club hour’s too. Their games, and their results in the season, stay.
people-person-results-with-draws = Won { $wins }, lost { $losses }, drew { $draws }
people-person-letter = First letter
people-person-edit = Edit
people-person-progress = Progress
    .hint = Chapters, puzzles and what comes next
people-person-beaten-small = Opponents beaten on the small board
people-person-against-themselves =
    { $count ->
        [one] The merged names played a game against each other, which now counts for nobody. Are they two people?
       *[other] The merged names played { $count } games against each other, which now count for nobody. Are they two people?
    }

## The colors of marks, for a screen reader

people-color-brown = Brown
people-color-blue = Blue
people-color-purple = Purple
people-color-green = Green
people-color-ochre = Ochre
people-color-wine = Wine
people-color-teal = Teal
people-color-indigo = Indigo

## Forgetting someone

people-forget-title = Forget this person
people-forget-removes = { $name }’s name, help, agreements and progress will be removed from this device.
people-forget-games-stay =
    { $count ->
        [one] Their { $count } game stays on the shelf, as played by a guest.
       *[other] Their { $count } games stay on the shelf, as played by a guest.
    }
people-forget-instead = Only an earlier backup can bring them back. To clear a tile and keep everything, hide it instead.
people-forget-confirm = Forget them
people-forget-keep = Keep them
people-forget-club = They leave the club’s season. Their opponents keep those results, as against a guest.

## Agreeing on the next game

people-agreement-done = Done
people-takebacks = Takebacks
people-takebacks-free = Freely
    .hint = Anyone may take a move back.
people-takebacks-ask = If we agree
    .hint = The other player is asked first.
people-takebacks-none = None
    .hint = A placed disc stays.
people-keen-title = For keen players
people-keen-resigning = Allow resigning
    .hint = A player may give up, under More, This game. The other wins.
people-keen-even_opening = Start from a random even opening
    .hint = Eight moves are played for you, and leave neither side ahead.
# Followed by "Nobody" and the two names.
people-head-start = A head start of corners for
people-head-start-nobody = Nobody
people-head-start-how-many = How many corners
people-stop = Agree on a time to stop
    .hint = No clock is shown. A quiet note appears when the time comes.
people-stop-at = Stop at
people-stop-incomplete = Fill in the whole time, or there will be none.
people-stop-agreed = We stop at: { $time }
people-advice-question = Who may ask for advice
people-advice-anyone = Anyone
people-advice-nobody = Nobody
# An answer to "Who may ask for advice" and "Who plays on this device".
people-only = Only { $name }
# $dark and $light are names.
people-advice-asked = Asked so far: { $dark } { $darkCount }, { $light } { $lightCount }.
# This and the question "where" are only heard.
people-board = The board
people-full-board = Full board
people-where = Where the other player is
people-where-here = At this tablet
people-where-apart = On their own phone
people-agreement-more = Help, advice and rules

## The agreement of the game on the board

people-agreed-title = Our agreement
people-agreed-head-start = Head start
people-agreed-corners =
    { $count ->
        [one] { $name } starts with one corner.
       *[other] { $name } starts with { $count } corners.
    }
people-agreed-stop-time = Stop time
people-agreed-no-stop-time = None
people-agreed-holds = This holds for the whole game. You can change it when you start the next one.
people-agreed-second-try = This is a second try, so it counts in no tally.

## Help for one player

people-help-title = Help for each player
people-help-for = Help for { $name }
people-help-marks = Mark my legal moves
    .hint = A dot shows where I can play.
people-help-preview = Show me first
    .hint = One tap shows the lines, and a second plays. Good for unsteady hands.
people-help-flip_myself = I flip them myself
    .hint = I tap each disc to turn it, and missed lines are pointed out.

### The page "Add Reversi to your site", and the block in WordPress.

snippet-title = Add Reversi to your site
snippet-intro = Choose a board, check how it looks, and copy the code. There are no accounts and no tracking.
snippet-play = Back to the game
snippet-choose = 1. Choose
snippet-check = 2. Check how it looks
snippet-copy = 3. Copy and paste
snippet-preview = Preview

## Step 1

snippet-mode = The board is for
snippet-modes-play = Playing
snippet-modes-puzzle = The day’s puzzle
snippet-modes-replay = Showing a game
snippet-modes-lesson = Learning the rules
snippet-moves = The game’s moves, such as f5 d6 c3, or a link to it
snippet-no-moves = Paste the moves, and the game will show here.
snippet-unreadable = That does not look like a game’s moves or a link to one.
snippet-several-games = That is more than one game. Paste only one.
# $move is its number.
snippet-bad-move = Move { $move } cannot be played there. Check it and the one before it.
snippet-small = The small board
    .hint = Six squares by six, for a game of five minutes.
snippet-opponent = Opponent
snippet-two-people = Two people play
snippet-level = The computer, level { $level }
snippet-colors = Colors
snippet-themes-auto = Like the device
snippet-themes-light = Light
snippet-themes-dark = Dark
snippet-themes-contrast = High contrast
snippet-language = Language

## Step 3

snippet-site = Your site
snippet-sites-frame = A site builder
    .hint = Wix, Squarespace, Google Sites and most others.
snippet-sites-wordpress = WordPress
    .hint = With a small plugin that holds the game.
snippet-sites-element = Pages I write myself
    .hint = The board becomes part of your page.
snippet-steps-frame = In your site’s editor, add an “Embed” or “HTML” block, and paste this code into it.
snippet-steps-wordpress = In WordPress, go to Plugins, Add New, Upload Plugin. Upload the plugin’s zip file and activate it. Then paste this code into any page or post.
snippet-steps-element = Paste this code into your page. If the game’s files are on another site that does not allow its script to be used, the same code shows the board in a frame.
snippet-address = The game’s address
snippet-mend-moves = The code will appear when the game’s moves in step 1 can be read.
snippet-bad-address = That is not a web address. Type one like example.org/reversi
snippet-archive-address = That is the address of a zip file. Unzip it, upload the files that were in it, and give the address of their folder.
snippet-plain-http = Browsers hide an http:// game on an https:// site. Use the https:// address if there is one.
snippet-single-file = The single file can only be shown in a frame, so this is a frame’s code.
snippet-private-address = Your visitors cannot reach this address. Unzip the game’s files, upload them to a web host, and give their address here.
snippet-code = Code to paste
snippet-copy-code = Copy the code
snippet-copied = The code is copied.
snippet-not-copied = The code is selected. Copy it from the box.
snippet-get-plugin = Download the plugin
snippet-get-site = Download the game’s files
snippet-no-plugin = The plugin is the file reversi-wordpress.zip. It comes inside reversi-site.zip, and was not uploaded here. Ask whoever gave you the game for it, or choose “A site builder” and paste that code into a “Custom HTML” block.
snippet-no-site = The game’s files come as reversi-site.zip, from whoever gave you the game.
# The name of the frame, for a screen reader.
snippet-fallback = Play Reversi

## Only in WordPress’s editor

snippet-block-title = Reversi board
snippet-plain-moves = The game’s moves, such as f5 d6 c3
snippet-site-language = Like the site

## A relay: a server that passes moves between two devices

snippet-relay = Live play, if you like
snippet-relay-what = With a relay, two people can play on their own phones and the moves just arrive. Without one, each move goes as a link.
snippet-relay-try = Try it
snippet-relay-in-code = The code below now names it. For the game’s own page too, put this file beside index.html. No upgrade replaces it.
snippet-relay-file = Download { $name }

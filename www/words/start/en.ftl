### A language exists once it has a file in this folder. Every visitor downloads these, so they are few, and plain text.

# The language's name for itself.
name = English
# Not a word: ltr, or rtl for a language that is written from the right.
direction = ltr
# Not a word: the locale whose way of writing "A, B and C" is used. As a rule, the name of this file.
lists = en-GB
# The browser's tab.
title = Neighborhood Reversi
# Shown on a board in another language, if the browser prefers this one. Name your own language.
offer = Would you rather play in English?
loading = Setting up the board…
failed = The game could not be downloaded. Check the connection.
# A button under "failed".
retry = Try again

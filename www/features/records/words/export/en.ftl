## The sheet that writes a game as text or as a picture

export-title = Export this game
export-format = Format
export-transcript = Moves only
export-record = The game as text
export-loses = A bare list of moves cannot hold this game’s rules or its start. Choose GGF to keep them.
export-loses-names = A bare list of moves leaves out the names. Choose GGF to keep them.
export-loses-more = A bare list of moves does not tell of a resignation or a random opening. GGF does.
export-copy = Copy
export-copied = Copied.
export-copy-by-hand = The text is selected. Copy it with your device’s Copy command.
export-save-file = Save as a file
export-diagram-of = A board with the number of each move on its disc, up to move { $moves }
export-picture-position = The position
    .save = Save the picture
export-picture-diagram = Numbered moves
    .save = Save the diagram
export-loses-note = A bare list of moves leaves out the note. GGF keeps it.

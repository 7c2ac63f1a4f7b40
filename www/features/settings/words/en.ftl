settings-title = Settings
# Beside a picture of a dark and a light disc.
settings-check = Can you both tell these apart?
settings-check-hint = Look from where you sit. If not, try large discs or high contrast.
# That picture, for a screen reader.
settings-sample = A dark disc and a light disc
settings-large_discs = Large discs
    .hint = Discs fill their squares.
settings-colors = Colors

# The colors follow the device’s light or dark setting.
settings-theme-auto = Like the device
settings-theme-light = Light
settings-theme-dark = Dark
settings-theme-contrast = High contrast

settings-face_to_face = Face to face
    .hint = For a tablet lying flat: the far player’s panel is turned toward them.
settings-sound = Sound
    .hint = Soft clicks as discs land and turn. They rest while moves are spoken.
settings-speak = Speak the moves
    .hint = Each move and its flips are read aloud by a voice on this device.
settings-no-voice = This device has no voice of its own for this language, so nothing will be spoken.
settings-language = Language
# Shown in every language but English.
settings-machine-made = The translations are machine-made.
settings-offline = Play offline
    .hint = For a hall with no Wi-Fi
settings-relay = Live play
    .hint = The relay that carries moves between devices
settings-self-check = Check this device
    .hint = Try it before a meeting
settings-snippet = Add Reversi to your site
    .hint = For a club, a library or a school
settings-public = Public table
    .hint = Leave this device out for anyone to play

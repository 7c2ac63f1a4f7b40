## The sheet "Play offline"

hosting-offline-title = Play offline
hosting-offline-preparing = The game is being stored on this device. Stay connected for a moment.
hosting-offline-ready = The whole game is stored on this device, and works without a connection.
hosting-offline-address = Bookmark exactly this address, with its last slash: { $address }
hosting-offline-impossible = This browser cannot store the game from this address. Use the single file below.
hosting-offline-failed = That could not be downloaded. Check the connection.
hosting-offline-saving-data = This device is set to save data.
# $parts is a list of the four below.
hosting-offline-missing = Not stored for offline use: { $parts }.
hosting-offline-parts-engine = the computer and its advice
hosting-offline-parts-learn = lessons and puzzles
hosting-offline-parts-records = importing and exporting
hosting-offline-parts-other = some other parts
hosting-offline-store-rest = Store the rest
hosting-offline-seven-days = After seven days of use without a visit here, Safari removes both this offline copy and the saved games. An app on the Home Screen keeps them.
hosting-offline-install = As an app
hosting-offline-install-how = On an iPad or iPhone, tap the browser’s Share button, then “Add to Home Screen”. Elsewhere, choose “Install” in the browser’s menu. Open the app once while connected, so that it stores its own copy. It may start without your games, so make a backup first.
hosting-offline-back-up = Our games
hosting-offline-file = As a single file
hosting-offline-file-how = The whole game in one file, for a laptop or a USB stick.
hosting-offline-download = Download the file
hosting-offline-downloading = Downloading…
# $name is the name of a file.
hosting-offline-file-saved = Look for { $name } among your files.
hosting-offline-file-not-saved = The file may not have been saved. Tap the button to try again.
hosting-offline-file-needs-connection = The file needs a connection. Try again when you have one.
hosting-offline-no-file = This site does not have the file. Ask whoever put the game here.

## A note on a board whose files an upload has taken away

hosting-replaced-note = A newer version has replaced this one. Load it to go on: your game stays as it is.
hosting-replaced-load = Load it

## The sheet "Check this device". Each trial has a title, and says what to do if it fails.

hosting-check-title = Check this device
hosting-check-intro = This tries everything that the game needs. Turn the volume up: it plays a tone and says a sentence.
hosting-check-start = Run the check
hosting-check-trying = Trying…
# $name is the title of a trial.
hosting-check-works = { $name }: works
hosting-check-fails = { $name }: needs attention
hosting-check-all-work = Everything works.
hosting-check-some-fail = Needing attention: { $count }. Each says what to do.
hosting-check-rules-title = The rules
hosting-check-rules-works = A trial game in WebAssembly came out right.
hosting-check-rules-wrong = A trial game came out wrong. Update the device’s system, or use another device.
hosting-check-rules-failed = This part could not be loaded. Connect to the internet, and check again.
hosting-check-computer-title = The computer player
hosting-check-computer-works = It found the winning move, in the background.
hosting-check-computer-no-worker = It cannot think in the background here, so it plays less well. Open the game in a tab of its own, or ask the site’s owner to allow workers.
hosting-check-computer-failed = It could not be started. Connect to the internet, and check again.
hosting-check-storage-title = Saving games
hosting-check-storage-works = A trial entry was saved and read back.
hosting-check-storage-works-for-now = A trial entry was saved and read back. Safari may clear it all after a week without a visit, and a private window does when it closes, so make backups.
hosting-check-storage-failed = Games are not being saved. Make a backup now. Then free some space, leave private browsing, and let this site store data (in Safari’s settings, turn off “Block All Cookies”).
hosting-check-offline-title = Playing offline
hosting-check-offline-works = Every file is stored on this device.
hosting-check-offline-file = This copy is a file on the device, and needs no connection.
hosting-check-offline-elsewhere = The game cannot be stored from here. Open its own site in a tab of its own, and check there.
hosting-check-offline-impossible = The game cannot be stored from here. Use an address that starts with https://, outside private browsing.
# $sheet is "Play offline".
hosting-check-offline-store-rest = While connected, open “{ $sheet }” in Settings.
hosting-check-offline-failed = Not every file arrived. Move nearer to the Wi-Fi, and check again.
hosting-check-sound-title = Sound
hosting-check-sound-works = A tone was played. If you did not hear it, turn up the volume and turn off silent mode.
hosting-check-sound-failed = No sound could be played. Allow sound for this site, and check again. The game works without it.
hosting-check-voice-title = Speaking moves
# Spoken aloud.
hosting-check-voice-sample = Dark’s turn.
# $voice is the name that the device gives its voice.
hosting-check-voice-works = { $voice } spoke. If you heard nothing, turn up the volume and turn off silent mode.
hosting-check-voice-none = The device has no voice of its own for this language. On an iPad, add one in Settings, Accessibility, Spoken Content, Voices.
hosting-check-voice-failed = The device did not speak. Close the browser fully, open it again, and check again.
hosting-check-awake-title = Keeping the screen on
hosting-check-awake-works = The screen stays on during a game.
hosting-check-awake-failed = The screen may go dark during a long think. On an iPad, turn off Low Power Mode, and choose a longer Auto-Lock in Settings, Display & Brightness.
hosting-check-relay-title = Playing on two devices
hosting-check-relay-works = A trial message went through { $relay } and back.
hosting-check-relay-none = No relay is named, so each move goes as a link. Settings, Live play can change that.
hosting-check-relay-failed = The relay did not answer, so moves will go by link. Check the connection, and its address in Settings, Live play.

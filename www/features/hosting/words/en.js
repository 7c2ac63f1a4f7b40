export default {
  offline: {
    title: "Play offline",
    preparing: "The game is being stored on this device. Stay connected for a moment.",
    ready: "The whole game is stored on this device, and works without a connection.",
    /** @param {string} address */
    address: (address) => `Bookmark exactly this address, with its last slash: ${address}`,
    impossible: "This browser cannot store the game from this address. Use the single file below.",
    failed: "That could not be downloaded. Check the connection.",
    again: "Try again",
    savingData: "This device is set to save data.",
    /** @param {string} parts */
    missing: (parts) => `Not stored for offline use: ${parts}.`,
    /** By how the file's name starts. */
    parts: { engine: "the computer and its advice", learn: "lessons and puzzles", records: "importing and exporting" },
    otherParts: "some other parts",
    storeRest: "Store the rest",
    sevenDays:
      "After seven days of use without a visit here, Safari removes both this offline copy and the saved games. An app on the Home Screen keeps them.",
    install: "As an app",
    installHow:
      "On an iPad or iPhone, tap the browser’s Share button, then “Add to Home Screen”. Elsewhere, choose “Install” in the browser’s menu. Open the app once while connected, so that it stores its own copy. It may start without your games, so make a backup first.",
    backUp: "Our games",
    file: "As a single file",
    fileHow: "The whole game in one file, for a laptop or a USB stick.",
    download: "Download the file",
    downloading: "Downloading…",
    /** @param {string} name */
    fileSaved: (name) => `Look for ${name} among your files.`,
    fileNotSaved: "The file may not have been saved. Tap the button to try again.",
    fileNeedsConnection: "The file needs a connection. Try again when you have one.",
    noFile: "This site does not have the file. Ask whoever put the game here.",
  },

  replaced: {
    note: "A newer version has replaced this one. Load it to go on: your game stays as it is.",
    load: "Load it",
  },

  check: {
    title: "Check this device",
    intro: "This tries everything that the game needs. Turn the volume up: it plays a tone and says a sentence.",
    start: "Run the check",
    trying: "Trying…",
    /** @param {string} name */
    works: (name) => `${name}: works`,
    /** @param {string} name */
    fails: (name) => `${name}: needs attention`,
    allWork: "Everything works.",
    /** @param {number} count */
    someFail: (count) => `Needing attention: ${count}. Each says what to do.`,
    rules: {
      title: "The rules",
      works: "A trial game in WebAssembly came out right.",
      wrong: "A trial game came out wrong. Update the device’s system, or use another device.",
      failed: "This part could not be loaded. Connect to the internet, and check again.",
    },
    computer: {
      title: "The computer player",
      works: "It found the winning move, in the background.",
      noWorker:
        "It cannot think in the background here, so it plays less well. Open the game in a tab of its own, or ask the site’s owner to allow workers.",
      failed: "It could not be started. Connect to the internet, and check again.",
    },
    storage: {
      title: "Saving games",
      works: "A trial entry was saved and read back.",
      worksForNow:
        "A trial entry was saved and read back. Safari may clear it all after a week without a visit, and a private window does when it closes, so make backups.",
      failed:
        "Games are not being saved. Make a backup now. Then free some space, leave private browsing, and let this site store data (in Safari’s settings, turn off “Block All Cookies”).",
    },
    offline: {
      title: "Playing offline",
      works: "Every file is stored on this device.",
      file: "This copy is a file on the device, and needs no connection.",
      elsewhere: "The game cannot be stored from here. Open its own site in a tab of its own, and check there.",
      impossible:
        "The game cannot be stored from here. Use an address that starts with https://, outside private browsing.",
      /** @param {string} sheet */
      storeRest: (sheet) => `While connected, open “${sheet}” in Settings.`,
      failed: "Not every file arrived. Move nearer to the Wi-Fi, and check again.",
    },
    sound: {
      title: "Sound",
      works: "A tone was played. If you did not hear it, turn up the volume and turn off silent mode.",
      failed: "No sound could be played. Allow sound for this site, and check again. The game works without it.",
    },
    voice: {
      title: "Speaking moves",
      sample: "Dark’s turn.",
      /** @param {string} voice */
      works: (voice) => `${voice} spoke. If you heard nothing, turn up the volume and turn off silent mode.`,
      none: "The device has no voice of its own for this language. On an iPad, add one in Settings, Accessibility, Spoken Content, Voices.",
      failed: "The device did not speak. Close the browser fully, open it again, and check again.",
    },
    awake: {
      title: "Keeping the screen on",
      works: "The screen stays on during a game.",
      failed:
        "The screen may go dark during a long think. On an iPad, turn off Low Power Mode, and choose a longer Auto-Lock in Settings, Display & Brightness.",
    },
  },
};

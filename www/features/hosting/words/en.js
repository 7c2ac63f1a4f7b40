export default {
  offline: {
    title: "Play offline",
    preparing: "The game is being stored on this device. Stay connected for a moment.",
    ready: "The game is stored on this device, and opens at this address without a connection.",
    impossible: "This browser cannot store the game from this address. Use the single file below.",
    engineReady: "The computer opponent and advice are stored too.",
    engineMissing: "The computer opponent and advice are not stored yet.",
    storeEngine: "Store them too",
    failed: "That could not be downloaded. Check the connection.",
    install: "As an app",
    installHow:
      "On an iPad or iPhone, tap the browser’s Share button, then “Add to Home Screen”. Elsewhere, choose “Install” in the browser’s menu. The app may start with an empty shelf, so make a backup first.",
    shelf: "Our games",
    file: "As a single file",
    fileHow: "The whole game in one file, for a laptop or a USB stick.",
    download: "Download the file",
  },
};

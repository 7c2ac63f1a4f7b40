import rules from "../../../../words/rules/en.js";

export default {
  rules,

  title: "Add Reversi to your site",
  intro: "Choose a board, check how it looks, and copy the code. There are no accounts and no tracking.",
  play: "Back to the game",
  choose: "1. Choose",
  check: "2. Check how it looks",
  copy: "3. Copy and paste",

  mode: "The board is for",
  modes: { play: "Playing", replay: "Showing a game", lesson: "Learning the rules" },
  moves: "The game’s moves, such as f5 d6 c3, or a link to it",
  opponent: "Opponent",
  twoPeople: "Two people play",
  /** @param {number} level */
  level: (level) => `The computer, level ${level}`,
  colors: "Colors",
  themes: { auto: "Like the device", light: "Light", dark: "Dark", contrast: "High contrast" },
  language: "Language",

  site: "Your site",
  sites: {
    frame: { label: "A site builder", hint: "Wix, Squarespace, Google Sites and most others." },
    wordpress: { label: "WordPress", hint: "With a small plugin that holds the game." },
    element: { label: "Pages I write myself", hint: "The board becomes part of your page." },
  },
  steps: {
    frame: "In your site’s editor, add an “Embed” or “HTML” block, and paste this code into it.",
    wordpress:
      "In WordPress, go to Plugins, Add New, Upload Plugin. Upload the plugin’s zip file and activate it. Then paste this code into any page or post.",
    element: "Upload the game’s files to your own site, give their address here, and paste this code into your page.",
  },
  address: "The game’s address",
  badAddress: "Give a whole address, starting with https://",
  privateAddress:
    "Your visitors cannot reach this address. Unzip the game’s files, upload them to a web host, and give their address here.",
  code: "Code to paste",
  copyCode: "Copy the code",
  copied: "The code is copied.",
  notCopied: "The code is selected. Copy it from the box.",
  getPlugin: "Download the plugin",
  getSite: "Download the game’s files",
  fallback: "Play Reversi",
};

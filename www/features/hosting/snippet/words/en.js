import rules from "../../../../old-base/words/rules/en.js";

export default {
  rules,

  title: "Add Reversi to your site",
  intro: "Choose a board, check how it looks, and copy the code. There are no accounts and no tracking.",
  play: "Back to the game",
  choose: "1. Choose",
  check: "2. Check how it looks",
  copy: "3. Copy and paste",
  preview: "Preview",

  mode: "The board is for",
  modes: { play: "Playing", puzzle: "The day’s puzzle", replay: "Showing a game", lesson: "Learning the rules" },
  moves: "The game’s moves, such as f5 d6 c3, or a link to it",
  noMoves: "Paste the moves, and the game will show here.",
  unreadable: "That does not look like a game’s moves or a link to one.",
  severalGames: "That is more than one game. Paste only one.",
  /** @param {number} move */
  badMove: (move) => `Move ${move} cannot be played there. Check it and the one before it.`,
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
    element:
      "Paste this code into your page. If the game’s files are on another site that does not allow its script to be used, the same code shows the board in a frame.",
  },
  address: "The game’s address",
  mendMoves: "The code will appear when the game’s moves in step 1 can be read.",
  badAddress: "That is not a web address. Type one like example.org/reversi",
  archiveAddress:
    "That is the address of a zip file. Unzip it, upload the files that were in it, and give the address of their folder.",
  plainHttp: "Browsers hide an http:// game on an https:// site. Use the https:// address if there is one.",
  singleFile: "The single file can only be shown in a frame, so this is a frame’s code.",
  privateAddress:
    "Your visitors cannot reach this address. Unzip the game’s files, upload them to a web host, and give their address here.",
  code: "Code to paste",
  copyCode: "Copy the code",
  copied: "The code is copied.",
  notCopied: "The code is selected. Copy it from the box.",
  getPlugin: "Download the plugin",
  getSite: "Download the game’s files",
  noPlugin:
    "The plugin is the file reversi-wordpress.zip. It comes inside reversi-site.zip, and was not uploaded here. Ask whoever gave you the game for it, or choose “A site builder” and paste that code into a “Custom HTML” block.",
  noSite: "The game’s files come as reversi-site.zip, from whoever gave you the game.",
  fallback: "Play Reversi",

  // The WordPress block.
  blockTitle: "Reversi board",
  plainMoves: "The game’s moves, such as f5 d6 c3",
  siteLanguage: "Like the site",
};

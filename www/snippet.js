// add-to-your-site.html, whose preview is a real board.
import "./embed.js";
import "./features/hosting/snippet/page.js";

// Runs in the page: a board with no game behind it.
import { Board } from "../../www/board/board.js";
import { boardKeys } from "../../www/board/keys.js";
import { boardPicture } from "../../www/board/picture.js";
import { playOut } from "../../www/board/sequence.js";

const tapped = [];
const tap = (square) => tapped.push(square) > 0;
const board = new Board(tap, new AbortController().signal);
document.querySelector(".table").append(board.element);
board.resize(600);
const handle = boardKeys(board.squares, tap, () => false);
addEventListener("keydown", (event) => handle(event, true) && event.preventDefault());
Object.assign(window, { board, boardPicture, playOut, tapped });

use neighborhood_reversi::rules::{
    Board, ByPlayer, Direction, Discs, Error, Game, GameData, HeadStart, HouseRules, Info, Line, Move,
    Opening, Outcome, Player, Position, Setup, SetupFault, Square, SquareSet, Stuck, perft,
};

use super::*;

implements!(Board: Clone, Copy, Debug, Default, DeserializeOwned, Display, Eq, FromStr<Err = Error>, Hash,
    PartialEq, Send, Serialize, Sync);
const _: fn(&Board, Player) -> SquareSet = Board::discs;
const _: fn(&Board) -> SquareSet = Board::occupied;
const _: fn(&Board) -> SquareSet = Board::empty;
const _: fn(&Board, Square) -> Option<Player> = Board::owner;
const _: fn(&Board) -> ByPlayer<u8> = Board::count;
const _: fn(&mut Board, Player, SquareSet) = Board::put;
const _: fn(&mut Board, SquareSet) = Board::clear;
const _: fn(&Board, Player) -> SquareSet = Board::moves;
const _: fn(&Board, Player, Square) -> SquareSet = Board::flips;
const _: fn(&Board, Player, Square) -> Vec<Line> = Board::lines;

variants!(Error {
    BadSquare, Occupied { 0: Square }, NoFlip { 0: Square }, OutsideCenter { 0: Square }, GameOver,
    BadRules { 0: String }, BadPosition { 0: SetupFault }, BadFormat { 0: String },
});
implements!(Error: Clone, Debug, Display, Eq, From<SetupFault>, PartialEq, Send, Sync, std::error::Error);
const fn error_code(it: &Error) -> &'static str {
    Error::code(it)
}

variants!(SetupFault { Board, Turn, EmptyCenter, Placed, TooManyPlaced });
implements!(SetupFault: Clone, Copy, Debug, Display, Eq, PartialEq, Send, Serialize, Sync,
    std::error::Error);
implements!(Error: From<SetupFault>);

some_fields!(Game { info: Info });
implements!(Game: Clone, Debug, Default, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync,
    TryFrom<GameData, Error = Error>);
const _: fn(HouseRules) -> Game = Game::new;
const _: fn(Setup, HouseRules) -> Result<Game, Error> = Game::from_setup;
const _: fn(&mut Game, Square) -> Result<Move, Error> = Game::play;
const _: fn(&mut Game, &str) -> Result<(), Error> = Game::play_all;
const _: fn(&mut Game) -> bool = Game::undo;
const _: fn(&mut Game, usize) = Game::rewind_to;
const _: fn(&mut Game) = Game::stop;
const _: fn(&mut Game) = Game::resume;
const _: fn(&Game) -> Option<Player> = Game::turn;
const _: fn(&Game) -> SquareSet = Game::legal_moves;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;
const _: fn(&Game) -> ByPlayer<u8> = Game::score;
const fn game_board(it: &Game) -> Board {
    Game::board(it)
}
const fn game_rules(it: &Game) -> HouseRules {
    Game::rules(it)
}
const fn game_position(it: &Game) -> Position {
    Game::position(it)
}
const fn game_setup(it: &Game) -> Setup {
    Game::setup(it)
}
const _: fn(&Game) -> Option<Setup> = Game::custom_setup;
const _: fn(&Game) -> &[Square] = Game::moves;
const _: fn(&Game) -> String = Game::transcript;
fn game_history(it: &Game) -> impl Iterator<Item = (Position, Move)> {
    Game::history(it)
}
const _: fn(&Game, usize) -> Position = Game::position_at;
const _: fn(&Game) -> Option<Move> = Game::last_move;
const _: fn(&Game, &Game) -> bool = Game::continues;

fields!(Info {
    dark: Option<String>, light: Option<String>, date: Option<String>, event: Option<String>,
    result: Option<String>,
});
implements!(Info: Clone, Debug, Default, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync);

variants!(Outcome { Dark, Light, Draw, Unfinished });
implements!(Outcome: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = Error>, PartialEq,
    Send, Serialize, Sync);
const fn outcome_name(it: Outcome) -> &'static str {
    Outcome::name(it)
}

implements!(GameData: Clone, Debug, DeserializeOwned, Eq, From<&'static Game>, PartialEq, Send, Serialize, Sync);
const _: u32 = GameData::VERSION;
implements!(Game: TryFrom<GameData, Error = Error>);

variants!(Discs { Shared, ThirtyTwoEach });
implements!(Discs: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = Error>, Hash, PartialEq,
    Send, Serialize, Sync);
const fn discs_name(it: Discs) -> &'static str {
    Discs::name(it)
}

implements!(HeadStart: Clone, Copy, Debug, DeserializeOwned, Eq, FromStr<Err = Error>, Hash, PartialEq,
    Send, Serialize, Sync);
const _: fn(Player, u8) -> Result<HeadStart, Error> = HeadStart::new;
const fn head_start_player(it: HeadStart) -> Player {
    HeadStart::player(it)
}
const fn head_start_corners(it: HeadStart) -> u8 {
    HeadStart::corners(it)
}
const _: fn(HeadStart) -> SquareSet = HeadStart::squares;
const fn head_start_swapped(it: HeadStart) -> HeadStart {
    HeadStart::swapped(it)
}

fields!(HouseRules {
    opening: Opening, first: Player, stuck: Stuck, discs: Discs, head_start: Option<HeadStart>,
});
implements!(HouseRules: Clone, Copy, Debug, Default, DeserializeOwned, Display, Eq, FromStr<Err = Error>,
    Hash, PartialEq, Send, Serialize, Sync);
const _: HouseRules = HouseRules::NEIGHBORHOOD;
const _: HouseRules = HouseRules::CLASSIC;
fn house_rules_all() -> impl Iterator<Item = HouseRules> {
    HouseRules::all()
}

variants!(Opening { Fixed, Free });
implements!(Opening: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = Error>, Hash,
    PartialEq, Send, Serialize, Sync);
const fn opening_name(it: Opening) -> &'static str {
    Opening::name(it)
}

variants!(Stuck { Pass, EndsGame });
implements!(Stuck: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = Error>, Hash, PartialEq,
    Send, Serialize, Sync);
const fn stuck_name(it: Stuck) -> &'static str {
    Stuck::name(it)
}

variants!(Direction { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft });
implements!(Direction: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);
const _: [Direction; 8] = Direction::ALL;
const fn direction_step(it: Direction, squares: SquareSet) -> SquareSet {
    Direction::step(it, squares)
}

fields!(Line { from: Square, direction: Direction, discs: SquareSet, to: Square });
implements!(Line: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(Position, u32) -> u64 = perft;

fields!(ByPlayer<u8> { dark: u8, light: u8 });
implements!(ByPlayer<u8>: Clone, Copy, Debug, Default, DeserializeOwned, Eq, Hash, Index<Player, Output =
    u8>, IndexMut<Player>, PartialEq, Send, Serialize, Sync);
fn by_player_from_fn<T>(value: impl FnMut(Player) -> T) -> ByPlayer<T> {
    ByPlayer::from_fn(value)
}
fn by_player_swap<T>(it: &mut ByPlayer<T>) {
    ByPlayer::swap(it)
}

variants!(Player { Dark, Light });
implements!(Player: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = Error>, Hash,
    PartialEq, Send, Serialize, Sync);
const fn player_name(it: Player) -> &'static str {
    Player::name(it)
}
const _: [Player; 2] = Player::BOTH;
const fn player_other(it: Player) -> Player {
    Player::other(it)
}
const fn player_letter(it: Player) -> char {
    Player::letter(it)
}
const _: fn(char) -> Option<Player> = Player::from_letter;
implements!(ByPlayer<u8>: Index<Player, Output = u8>);
implements!(ByPlayer<u8>: IndexMut<Player>);

fields!(Move { square: Square, player: Player, flipped: SquareSet, passed: Option<Player> });
implements!(Move: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);

implements!(Position: Clone, Copy, Debug, Eq, Hash, PartialEq, Send, Sync);
const _: fn(HouseRules) -> Position = Position::new;
const _: fn(Setup, HouseRules) -> Result<Position, Error> = Position::from_setup;
const fn position_board(it: &Position) -> Board {
    Position::board(it)
}
const fn position_turn(it: &Position) -> Option<Player> {
    Position::turn(it)
}
const fn position_placed(it: &Position) -> ByPlayer<u8> {
    Position::placed(it)
}
const fn position_rules(it: &Position) -> HouseRules {
    Position::rules(it)
}
const fn position_legal_moves(it: &Position) -> SquareSet {
    Position::legal_moves(it)
}
const _: fn(&Position) -> bool = Position::in_opening;
const _: fn(&Position, Player) -> bool = Position::out_of_discs;
const _: fn(&Position, Player) -> SquareSet = Position::moves_for;
const _: fn(&mut Position, Square) -> Result<Move, Error> = Position::play;
const _: fn(Position, Square) -> Result<Position, Error> = Position::after;

fields!(Setup { board: Board, turn: Player, placed: ByPlayer<u8> });
implements!(Setup: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = Error>, Hash, PartialEq,
    Send, Serialize, Sync);
const _: fn(Board, Player) -> Setup = Setup::new;
const _: fn(HouseRules) -> Setup = Setup::opening;
const _: fn(&Setup, HouseRules) -> Result<(), SetupFault> = Setup::check;

implements!(Square: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = Error>, Hash, Ord,
    PartialEq, PartialOrd, Send, Serialize, Sync);
const fn square_from_index(index: u8) -> Option<Square> {
    Square::from_index(index)
}
const fn square_at(column: u8, row: u8) -> Option<Square> {
    Square::at(column, row)
}
const fn square_from_name(letter: u8, digit: u8) -> Option<Square> {
    Square::from_name(letter, digit)
}
fn square_list(transcript: &str) -> impl Iterator<Item = Result<Square, Error>> {
    Square::list(transcript)
}
fn square_all() -> impl Iterator<Item = Square> {
    Square::all()
}
const fn square_index(it: Square) -> u8 {
    Square::index(it)
}
const fn square_column(it: Square) -> u8 {
    Square::column(it)
}
const fn square_row(it: Square) -> u8 {
    Square::row(it)
}
const _: fn(Square) -> String = Square::label;
implements!(SquareSet: From<Square>);
implements!(SquareSet: FromIterator<Square>);

fields!(SquareSet { 0: u64 });
implements!(SquareSet: BitAnd<Output = SquareSet>, BitOr<Output = SquareSet>, BitXor<Output = SquareSet>,
    Clone, Copy, Debug, Default, DeserializeOwned, Display, Eq, From<Square>, FromIterator<Square>, Hash,
    Not<Output = SquareSet>, PartialEq, Send, Serialize, Sync);
const _: SquareSet = SquareSet::EMPTY;
const _: SquareSet = SquareSet::CENTER;
const _: SquareSet = SquareSet::CORNERS;
const fn square_set_contains(it: SquareSet, square: Square) -> bool {
    SquareSet::contains(it, square)
}
const fn square_set_is_empty(it: SquareSet) -> bool {
    SquareSet::is_empty(it)
}
const fn square_set_len(it: SquareSet) -> u8 {
    SquareSet::len(it)
}
const fn square_set_first(it: SquareSet) -> Option<Square> {
    SquareSet::first(it)
}
fn square_set_iter(it: SquareSet) -> impl Iterator<Item = Square> {
    SquareSet::iter(it)
}

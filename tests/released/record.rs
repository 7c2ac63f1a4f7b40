use neighborhood_reversi::record::{
    Cause, Collection, Entry, Format, Options, Placing, Problem, Query, Reader, Reading, Summary, diagram,
    export, read_games,
};
use neighborhood_reversi::{link, record, rules};

use super::*;

const _: usize = record::limits::MAX_BYTES;
const _: usize = record::limits::MAX_GAMES;
const _: usize = record::limits::MAX_DEPTH;
const _: usize = record::limits::MAX_WORDS;

some_fields!(Collection { games: Vec<rules::Game>, problems: Vec<(usize, Problem)> });
implements!(Collection: Default);
const _: fn(&mut Collection, Reader) = Collection::add;
const _: fn(&mut Collection, usize) -> Option<f64> = Collection::read;
fn collection_search(it: &Collection, query: &Query) -> impl Iterator<Item = usize> {
    Collection::search(it, query)
}

fields!(Summary {
    info: rules::Info, rules: rules::HouseRules, board: rules::Board, score: rules::ByPlayer<u8>,
    outcome: Option<rules::Outcome>, turn: Option<rules::Player>, moves: usize,
});
implements!(Summary: Clone, Debug, Eq, From<&'static rules::Game>, PartialEq, Send, Serialize, Sync);

fields!(Placing { player: rules::Player, number: Option<u8> });
implements!(Placing: Clone, Copy, Debug, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(&rules::Game) -> Vec<Option<Placing>> = diagram;

variants!(Format { Transcript, Ggf, Sgf, Pgn });
implements!(Format: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = rules::Error>,
    PartialEq, Send, Serialize, Sync);
const fn format_name(it: Format) -> &'static str {
    Format::name(it)
}
const _: [Format; 4] = Format::ALL;
const _: fn(Format, &rules::Game) -> bool = Format::keeps;
const _: fn(&rules::Game, Format) -> String = export;

variants!(Cause {
    NotASquare { text: String }, Occupied { square: rules::Square }, NoFlip { square: rules::Square },
    OutsideCenter { square: rules::Square }, AfterTheEnd { square: rules::Square },
    WrongPlayer { square: rules::Square, turn: rules::Player }, NeedlessPass { turn: rules::Player },
    EditedBoard, BreaksOff, NoMoves, WrongResult { recorded: String, dark: u8, light: u8 },
    BadPosition { fault: rules::SetupFault }, BadLink { fault: link::Fault },
    UnknownRules { text: String }, BoardSize { size: u32 }, AntiReversi, Chess, OtherGame { name: String },
    OtherFile { name: &'static str }, OnlyNames, BadNames { extension: &'static str },
    WrongCount { promised: u32, found: usize }, BadJson { line: usize, column: usize }, NoGames,
    BadArgument, TooLarge { limit: usize }, TooManyGames { limit: usize }, TooDeep { limit: usize },
    TooLong { limit: usize },
});
implements!(Cause: Clone, Debug, Display, Eq, From<rules::SetupFault>, PartialEq, Send, Serialize, Sync,
    std::error::Error);
const _: Cause = Cause::TOO_LARGE;
const fn cause_code(it: &Cause) -> &'static str {
    Cause::code(it)
}
const _: fn(&str) -> Cause = Cause::unknown_rules;
implements!(Problem: From<Cause>);

fields!(Problem {
    cause: Cause, game: Option<usize>, move_number: Option<usize>, line: Option<usize>,
    partial: Option<Box<rules::Game>>,
});
implements!(Problem: Clone, Debug, Display, Eq, From<Cause>, PartialEq, Send, Serialize, Sync);

fields!(Entry { game: Option<rules::Game>, problem: Option<Problem> });
implements!(Entry: Clone, Debug, Eq, PartialEq, Send, Sync);

fields!(Options {
    rules: Option<rules::HouseRules>, players: Option<Vec<u8>>, tournaments: Option<Vec<u8>>,
});
implements!(Options: Clone, Debug, Default, Send, Sync);

implements!(Reader: Iterator<Item = Entry>);
const _: fn(&[u8], &Options) -> Reader = Reader::new;
const _: fn(Cause) -> Reader = Reader::refusing;
const _: fn(&Reader) -> f64 = Reader::progress;

fields!(Reading { games: Vec<rules::Game>, problems: Vec<Problem> });
implements!(Reading: Clone, Debug, Default, Eq, PartialEq, Send, Sync);
const _: fn(&[u8], &Options) -> Reading = read_games;

implements!(Query: Send, Sync);
const _: fn(&str) -> Query = Query::new;
const _: fn(&Query, &rules::Info) -> bool = Query::matches;

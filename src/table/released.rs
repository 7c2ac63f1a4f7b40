//! The table as version 1 offered it to other programs. A public enum cannot gain a variant, so
//! these wrap the page's own intents and view, which are free to change.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Clock, Options, Table, intent::Intent as Asked, live::Pending, play::Play, settings::Settings,
    sketch::Tool,
};
use crate::{
    rules::{ByPlayer, Game, Square},
    store::{Agreement, GameId, Help, KeptGame, Plain, SavedGame, Store},
};

/// One thing that someone did. As JSON it is `"take_back"` or `{ "tap": "d3" }`.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Look at the clock and the store again.
    Refresh,
    /// A square of whatever the board shows.
    Tap(Square),
    /// Take back a move, or ask to; in a sketch, step back.
    TakeBack,
    /// The other player allows a takeback, or does not.
    Consent(bool),
    /// A player who flips by hand thinks that they are done.
    DoneFlipping,
    /// Drop a preview or advice, or turn the remaining discs over.
    Dismiss,
    /// The next step of advice.
    AskAdvice,
    /// Ask the coach about the sketch's two moves. The page goes ahead unless this is refused.
    Consult,
    /// Have the coach talk over the walk's game, or else the live one.
    Review,
    /// The computer's move, with the name of the turn that it answers.
    ComputerPlays(Square, String),
    /// End the game as an unfinished one.
    Stop,
    /// Play on after stopping, or past the agreed time.
    PlayOn,
    /// Leave the game on the shelf and set up a fresh board.
    PutAside,
    /// Want no more offers after a game.
    Finish,
    /// Start a game under this agreement.
    NewGame(Agreement),
    /// Start a game with colors swapped.
    Rematch,
    /// Change the players' names.
    Rename(ByPlayer<String>),
    /// Change the players' help.
    SetHelp(ByPlayer<Help>),
    /// Change how this device shows boards.
    SetSettings(Settings),
    /// Take a game off the shelf.
    Open(GameId),
    /// Open a game that came in a link.
    Receive(Box<SavedGame>),
    /// Open an out-of-date link after all, as a separate game.
    OpenOlderLink,
    /// Lay a sketch over what the board shows.
    Sketch,
    /// Choose what a tap on the sketch does.
    Tool(Tool),
    /// Hand the move to the other side, in the sketch or the editor.
    SwitchSide,
    /// Walk through this game, or through the live one.
    Walk(Option<Box<Game>>),
    /// Start the lesson.
    Lesson,
    /// Open the position editor.
    Edit,
    /// Take every disc off the editor's board.
    ClearBoard,
    /// Go to a move of the walk or a step of the lesson.
    GoTo(usize),
    /// Start a game from what the walk, the lesson or the editor shows.
    PlayFromHere,
    /// Close the sketch, or else the walk, the lesson or the editor.
    Leave,
}

/// Everything that a page draws, as plain data.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Snapshot(Value);

impl Table {
    /// Opens the saved game that fits `options`, or the game that they describe.
    /// Nothing is saved until something changes.
    pub fn open(options: &Options, store: Box<dyn Store>, clock: Box<dyn Clock>) -> Self {
        Self::open_on(options, Box::new(Plain::shared(store)), clock)
    }

    /// Carries out an intent, saves what changed, and says what to draw.
    pub fn send(&mut self, intent: Intent) -> Snapshot {
        let asked = match intent {
            Intent::Refresh => Asked::Play(Play::Refresh),
            Intent::TakeBack => Asked::Play(Play::TakeBack),
            Intent::DoneFlipping => Asked::Play(Play::DoneFlipping),
            Intent::Dismiss => Asked::Play(Play::Dismiss),
            Intent::AskAdvice => Asked::AskAdvice,
            Intent::Consult => Asked::Consult,
            Intent::Review => Asked::Review,
            Intent::Stop => Asked::Stop,
            Intent::PlayOn => Asked::PlayOn,
            Intent::PutAside => Asked::PutAside,
            Intent::Rematch => Asked::Rematch,
            Intent::OpenOlderLink => Asked::OpenOlderLink,
            Intent::Sketch => Asked::Sketch,
            Intent::SwitchSide => Asked::SwitchSide,
            Intent::Lesson => Asked::Lesson,
            Intent::Edit => Asked::Edit,
            Intent::ClearBoard => Asked::ClearBoard,
            Intent::PlayFromHere => Asked::PlayFromHere,
            Intent::Leave => Asked::Leave,
            Intent::Tap(square) => Asked::Play(Play::Tap(square)),
            Intent::Consent(given) => Asked::Play(Play::Consent(given)),
            Intent::NewGame(agreement) => Asked::NewGame(agreement),
            Intent::Rename(names) => Asked::Rename(names),
            Intent::SetHelp(help) => Asked::SetHelp(help),
            Intent::Open(id) => Asked::Open(id),
            Intent::Tool(tool) => Asked::Tool(tool),
            Intent::Walk(game) => Asked::Walk(game),
            Intent::GoTo(place) => Asked::GoTo(place),
            Intent::ComputerPlays(square, turn) => Asked::Play(Play::ComputerPlays(square, turn)),
            Intent::Receive(link) => {
                return self.after(|table| table.receive(KeptGame::received(*link, None, 0)));
            }
            Intent::SetSettings(settings) => return self.after(|table| table.keep_settings(settings)),
            Intent::Finish => {
                return self.after(|Table { live, .. }| {
                    live.pending = live.kept.game.outcome().map(|_| Pending::Finished);
                });
            }
        };
        self.take(asked);
        self.snapshot()
    }

    fn after(&mut self, change: impl FnOnce(&mut Self)) -> Snapshot {
        self.change(false, |table| {
            change(table);
            Ok(())
        });
        self.snapshot()
    }

    /// What to draw now.
    pub fn snapshot(&self) -> Snapshot {
        let mut view = json!(self.view());
        view["live"]["saved"] = json!(self.game());
        view["live"]["pending"] = json!(match self.live.pending {
            Some(Pending::AdvisedPreview(_, square)) => Some(Pending::Preview(square)),
            Some(Pending::ConsentWhileFlipping(player, _)) => Some(Pending::Consent(player)),
            pending => pending,
        });
        Snapshot(view)
    }

    /// The live game.
    pub fn game(&self) -> &SavedGame {
        &self.live.kept
    }
}

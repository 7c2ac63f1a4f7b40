//! What people can ask of a table, and which part of it answers.

use serde::Deserialize;

use super::{
    Table,
    aside::Aside,
    editor::Editor,
    live::Pending,
    notice::{Answer, Notice},
    settings::Settings,
    sketch::{Sketch, Tool},
    walk::Walk,
};
use crate::{
    rules::{Board, ByPlayer, Game, Square},
    store::{self, Agreement, GameId, Help, SavedGame},
};

/// One thing that someone did. The page writes it as `"take_back"` or `{ "tap": "d3" }`.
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

impl Intent {
    /// Whether it only makes sense for the board that the person was looking at.
    pub(super) fn depends_on_board(&self) -> bool {
        matches!(self, Self::Tap(_) | Self::TakeBack | Self::Consent(_) | Self::AskAdvice | Self::Stop)
    }
}

impl Table {
    pub(super) fn carry_out(&mut self, intent: Intent) -> Answer {
        match (intent, &mut self.sketch, &mut self.aside) {
            (Intent::Tap(square), Some(sketch), _) => sketch.tap(square)?,
            (Intent::TakeBack, Some(sketch), _) => sketch.step_back()?,
            (Intent::Tool(tool), Some(sketch), _) => sketch.choose_tool(tool),
            (Intent::SwitchSide, Some(sketch), _) => sketch.switch_side()?,
            (Intent::Leave, Some(_), _) => self.sketch = None,

            (Intent::Tap(square), None, Some(aside)) => aside.tap(square)?,
            (Intent::GoTo(place), None, Some(aside)) => aside.go_to(place),
            (Intent::SwitchSide, None, Some(Aside::Editor(editor))) => editor.turn = editor.turn.other(),
            (Intent::ClearBoard, None, Some(Aside::Editor(editor))) => editor.board = Board::default(),
            (Intent::Leave, None, _) => self.aside = None,

            (Intent::Tap(square), None, None) => self.live.tap(square)?,
            (Intent::TakeBack, None, None) => self.notice = self.live.take_back(false)?,
            (intent, ..) => self.carry_out_anywhere(intent)?,
        }
        Ok(())
    }

    fn carry_out_anywhere(&mut self, intent: Intent) -> Answer {
        let live = &mut self.live;
        match intent {
            Intent::Consent(true) => self.notice = live.take_back(true)?,
            Intent::Consent(false) => (live.pending, self.notice) = (None, Some(Notice::TakebackDeclined)),
            Intent::DoneFlipping => live.point_out_missed(),
            Intent::Dismiss => live.pending = None,
            Intent::AskAdvice => live.ask_advice()?,
            Intent::Consult => self.consult()?,
            Intent::Review => self.review()?,
            Intent::ComputerPlays(square, turn) => live.play_for_computer(square, &turn)?,
            Intent::Stop => live.stop()?,
            Intent::PlayOn => {
                live.saved.game.resume();
                live.saved.terms.forget_past_stop(self.clock.now());
                live.pending.take_if(|pending| *pending == Pending::Finished);
            }
            Intent::Finish => live.pending = live.saved.game.outcome().map(|_| Pending::Finished),
            Intent::Rename(names) => live.saved.set_names(&names),
            Intent::SetHelp(help) => live.saved.terms.help = help,
            Intent::SetSettings(settings) => {
                store::write(&*self.saves.store, Settings::KEY, &settings);
                self.settings = settings;
            }

            Intent::PutAside => self.put_aside(),
            Intent::NewGame(agreement) => self.new_game(&agreement),
            Intent::Rematch => self.rematch(),
            Intent::PlayFromHere => self.play_from_here()?,
            Intent::Open(id) => self.open_saved(id)?,
            Intent::Receive(link) => self.receive(*link),
            Intent::OpenOlderLink => {
                let link = self.older_link.take().ok_or(Notice::Unreadable)?;
                self.open_separately(link);
            }

            Intent::Sketch => {
                let game = &live.saved.game;
                let shown = self.aside.as_ref().map_or_else(|| Some(game.clone()), |aside| aside.shown(game));
                self.sketch = shown.map(Sketch::new);
            }
            Intent::Walk(game) => {
                let game = game.map_or_else(|| live.saved.game.clone(), |game| *game);
                self.lay_over(Aside::Walk(Walk::new(game)));
            }
            Intent::Lesson => self.lay_over(Aside::Lesson(Default::default())),
            Intent::Edit => self.lay_over(Aside::Editor(Editor::new(&self.live.saved.game))),

            // Nothing to do, or meant for something that is not on the board.
            Intent::Refresh
            | Intent::Tap(_)
            | Intent::TakeBack
            | Intent::Tool(_)
            | Intent::SwitchSide
            | Intent::ClearBoard
            | Intent::GoTo(_)
            | Intent::Leave => {}
        }
        Ok(())
    }
}

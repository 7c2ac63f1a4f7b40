//! What people can ask of a table, and which part of it answers.

use reversi_rules::{Board, Game, Player, Square};
use reversi_saved::{GameId, HelpSwitch, PersonId, Seating, link};
use serde::Deserialize;

use crate::{
    Rows, Table,
    editor::Editor,
    notice::{Answer, Notice},
    overlay::Overlay,
    room::RoomIntent,
    settings::Setting,
    sketch::{Sketch, Tool},
    walk::Walk,
};

/// One thing that someone did. The page writes it as `"take_back"` or `{ "tap": "d3" }`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Intent {
    /// Look at the clock and the store again.
    Refresh,
    /// Whether what the page is given to store will outlast it.
    Saving(bool),
    /// The store has been wiped.
    SaveAgain,
    /// Change one thing about how this device shows boards.
    Set(Setting),
    /// Follow a change of the `theme` attribute.
    Theme(String),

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
    /// The computer's move, with the name of the turn that it answers.
    ComputerPlays(Square, String),
    /// End the game as an unfinished one.
    Stop,
    /// This player gives the game up.
    Resign(Player),
    /// Play on after stopping, or past the agreed time.
    PlayOn,

    /// The next step of advice.
    AskAdvice,
    /// Ask the coach about the sketch's two moves. The page goes ahead unless this is refused.
    Consult,
    /// Have the coach talk over the walk's game, or else the live one.
    Review,
    /// Show the numbers on the sketch or the walk, or hide them.
    Numbers(bool),
    /// Do what was refused because the game would become practice.
    GoAhead,
    /// Go to this transcript's first so many moves, in the walk or among the sketch's numbers.
    Jump(String, usize),
    /// Turn practice with the coach on or off, in a game against the computer.
    Practice(bool),
    /// The coach has asked "Try again?".
    Helped,

    /// Leave the game on the shelf and set up a fresh board.
    PutAside,
    /// Start a game for these players.
    SitDown(Seating),
    /// Start a game with colors swapped.
    Rematch,
    /// Take a game off the shelf.
    Open(GameId),
    /// Give a side of the live game to a person, or to a guest.
    Seat(Player, Option<PersonId>),
    /// Change the help of whoever plays this side.
    SetHelp(Player, HelpSwitch),
    /// Play only this side on this device, or both.
    SetHome(Option<Player>),

    /// Open the game in a link, or in its code alone.
    Receive(String),
    /// Write the live game as a link's code. With `keeps_home`, it opens with this device's side as its home.
    MakeLink {
        names: bool,
        position_only: bool,
        #[serde(default)]
        keeps_home: bool,
    },
    /// The same, for the other of two homes.
    MakeLetter,
    /// That link is on its way.
    Sent,
    /// Allow the takeback that a link asked for, or refuse it.
    AnswerLink(bool),
    /// Open an out-of-date link after all, as a separate game.
    OpenOlderLink,
    /// About the relay that carries a game between two homes.
    Room(RoomIntent),

    /// Lay a sketch over what the board shows.
    Sketch,
    /// Choose what a tap on the sketch does.
    Tool(Tool),
    /// Hand the move to the other side, in the sketch or the editor.
    SwitchSide,
    /// Walk through this game, or through the live one.
    Walk(Option<Box<Game>>),
    /// Walk through a game on the shelf.
    Look(GameId),
    /// Start the lesson.
    Lesson,
    /// Open the position editor.
    Edit,
    /// Take every disc off the editor's board.
    ClearBoard,
    /// Begin the editor again, with the usual four discs on a board of this size.
    ResizeBoard(reversi_rules::Size),
    /// Put a disc of this color, or none, on a square of the editor.
    Paint(Square, Option<Player>),
    /// Go to a move of the walk or a step of the lesson.
    GoTo(usize),
    /// Start a game from what the walk, the lesson or the editor shows.
    PlayFromHere,
    /// The same, for these players.
    PlayOut(Seating),
    /// Close the sketch, or else the walk, the lesson or the editor.
    Leave,
}

impl Table {
    /// Whatever lies on top has the first say.
    pub(crate) fn carry_out(&mut self, intent: Intent, rows: Option<&Rows>) -> Answer {
        match (intent, &mut self.sketch, &mut self.overlay) {
            (Intent::Tap(square), Some(sketch), _) => sketch.tap(square)?,
            (Intent::TakeBack, Some(sketch), _) => sketch.step_back()?,
            (Intent::Tool(tool), Some(sketch), _) => sketch.choose_tool(tool),
            (Intent::SwitchSide, Some(sketch), _) => sketch.switch_side()?,
            (Intent::Jump(line, count), Some(sketch), _) => sketch.jump(&line, count)?,
            (Intent::Leave, Some(_), _) => self.sketch = None,

            (Intent::Tap(square), None, Some(overlay)) => overlay.tap(square)?,
            (Intent::TakeBack, None, Some(_)) => {}
            (Intent::GoTo(place), None, Some(overlay)) => overlay.go_to(place),
            (Intent::Jump(line, count), None, Some(Overlay::Walk(walk))) => walk.jump(&line, count)?,
            (Intent::SwitchSide, None, Some(Overlay::Editor(editor))) => editor.turn = editor.turn.other(),
            (Intent::ClearBoard, None, Some(Overlay::Editor(editor))) => {
                editor.board = Board::new(editor.board.size())
            }
            (Intent::ResizeBoard(size), None, Some(Overlay::Editor(editor))) => editor.resize(size),
            (Intent::Paint(square, color), None, Some(Overlay::Editor(editor))) => {
                editor.paint(square, color)
            }
            (Intent::Leave, None, _) => self.overlay = None,

            (intent, ..) => self.carry_out_anywhere(intent, rows)?,
        }
        Ok(())
    }

    fn carry_out_anywhere(&mut self, intent: Intent, rows: Option<&Rows>) -> Answer {
        // A new game needs no store, but an old one must not pass for missing.
        let stored = rows.ok_or(Notice::StoreFailed);
        let help = self.live.kept.with_people(&self.roster).terms.help;
        let live = &mut self.live;
        match intent {
            Intent::Saving(lasts) => self.is_unsaved = !lasts,
            Intent::SaveAgain => self.save_again(),
            Intent::Set(setting) => {
                self.settings.set(setting);
                self.save_settings();
            }
            Intent::Theme(theme) => self.request.set_theme(&theme),

            Intent::Tap(square) => live.tap(square, help)?,
            Intent::TakeBack => self.notice = live.take_back(false)?,
            Intent::Consent(true) => self.notice = live.take_back(true)?,
            Intent::Consent(false) => {
                live.decline();
                self.notice = Some(Notice::TakebackDeclined);
            }
            Intent::DoneFlipping => live.point_out_missed(),
            Intent::Dismiss => live.dismiss(),
            Intent::ComputerPlays(square, turn) => live.play_for_computer(square, &turn)?,
            Intent::Stop => live.stop()?,
            Intent::Resign(player) => live.resign(player)?,
            Intent::PlayOn if live.kept.game.resigned().is_some() => return Err(Notice::GameOver),
            Intent::PlayOn => {
                live.kept.game.resume();
                live.kept.terms.forget_past_stop(self.clock.now());
            }

            Intent::AskAdvice => live.ask_advice()?,
            Intent::Consult => self.consult()?,
            Intent::Review => self.review()?,
            Intent::Numbers(wanted) => self.choose_numbers(wanted)?,
            Intent::Practice(wanted) => live.kept.practice = wanted && live.kept.terms.computer.is_some(),
            Intent::Helped => live.note_question(),
            Intent::GoAhead => self.go_ahead(rows)?,

            Intent::PutAside => self.put_aside(),
            Intent::SitDown(seating) => self.sit_down(&seating),
            Intent::Rematch => self.rematch(rows),
            Intent::PlayFromHere => self.play_from_here(None, rows)?,
            Intent::PlayOut(seating) => self.play_from_here(Some(seating), rows)?,
            Intent::Open(id) => self.take_up(stored?.on_shelf(id)?),
            Intent::Seat(player, person) => self.seat(player, person),
            Intent::SetHelp(player, switch) => self.set_help(player, switch),
            Intent::SetHome(home) => self.set_home(home),

            Intent::Receive(text) => self.receive(link::read(&text, self.clock.now())?, stored?),
            Intent::MakeLink { names, position_only, keeps_home } => {
                self.make_link(names, position_only, self.live.kept.home().filter(|_| keeps_home))?
            }
            Intent::MakeLetter => self.make_link(true, false, self.live.kept.home().map(Player::other))?,
            Intent::Sent => live.kept.journey.get_or_insert_default().delivered = true,
            Intent::AnswerLink(allowed) => self.answer_link(allowed)?,
            Intent::OpenOlderLink => self.open_older_link()?,
            Intent::Room(intent) => self.carry_out_in_room(intent, rows)?,

            Intent::Sketch => {
                let game = &live.kept.game;
                let shown =
                    self.overlay.as_ref().map_or_else(|| Some(game.clone()), |overlay| overlay.shown(game));
                self.sketch = shown.map(Sketch::new);
            }
            Intent::Walk(None) => self.lay_over(Overlay::Walk(Walk::of(&self.live.kept))),
            Intent::Walk(Some(game)) => self.walk_through(*game, rows),
            Intent::Look(id) => self.look_at(stored?.on_shelf(id)?),
            Intent::Lesson => self.lay_over(Overlay::Lesson(Default::default())),
            Intent::Edit => self.lay_over(Overlay::Editor(Editor::new(&self.live.kept.game))),

            // Nothing to do, or meant for something that is not on the board.
            Intent::Refresh
            | Intent::Tool(_)
            | Intent::SwitchSide
            | Intent::ClearBoard
            | Intent::ResizeBoard(_)
            | Intent::Paint(..)
            | Intent::GoTo(_)
            | Intent::Jump(..)
            | Intent::Leave => {}
        }
        Ok(())
    }
}

//! What people can ask of a table, and which part of it answers.

use serde::Deserialize;

use super::{
    Table,
    editor::Editor,
    notice::{Answer, Notice},
    overlay::Overlay,
    seating::Way,
    settings::Setting,
    sketch::{Sketch, Tool},
    walk::Walk,
};
use reversi_rules::{Board, ByPlayer, Game, Player, Square};
use reversi_saved::{ALL, Agreement, GameId, Help, SavedGame, Seating, tags};

/// One thing that someone did. The page writes it as `"take_back"` or `{ "tap": "d3" }`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Intent {
    /// Look at the clock and the storage again.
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
    /// The computer's move, with the name of the turn that it answers.
    ComputerPlays(Square, String),
    /// Change one thing about how this device shows boards.
    Set(Setting),
    /// The next step of advice.
    AskAdvice,
    /// Ask the coach about the sketch's two moves. The page goes ahead unless this is refused.
    Consult,
    /// Have the coach talk over the walk's game, or else the live one.
    Review,
    /// Show the numbers on the sketch or the walk, or hide them.
    Numbers(bool),
    /// While they are shown, go to this transcript's first so many moves.
    Jump(String, usize),
    /// Turn practice with the coach on or off, in a game against the computer.
    Practice(bool),
    /// The coach has asked "Try again?".
    Helped,
    /// End the game as an unfinished one.
    Stop,
    /// This player gives the game up.
    Resign(Player),
    /// Play on after stopping, or past the agreed time.
    PlayOn,
    /// Leave the game on the shelf and set up a fresh board.
    PutAside,
    /// Start a game for these players.
    SitDown(Seating),
    /// Change who plays the live game, where, and with what help.
    Reseat(Seating),
    /// Start a game under this agreement.
    NewGame(Agreement),
    /// Start a game with colors swapped.
    Rematch,
    /// Change the players' names.
    Rename(ByPlayer<String>),
    /// Change the players' help.
    SetHelp(ByPlayer<Help>),
    /// Take a game off the shelf.
    Open(GameId),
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
    /// Carries out an intent and saves what changed. False, with nothing done, if the storage has
    /// yet to fetch something for it.
    pub fn take(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Receive(text) => self.open_link(reversi_saved::link::read(&text, self.clock.now())),
            intent => {
                let is_aimed_at_board = matches!(
                    intent,
                    Intent::Tap(_)
                        | Intent::TakeBack
                        | Intent::Consent(_)
                        | Intent::AskAdvice
                        | Intent::Stop
                        | Intent::Resign(_)
                );
                self.has_at_hand(&intent) && self.change(is_aimed_at_board, |table| table.play(intent))
            }
        }
    }

    fn has_at_hand(&self, intent: &Intent) -> bool {
        let storage = &self.saves.storage;
        match intent {
            Intent::Open(id) | Intent::Look(id) => drop(storage.get(&SavedGame::key(*id))),
            Intent::Walk(Some(game)) => drop(self.walked(&Walk::new((**game).clone()))),
            Intent::Review | Intent::Consult | Intent::Numbers(_) | Intent::Sketch | Intent::PlayFromHere => {
                match &self.overlay {
                    Some(Overlay::Walk(walk)) => drop(self.walked(walk)),
                    _ => return true,
                }
            }
            Intent::Rematch => match self.rematch_thread() {
                Some(thread) => drop(storage.find(&tags::thread(thread), ALL)),
                None => return true,
            },
            _ => return true,
        }
        !storage.is_waiting()
    }

    fn play(&mut self, intent: Intent) -> Answer {
        let live = &mut self.live;
        match (intent, self.sketch.as_mut(), self.overlay.as_mut()) {
            (Intent::Tap(square), Some(sketch), _) => sketch.tap(square)?,
            (Intent::Tap(square), None, Some(overlay)) => overlay.tap(square)?,
            (Intent::Tap(square), None, None) => live.tap(square)?,
            (Intent::TakeBack, Some(sketch), _) => sketch.step_back()?,
            (Intent::TakeBack, None, None) => self.notice = live.take_back(false)?,
            (Intent::Consent(true), ..) => self.notice = live.take_back(true)?,
            (Intent::Consent(false), ..) => {
                live.decline();
                self.notice = Some(Notice::TakebackDeclined);
            }
            (Intent::DoneFlipping, ..) => live.point_out_missed(),
            (Intent::Dismiss, ..) => live.dismiss(),
            (Intent::ComputerPlays(square, turn), ..) => live.play_for_computer(square, &turn)?,
            (Intent::Set(setting), ..) => self.keep_settings(self.settings.clone().with(setting)),
            (intent, ..) => self.carry_out(intent)?,
        }
        Ok(())
    }

    fn carry_out(&mut self, intent: Intent) -> Answer {
        match (intent, &mut self.sketch, &mut self.overlay) {
            (Intent::Tool(tool), Some(sketch), _) => sketch.choose_tool(tool),
            (Intent::SwitchSide, Some(sketch), _) => sketch.switch_side()?,
            (Intent::Jump(line, count), Some(sketch), _) => sketch.jump(&line, count)?,
            (Intent::Leave, Some(_), _) => self.sketch = None,

            (Intent::GoTo(place), None, Some(overlay)) => overlay.go_to(place),
            (Intent::Jump(line, count), None, Some(Overlay::Walk(walk))) => walk.jump(&line, count)?,
            (Intent::SwitchSide, None, Some(Overlay::Editor(editor))) => editor.turn = editor.turn.other(),
            (Intent::ClearBoard, None, Some(Overlay::Editor(editor))) => editor.board = Board::default(),
            (Intent::Paint(square, color), None, Some(Overlay::Editor(editor))) => {
                editor.paint(square, color)
            }
            (Intent::Leave, None, Some(Overlay::Lesson(_))) => self.leave_lesson()?,
            (Intent::Leave, None, _) => self.overlay = None,

            (intent, ..) => self.carry_out_anywhere(intent)?,
        }
        Ok(())
    }

    fn carry_out_anywhere(&mut self, intent: Intent) -> Answer {
        let opens_a_board =
            matches!(intent, Intent::Review | Intent::Sketch | Intent::Walk(_) | Intent::Look(_));
        let live = &mut self.live;
        match intent {
            Intent::AskAdvice => live.ask_advice()?,
            Intent::Consult => self.consult()?,
            Intent::Review => self.review()?,
            Intent::Numbers(wanted) => self.choose_numbers(wanted)?,
            Intent::Practice(wanted) => live.kept.practice = wanted && live.kept.terms.computer.is_some(),
            Intent::Helped => live.kept.helped |= live.kept.practice,
            Intent::Stop => live.stop()?,
            Intent::Resign(player) => live.resign(player)?,
            Intent::PlayOn if live.kept.game.resigned().is_some() => return Err(Notice::GameOver),
            Intent::PlayOn => {
                live.kept.game.resume();
                live.kept.terms.forget_past_stop(self.clock.now());
            }
            Intent::Rename(names) => {
                for player in Player::BOTH {
                    if live.kept.name(player).unwrap_or_default() != names[player].trim() {
                        live.kept.seat(player, None, &names[player]);
                    }
                }
            }
            Intent::Reseat(seating) => seating.take_seats(&mut live.kept),
            Intent::SetHelp(help) => live.kept.terms.help = help,

            Intent::PutAside => self.put_aside()?,
            Intent::SitDown(seating) => self.sit_down(Way::Chosen(seating))?,
            Intent::NewGame(agreement) => self.sit_down(Way::Agreed(agreement))?,
            Intent::Rematch => self.sit_down(Way::Rematch)?,
            Intent::PlayFromHere => self.sit_down(Way::FromHere(None))?,
            Intent::PlayOut(seating) => self.sit_down(Way::FromHere(Some(seating)))?,
            Intent::Open(id) => self.sit_down(Way::Shelf(id))?,

            Intent::MakeLink { names, position_only, keeps_home } => {
                self.make_link(names, position_only, self.live.kept.home().filter(|_| keeps_home))?
            }
            Intent::MakeLetter => self.make_link(true, false, self.live.kept.home().map(Player::other))?,
            Intent::Sent => live.kept.post.get_or_insert_default().delivered = true,
            Intent::AnswerLink(allowed) => self.answer_link(allowed)?,
            Intent::OpenOlderLink => {
                let link = self.older_link.take().ok_or(Notice::Unreadable)?;
                let overlay = self.overlay.clone();
                self.open_separately(link);
                self.keep_editor(overlay);
            }

            Intent::Sketch => {
                let game = &live.kept.game;
                let shown =
                    self.overlay.as_ref().map_or_else(|| Some(game.clone()), |overlay| overlay.shown(game));
                self.sketch = shown.map(Sketch::new);
            }
            Intent::Walk(game) => {
                let walk = game.map_or_else(|| Walk::of(&live.kept), |game| Walk::new(*game));
                self.lay_over(Overlay::Walk(walk));
            }
            Intent::Look(id) => {
                let kept = self.saves.storage.game(id).ok_or(Notice::Unreadable)?;
                self.lay_over(Overlay::Walk(Walk::of(&kept)));
            }
            Intent::Lesson => self.lay_over(Overlay::Lesson(Default::default())),
            Intent::Edit => self.lay_over(Overlay::Editor(Editor::new(&self.live.kept.game))),

            // Nothing to do, or meant for something that is not on the board.
            Intent::Refresh
            | Intent::Tap(_)
            | Intent::TakeBack
            | Intent::Consent(_)
            | Intent::DoneFlipping
            | Intent::Dismiss
            | Intent::ComputerPlays(..)
            | Intent::Set(_)
            | Intent::Receive(_)
            | Intent::Tool(_)
            | Intent::SwitchSide
            | Intent::ClearBoard
            | Intent::Paint(..)
            | Intent::GoTo(_)
            | Intent::Jump(..)
            | Intent::Leave => {}
        }
        if opens_a_board {
            self.recall_numbers();
        }
        Ok(())
    }
}

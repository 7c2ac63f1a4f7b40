//! Each person's mistakes, for Learn to set again.

use reversi_facts::Idea;
use reversi_rules::{Game, Player, Position, Square, SquareSet, json::to_text};
use reversi_saved::{Roster, Stored, Time, fingerprint};
use reversi_table::Subject;
use serde::{Deserialize, Serialize};

use crate::{Hall, Result};

/// Its fields are those of release 0.1.0, whose rows need no other upgrade.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptMoment {
    /// Starts with `<person>/`.
    pub id: String,
    /// It outlasts a forgotten opponent, so it holds no names.
    pub game: Game,
    /// The costly move, counted from 1.
    #[serde(rename = "move")]
    pub number: usize,
    pub best: Option<Square>,
    /// The moves that are about as good.
    pub good: SquareSet,
    pub idea: Option<Idea>,
    /// When it was kept.
    pub at: Time,
}

impl Stored for KeptMoment {
    const COLLECTION: &str = "moments";

    fn id(&self) -> String {
        self.id.clone()
    }
}

impl KeptMoment {
    fn position(&self) -> Position {
        self.game.position_at(self.number.saturating_sub(1))
    }
}

/// A moment as a review gives it.
#[derive(Deserialize)]
pub struct Found {
    #[serde(rename = "move")]
    pub number: usize,
    kind: String,
    player: Player,
    sound: SquareSet,
    case: FoundCase,
}

#[derive(Deserialize)]
struct FoundCase {
    square: Square,
    idea: Option<Idea>,
}

impl Found {
    /// Whether it is a mistake of this player's, and if so the idea behind it.
    pub fn mistake_by(&self, player: Player) -> Option<Option<Idea>> {
        (self.kind == "mistake" && self.player == player).then_some(self.case.idea)
    }
}

impl Hall {
    pub(super) async fn keep_moments(
        &self,
        roster: &Roster,
        subject: &Subject,
        player: Player,
        found: &[Found],
    ) -> Result<()> {
        let Some(person) = &subject.learners[player] else { return Ok(()) };
        let known = self.all_of::<KeptMoment>(roster, person).await?;
        for found in found {
            let Some(idea) = found.mistake_by(player) else { continue };
            let (game, number, best) = (subject.game.clone(), found.number, Some(found.case.square));
            let mut moment =
                KeptMoment { id: String::new(), game, number, best, good: found.sound, idea, at: self.now };
            let position = moment.position();
            // The same slip in two games is one thing to learn.
            if known.iter().all(|old| old.position() != position) {
                moment.id = format!(
                    "{person}/{}",
                    fingerprint(&to_text(&(position.board(), player, position.rules())))
                );
                self.put(moment).await?;
            }
        }
        Ok(())
    }
}

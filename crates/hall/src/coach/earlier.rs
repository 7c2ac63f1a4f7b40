//! Release 0.1.0's `reviews` and `habits`, as rows of today.

use reversi_facts::{Cost, Costs, Count, Idea, Report};
use reversi_rules::{
    ByPlayer, Game, Player,
    json::{self, to_text},
};
use reversi_saved::{Time, fingerprint, upgrade};
use serde::Deserialize;

use super::{
    KeptReport,
    moments::Found,
    reviews::{KeptReview, id_of},
};
use crate::{EarlierRow, Row, backup::row_of};

/// `None` for a row of another kind, or one that cannot be read.
pub fn upgraded(row: &EarlierRow) -> Option<Vec<Row>> {
    match row.place() {
        ("habits", id) => reports(id.split_once('/')?.0, row),
        ("reviews", _) => {
            upgrade::read::<OldReview>(&row.text)?;
            // One that left a random opening's moves blank is worked out again when it is next opened.
            Some(review(&row.text).map(|kept| row_of(upgrade::as_of(kept, row.at))).into_iter().collect())
        }
        _ => None,
    }
}

/// One row listed a person's last games, the latest first.
fn reports(person: &str, row: &EarlierRow) -> Option<Vec<Row>> {
    #[derive(Deserialize)]
    struct Habits {
        games: Vec<OldGame>,
    }
    #[derive(Deserialize)]
    struct OldGame {
        moves: String,
        costs: Costs,
    }
    let kept = |(OldGame { moves, costs }, place): (OldGame, Time)| {
        let (id, at) = (format!("{person}/moves-{}", fingerprint(&moves)), row.at.saturating_sub(place));
        let report = Report { costs, ..Report::default() };
        row_of(upgrade::as_of(KeptReport { id, game: None, moves, at, report }, row.at))
    };
    Some(upgrade::read::<Habits>(&row.text)?.games.into_iter().zip(0..).map(kept).collect())
}

#[derive(Deserialize)]
struct OldReview {
    at: Time,
    /// The JSON of the game, with nulls for what did not matter, and of whom it was about.
    of: String,
}

#[derive(Deserialize)]
struct OldFindings {
    moves: Vec<OldMove>,
    moments: Vec<Found>,
    habits: ByPlayer<Option<OldHabit>>,
}

#[derive(Deserialize)]
struct OldMove {
    loss: f32,
}

#[derive(Deserialize)]
struct OldHabit {
    idea: Idea,
    grabbing: Option<Count>,
    costs: Costs,
}

type Fields = Vec<(String, String)>;

fn object(fields: Fields) -> String {
    let members: Vec<_> = fields.iter().map(|(name, value)| format!("{}:{value}", to_text(name))).collect();
    format!("{{{}}}", members.join(","))
}

fn field(text: &str, name: &str) -> Option<String> {
    json::parts(text)?.into_iter().find(|(field, _)| field == name).map(|(_, value)| value)
}

fn with(text: &str, name: &str, value: String) -> Option<String> {
    let mut fields = json::parts(text)?;
    fields.retain(|(field, _)| field != name);
    fields.push((name.into(), value));
    Some(object(fields))
}

/// A review has since gained each move's `cost`, each habit's `shown`, and `reports`.
fn review(text: &str) -> Option<KeptReview> {
    let (OldReview { at, of }, old) = (json::parse(text)?, field(text, "review")?);
    let [(_, game), (_, about)] = <[_; 2]>::try_from(json::parts(&of)?).ok()?;
    let game: Game =
        json::parse(&object(json::parts(&game)?.into_iter().filter(|(_, value)| value != "null").collect()))?;
    let found: OldFindings = json::parse(&old)?;

    let costed = json::parts(&field(&old, "moves")?)?.into_iter().zip(&found.moves);
    let moves: Option<Vec<_>> =
        costed.map(|((_, text), old)| with(&text, "cost", to_text(&Cost::of(old.loss)))).collect();
    let (mut habits, mut reports) = (field(&old, "habits")?, ByPlayer::<Report>::default());
    for player in Player::BOTH {
        let Some(OldHabit { idea, grabbing, costs }) = &found.habits[player] else { continue };
        let examples = found.moments.iter().filter(|moment| moment.mistake_by(player) == Some(Some(*idea)));
        let shown: Vec<_> = examples.map(|moment| moment.number).collect();
        let name = player.to_string();
        habits = with(&habits, &name, with(&field(&habits, &name)?, "shown", to_text(&shown))?)?;
        let grabs = grabbing.unwrap_or_default();
        reports[player] = Report { habit: Some(*idea), costs: costs.clone(), grabs, ..Report::default() };
    }
    let review = with(&old, "moves", format!("[{}]", moves?.join(",")))?;
    let review = with(&with(&review, "habits", habits)?, "reports", to_text(&reports))?;
    Some(KeptReview { id: id_of(&game, json::parse(&about)?), at, review })
}

//! Which copy of a game wins. No move is ever lost: where neither copy holds all of the other's,
//! both are kept.

use super::SavedGame;

/// Where an offered copy comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// Another tab, which began from the kept copy. It may have taken moves back.
    Tab,
    /// Another tab, which never saw the kept copy's latest moves.
    UnawareTab,
    /// A backup, or a tab that runs an earlier release.
    Backup,
    Link,
    /// The board's attributes. Bare moves name no game, and many games share an opening.
    Attributes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Kept,
    Offered,
    Both,
}

pub fn winner(kept: &SavedGame, offered: &SavedGame, source: Source) -> Winner {
    let kept_has_all = kept.game.continues(&offered.game);
    let offered_has_all = offered.game.continues(&kept.game);
    let offered_if = |wins| if wins { Winner::Offered } else { Winner::Kept };
    match (source, kept_has_all, offered_has_all) {
        (Source::Tab, ..) => Winner::Offered,
        (_, false, false) | (Source::UnawareTab, _, false) => Winner::Both,
        (_, true, false) | (Source::Attributes, true, true) => Winner::Kept,
        (Source::Attributes, false, true) if !is_one_turn_ahead(offered, kept) => Winner::Both,
        (_, false, true) | (Source::UnawareTab, true, true) => Winner::Offered,
        (Source::Backup, true, true) => {
            offered_if(offered.updated > kept.updated && offered.game != kept.game)
        }
        // The sender may have stopped the game.
        (Source::Link, true, true) => offered_if(offered.game.turn().is_none()),
    }
}

/// Among the kept copies of a game, the place of the one that `offered` is another state of.
pub fn counterpart<'a>(
    copies: impl Iterator<Item = (usize, &'a SavedGame)>,
    offered: &SavedGame,
    source: Source,
) -> Option<usize> {
    let nearness = |kept: &SavedGame| match source {
        // An out-of-date link leads to the game as it stands now.
        Source::Link => kept.game.moves().len(),
        _ => 2 * usize::from(have_same_moves(kept, offered)) + usize::from(kept.id == offered.id),
    };
    let related = copies.filter(|(_, kept)| winner(kept, offered, source) != Winner::Both);
    related.max_by_key(|(_, kept)| nearness(kept)).map(|(place, _)| place)
}

pub fn have_same_moves(one: &SavedGame, other: &SavedGame) -> bool {
    one.game.continues(&other.game) && other.game.continues(&one.game)
}

/// Whether `offered` is a neighbor's answer to `kept`.
fn is_one_turn_ahead(offered: &SavedGame, kept: &SavedGame) -> bool {
    let mut further = offered.game.history().skip(kept.game.moves().len());
    !kept.game.moves().is_empty() && further.all(|(_, played)| Some(played.player) == kept.game.turn())
}

#[cfg(test)]
mod tests {
    use super::{Winner::*, *};
    use crate::Terms;
    use reversi_rules::Game;

    fn copy(moves: &str) -> SavedGame {
        let mut game = Game::default();
        game.play_all(moves).unwrap();
        SavedGame::new(1, game, Terms::default(), 0)
    }

    #[test]
    fn only_a_tab_that_knew_a_move_can_take_it_away() {
        let offered = ["d3", "d3c3", "d3c3b3", "d3c3b3b2", "d3c5"].map(copy);
        for (source, winners) in [
            (Source::Tab, [Offered, Offered, Offered, Offered, Offered]),
            (Source::UnawareTab, [Both, Offered, Offered, Offered, Both]),
            (Source::Backup, [Kept, Kept, Offered, Offered, Both]),
            (Source::Link, [Kept, Kept, Offered, Offered, Both]),
            (Source::Attributes, [Kept, Kept, Offered, Both, Both]),
        ] {
            assert_eq!(offered.each_ref().map(|offered| winner(&copy("d3c3"), offered, source)), winners);
        }
    }
}

//! Named openings. They are known by position, so another order of the same moves has the same name.

use std::sync::LazyLock;

use super::symmetry::{Discs, Symmetry, discs_of};
use crate::Game;

/// Follows `opening-` in `www/words/shared/openings`.
pub type OpeningName = &'static str;

const RANDOM: OpeningName = "random";
const LONGEST_LINE: usize = 10;

const LINES: [(OpeningName, &str); 25] = [
    ("perpendicular", "f5d6"),
    ("diagonal", "f5f6"),
    ("parallel", "f5f4"),
    ("tiger", "f5d6c3d3c4"),
    ("aubrey", "f5d6c3d3c4b3"),
    ("stephenson", "f5d6c3d3c4f4f6"),
    ("brightwell", "f5d6c3d3c4f4e3"),
    ("leaders_tiger", "f5d6c3d3c4f4e6"),
    ("comp_oth", "f5d6c3d3c4f4f6f3"),
    ("no_kung", "f5d6c3d3c4f4f6g5"),
    ("rose_bill", "f5d6c3d3c4f4c5b3c2"),
    ("tamenori", "f5d6c3d3c4f4c5b3c2e6"),
    ("cat", "f5d6c4d3c5"),
    ("italian", "f5d6c4d3e6"),
    ("no_cat", "f5d6c4g5"),
    ("horse", "f5d6c5f4d3"),
    ("inoue", "f5d6c5f4e3c6e6"),
    ("shaman", "f5d6c5f4e3c6f3"),
    ("rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("cow", "f5f6e6f4e3"),
    ("chimney", "f5f6e6f4e3d6"),
    ("tanida", "f5f6e6f4e3c5c4e7"),
    ("buffalo", "f5f6e6f4c3"),
    ("heath", "f5f6e6f4g5"),
    ("snake", "f5f6e6f4g6"),
];

static POSITIONS: LazyLock<[Option<Discs>; LINES.len()]> = LazyLock::new(|| {
    LINES.map(|(_, moves)| {
        let mut game = Game::default();
        game.play_all(moves).ok().and_then(|()| discs_of(&game.position()))
    })
});

impl Game {
    /// The last named position that it passed through.
    pub fn opening(&self) -> Option<OpeningName> {
        if self.random_moves() > 0 {
            return Some(RANDOM);
        }
        let all = self.history().map(|(before, _)| before).chain([self.position()]);
        let positions: Vec<_> =
            all.filter(|position| !position.in_opening()).take(LONGEST_LINE + 1).collect();
        let symmetries: Vec<_> = Symmetry::onto(positions.first()?).collect();
        positions.iter().rev().filter_map(discs_of).find_map(|discs| {
            let count = |[mover, other]: Discs| (mover | other).len();
            let fits = |named: Discs| {
                count(named) == count(discs)
                    && symmetries.iter().any(|symmetry| symmetry.discs(named) == discs)
            };
            POSITIONS.iter().position(|named| named.is_some_and(fits)).map(|place| LINES[place].0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{HouseRules, Square};

    fn opening(rules: HouseRules, moves: &str) -> Option<OpeningName> {
        let mut game = Game::new(rules);
        game.play_all(moves).unwrap();
        game.opening()
    }

    #[test]
    fn every_line_has_its_name_under_all_four_symmetries_and_words_for_it() {
        let words = std::fs::read_to_string(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../www/words/shared/openings/en.ftl"
        ));
        let words = words.unwrap();
        for (name, moves) in LINES {
            let mut firsts = Vec::new();
            for symmetry in Symmetry::onto(&Game::default().position()) {
                let squares = Square::list(moves).map(|square| symmetry.square(square.unwrap()).to_string());
                let turned: String = squares.collect();
                assert_eq!(opening(HouseRules::NEIGHBORHOOD, &turned), Some(name), "{turned}");
                firsts.push(turned[..2].to_owned());
            }
            firsts.sort();
            assert_eq!(firsts, ["c4", "d3", "e6", "f5"]);
            assert!(
                moves.len() <= 2 * LONGEST_LINE && words.contains(&format!("opening-{name} = ")),
                "{name}"
            );
        }
    }

    #[test]
    fn a_name_goes_by_position_and_lasts_until_the_next() {
        let usual = HouseRules::NEIGHBORHOOD;
        assert_eq!(opening(usual, "f5"), None);
        assert_eq!(opening(usual, "f5d6c3d3"), Some("perpendicular"));
        assert_eq!(opening(usual, "f5d6c3d3c4f4c5b4b5c6f3e6"), Some("tiger"));
        assert_eq!(opening(usual, "f5d6c4d3c3"), Some("tiger"));
    }

    #[test]
    fn a_free_start_has_names_only_if_its_center_is_crossed() {
        assert_eq!(opening(HouseRules::CLASSIC, "e4d4d5e5f5f6"), Some("diagonal"));
        assert_eq!(opening(HouseRules::CLASSIC, "d4e4e5d5c5c6"), Some("diagonal"));
        assert_eq!(opening(HouseRules::CLASSIC, "d4d5e4e5c6c5"), None);
    }
}

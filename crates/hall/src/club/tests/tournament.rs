use std::collections::BTreeMap;

use reversi_rules::{ByPlayer, Outcome, Player, Size};

use crate::club::{
    counts::TableResult,
    tournament::{Outing, TieBreak, cross_table, round_robin},
};

/// Each game is its round, the winner, the loser and their discs. Each bye is its round and who had it.
fn outings<'a>(
    games: &[(u32, &'a str, &'a str, u8, u8)],
    byes: &[(u32, &'a str)],
) -> BTreeMap<&'a str, Vec<Outing>> {
    let mut people: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(round, winner, loser, dark, light) in games {
        let result = Some(TableResult { outcome: Outcome::Dark, score: Some(ByPlayer { dark, light }) });
        people.entry(winner).or_default().push(Outing::game(round, loser, Player::Dark, result, Size::Full));
        people.entry(loser).or_default().push(Outing::game(round, winner, Player::Light, result, Size::Full));
    }
    for &(round, person) in byes {
        people.entry(person).or_default().push(Outing::unplayed(round, None, true, Size::Full));
    }
    people
}

#[test]
fn brightwell_gives_the_worked_case() {
    // A beats B with 40 discs, loses to C with 20, and has a bye. B ends on 1 point and C on 3.
    let games = [
        (1, "A", "B", 40, 24),
        (1, "C", "D", 33, 31),
        (2, "C", "A", 44, 20),
        (2, "B", "E", 60, 4),
        (3, "C", "B", 33, 31),
        (3, "D", "E", 64, 0),
    ];
    let people = outings(&games, &[(1, "E"), (2, "D"), (3, "A")]);
    let rows = cross_table(&people, TieBreak::Brightwell);
    let row = |person| rows.iter().find(|row| row.person == person).unwrap();
    assert_eq!([row("A").half_points, row("B").half_points, row("C").half_points], [4, 2, 6]);
    assert_eq!(row("A").brightwell, 46 + 38 + 44);
}

#[test]
fn the_two_tie_breaks_can_disagree_and_empty_squares_go_to_the_winner() {
    let games = [(1, "A", "B", 33, 31), (1, "C", "D", 30, 28), (2, "A", "C", 36, 28), (2, "D", "E", 34, 30)];
    let people = outings(&games, &[(1, "E"), (2, "B")]);
    let order =
        |tie_break| cross_table(&people, tie_break).into_iter().map(|row| row.person).collect::<String>();
    assert_eq!([order(TieBreak::Discs), order(TieBreak::Brightwell)], ["ABECD", "ACBED"]);
    assert_eq!(cross_table(&people, TieBreak::Discs)[3].discs, 36 + 28);
}

#[test]
fn an_opponent_who_withdrew_counts_as_a_bye() {
    let people =
        outings(&[(1, "A", "Gone", 60, 4), (1, "B", "C", 33, 31), (2, "A", "B", 40, 24)], &[(2, "C")]);
    assert_eq!(cross_table(&people, TieBreak::Brightwell)[0].brightwell, (32 + 6 * 2) + (40 + 6));
}

#[test]
fn a_round_robin_follows_the_berger_tables() {
    let written = |entrants: usize| {
        let table = |pair: &ByPlayer<usize>| format!("{}-{}", pair.dark + 1, pair.light + 1);
        let round = |round| round_robin(entrants, round).iter().map(table).collect::<Vec<_>>().join(" ");
        (1..entrants as u32).map(round).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(written(4), "1-4 2-3; 4-3 1-2; 2-4 3-1");
    assert_eq!(written(6), "1-6 2-5 3-4; 6-4 5-3 1-2; 2-6 3-1 4-5; 6-5 1-4 2-3; 3-6 4-2 5-1");
}

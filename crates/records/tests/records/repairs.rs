use proptest::{arbitrary::any, sample::Index};
use reversi_records::{Edit, MAX_REPAIRS, Scoresheet};
use reversi_rules::Square;

use super::{
    round_trip::{check, usual_game},
    *,
};

fn sheet_of(text: &str) -> Scoresheet {
    Scoresheet::of_problem(&read(text).problems[0]).unwrap()
}

/// The game that each offer gives.
fn mended(sheet: &Scoresheet) -> Vec<String> {
    let mend = |edit| {
        let mut sheet = sheet.clone();
        assert!(sheet.edit(edit) && sheet.fault().is_none(), "{edit:?}");
        sheet.game().transcript()
    };
    sheet.repairs().into_iter().map(mend).collect()
}

#[test]
fn one_slip_of_any_kind_is_mended_by_an_offer() {
    let slips: [fn(&mut Vec<&str>); 8] = [
        |moves| moves[25] = "a1",
        |moves| moves[25] = "z9",
        |moves| moves[25] = "hm",
        |moves| moves[0] = "e5",
        |moves| _ = moves.remove(20),
        |moves| moves.insert(30, moves[30]),
        |moves| moves.swap(12, 13),
        |moves| moves.swap(2, 4),
    ];
    for slip in slips {
        let mut moves = groups(FULL, 1);
        slip(&mut moves);
        let text = format!("Black: Ann\nA remark\n{} 32-32", moves.join(" "));
        let mut sheet = sheet_of(&text);
        assert_eq!((read(&text).games.len(), sheet.moves().len()), (0, moves.len()), "{text}");
        assert!(mended(&sheet).contains(&FULL.into()), "{text}");
        sheet.edit(sheet.repairs()[0]);
        assert_eq!(
            (facts(sheet.game())[0], sheet.game().info.note.as_deref().unwrap().lines().next()),
            ("Ann", Some("A remark"))
        );
    }
}

#[test]
fn every_offer_is_legal_and_differs_from_the_others() {
    check((usual_game(), any::<Index>(), 0..64_u8), |(game, place, square)| {
        let mut sheet = Scoresheet::from(game.clone());
        sheet.edit(Edit::Change {
            number: 1 + place.index(game.moves().len()),
            square: Square::from_index(square).unwrap(),
        });
        let mut offers = mended(&sheet);
        let count = offers.len();
        offers.sort();
        offers.dedup();
        assert!(offers.len() == count && count <= MAX_REPAIRS && (count == 0 || sheet.fault().is_some()));
    });
}

#[test]
fn two_slips_or_a_bare_guess_get_no_offer() {
    assert_eq!(sheet_of(&FULL.replace("e3", "a1").replace("b8", "d4")).repairs(), []);
    assert_eq!(sheet_of("f5 d6 h8").repairs(), []);
}

#[test]
fn a_changed_move_keeps_the_rest() {
    let mut sheet = Scoresheet::from(only_game(FULL));
    let change = |square: &str| Edit::Change { number: 3, square: square.parse().unwrap() };
    assert!(sheet.edit(change("c3")));
    assert!(sheet.fault().is_some() && sheet.moves().len() == 60);
    assert!(sheet.edit(change("e3")));
    assert_eq!(sheet.game().transcript(), FULL);
    assert!(!sheet.edit(Edit::Remove { number: 61 }) && !sheet.edit(Edit::Remove { number: 0 }));
}

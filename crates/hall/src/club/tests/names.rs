use crate::club::names::{BadList, Join, NameTable, Taps, read_names};

fn read(text: &str) -> NameTable {
    read_names(text, &Taps::default()).unwrap()
}

fn names(text: &str) -> String {
    read(text).names.join("/")
}

fn tapped(text: &str, rows: &[usize], columns: &[usize], join: Option<Join>) -> String {
    let [rows, columns] = [rows, columns].map(|places| places.iter().copied().collect());
    read_names(text, &Taps { rows, columns, join }).unwrap().names.join("/")
}

#[test]
fn a_list_gives_the_same_names_however_it_was_typed_or_saved() {
    for text in [
        "Ann Lee\nZoë Day\nBo",
        "\u{feff}  Ann   Lee \r\n\r\nZoë\u{a0}Day\r\nBo\r\n\r\n\u{1a}",
        "Ann Lee\n\u{202a}Zoë Day\u{202c}\n\u{200e}Bo\n\u{2068}Ann Lee\u{2069}",
        "Ann Lee, Zoë Day, Bo",
        "Ann Lee; Zoë Day; Bo",
        "Ann Lee\tZoë Day\tBo",
        "Ann Lee, Zoë Day and Bo.",
        "\"Ann Lee\", \"Zoë Day\", \"Bo\"",
        "1. Ann Lee\n2) Zoë Day\n3 Bo",
        "- Ann Lee\n• Zoë Day\n* Bo",
        "Coming on Tuesday:\nAnn Lee\nZoë Day\nBo",
        "Tuesday Reversi club\n\nAnn Lee\nZoë Day\nBo",
        "Ann Lee <ann@example.org>\nZoë Day 020 7946 0000\nBo",
        "To: Ann Lee <ann@example.org>; \"Zoë Day\" <z@example.org>, Bo<bo@example.org>",
        "Names:\nAnn Lee, Zoë Day, Bo",
        "Members\nAnn Lee, Zoë Day\nBo",
        "NAME\nAnn Lee\nZoë Day\nBo",
        "Ann Lee\nName\nZoë Day\nBo",
        "Members 2027;;\n;;\nNo.;Name;Phone\n1;Ann Lee;555 0100\n2;Zoë Day;\n;;\n3;Bo;\nTotal;3;",
        "sep=;\nPaid;Player\nyes;Ann Lee\nno;Zoë Day\nyes;Bo",
        "\"Email\",\"Full name\"\n\"a@example.org\",\"Ann Lee\"\n\"\",\"Zoë\nDay\"\n,Bo",
        "Surname\tFirst name\tAge\nLee\tAnn\t8\nDay\tZoë\t85\n\tBo\t",
        "Timestamp,What is your name?\n5/1/2027 9:15,Ann Lee\n5/1/2027 9:40,Zoë Day\n6/1/2027 8:02,Bo",
        "Nombre;Apellidos\nAnn;Lee\nZoë;Day\nBo;",
        "Ann Lee,ann@example.org,yes\nZoë Day,,no\nBo,bo@example.org,yes",
        "Student,ID,Class\n  Points Possible,,\nAnn Lee,1,Red\nZoë Day,2,Red\nBo,3,Green",
        "Pupil's name,Age\nAnn Lee,7\nZoë Day,8\nPupil's name,Age\nBo,9",
        "Member,Name,Team name\n7,Ann Lee,Owls\n8,Zoë Day,Owls\n9,Bo,Larks",
        "Players\tGuests\nAnn Lee\tZoë Day\nBo",
        "| Name | Age |\n|---|---|\n| Ann Lee | 7 |\n| Zoë Day | 8 |\n| Bo | 9 |",
    ] {
        assert_eq!(names(text), "Ann Lee/Zoë Day/Bo", "{text:?}");
    }
    assert_eq!(names("会員名簿\n姓,名\n山田,花子\n佐藤,健"), "山田 花子/佐藤 健");
    assert_eq!(names("級,選手名\n2,椎名\n4,玲名"), "椎名/玲名");
    assert_eq!(names("花子、健、さくら"), "花子/健/さくら");
    assert_eq!(
        names("Apellido 1;Apellido 2;Nombre\nSanz;Mora;Eva\nRey;Luna;Eva"),
        "Eva Sanz Mora/Eva Rey Luna"
    );
}

#[test]
fn odd_names_stay_as_they_are() {
    let odd = "=1+1\nO'Neil\nMary-Jo\nTom 2\n<b>Al</b>\n@home\nAl \"Flip\"\n3 Rivers Jo\nGary Player\nNo";
    assert_eq!(names(odd), odd.replace('\n', "/"));
    assert_eq!(names("Name\n\"Lee, Ann\"\nBo"), "Lee, Ann/Bo");
    assert_eq!(names("Lee, Ann <a@example.org>; Day, Zoë <z@example.org>"), "Lee, Ann/Day, Zoë");
    assert_eq!(names("First,Last\nAnn,No\nSi,False"), "Ann No/Si False");
}

#[test]
fn columns_without_a_heading_are_joined_in_one_tap() {
    let text = "Lee, Ann\nDay, Zoë";
    let ways: Vec<_> = read(text).joins.into_iter().map(|(_, people)| people.join("/")).collect();
    assert_eq!(ways, ["Lee/Ann", "Lee Ann", "Ann Lee"]);
    assert_eq!(names(text), "Lee/Ann/Day/Zoë");
    assert_eq!(tapped(text, &[], &[], Some(Join::Turned)), "Ann Lee/Zoë Day");
    assert_eq!(tapped("Ann,No", &[], &[], Some(Join::Joined)), "Ann No");
    assert!(read("Ann\nBo").joins.is_empty());
}

#[test]
fn a_tap_takes_a_row_or_a_column_out_or_brings_it_in() {
    let text = "Kid,Team,Age\nAnn,Owls,7\nAnn,Larks,9";
    assert_eq!(tapped(text, &[0], &[1], None), "Ann");
    assert_eq!(tapped(text, &[0], &[1], Some(Join::Joined)), "Ann 7/Ann 9");
    assert_eq!(tapped("Name,Partner\nAnn,Bo", &[], &[1], None), "Ann/Bo");
    assert_eq!(tapped("Club Al\nBo", &[0, 99], &[99], None), "Club Al/Bo");
}

#[test]
fn all_that_is_left_out_is_shown() {
    let long = "x".repeat(61);
    let table = read(&format!("Our list\nName,Phone\nAnn,555 0100\nANN,\n{long},"));
    let shown: Vec<Vec<_>> = table
        .rows
        .iter()
        .map(|row| row.cells.iter().map(|(text, taken)| (&**text, *taken)).collect())
        .collect();
    let expected = [
        [("Our list", false), ("", false)],
        [("Name", false), ("Phone", false)],
        [("Ann", true), ("555 0100", false)],
        [("ANN", true), ("", false)],
        [(&long, false), ("", false)],
    ];
    assert_eq!(shown, expected);
    assert_eq!((table.names, table.repeated), (vec!["Ann".into()], vec!["ANN".into()]));
    assert_eq!(table.too_long.len(), 1);
}

#[test]
fn an_overlong_list_is_refused_and_an_empty_one_has_no_names() {
    let crowd: String = (0..401).map(|number| format!("P{number}\n")).collect();
    assert_eq!(read(&crowd).over, Some(400));
    let refusal = |text: String| read_names(&text, &Taps::default()).unwrap_err();
    assert_eq!(refusal("Ann\n".repeat(300_000)), BadList::TooLarge);
    assert_eq!(refusal("Ann\n".repeat(50_000)), BadList::TooManyCells);
    assert_eq!(refusal("a,".repeat(1_000) + &"\nBo".repeat(1_000)), BadList::TooManyCells);
    for text in ["", " \n\n", "Name\n", "1,2,3"] {
        assert_eq!(names(text), "");
    }
}

proptest::proptest! {
    #[test]
    fn any_text_gives_a_square_table(pieces in proptest::collection::vec(0..PIECES.len(), 0..30)) {
        let table = read(&pieces.into_iter().map(|piece| PIECES[piece]).collect::<String>());
        assert!(table.rows.iter().all(|row| row.cells.len() == table.columns.len()));
        assert!(table.names.iter().all(|name| !name.is_empty() && name.trim() == name));
    }
}

const PIECES: [&str; 18] = [
    "Name", "Last", "Ann", "姓", ",", ";", "\t", "、", "\n", "\"", " ", "1", "２", ".", "<", "a@b.c", ">",
    " and ",
];

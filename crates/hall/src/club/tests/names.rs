use crate::club::{BadList, read_names};

fn names(text: &str) -> String {
    read_names(text).unwrap().readings[0].join("/")
}

#[test]
fn a_list_gives_the_same_names_however_it_was_typed_or_saved() {
    for text in [
        "Ann Lee\nZoë Day\nBo",
        "\u{feff}  Ann   Lee \r\n\r\nZoë\u{a0}Day\r\nBo\r\n\r\n",
        "Ann Lee, Zoë Day, Bo",
        "Ann Lee; Zoë Day; Bo",
        "Ann Lee\tZoë Day\tBo",
        "Ann Lee, Zoë Day and Bo.",
        "1. Ann Lee\n2) Zoë Day\n3 Bo",
        "- Ann Lee\n• Zoë Day\n* Bo",
        "Coming on Tuesday:\nAnn Lee\nZoë Day\nBo",
        "Tuesday Reversi club\n\nAnn Lee\nZoë Day\nBo",
        "Ann Lee <ann@example.org>\nZoë Day 020 7946 0000\nBo",
        "Names:\nAnn Lee, Zoë Day, Bo",
        "NAME\nAnn Lee\nZoë Day\nBo",
        "Members 2027;;\n;;\nNo.;Name;Phone\n1;Ann Lee;555 0100\n2;Zoë Day;\n;;\n3;Bo;\nTotal;3;",
        "sep=;\nPaid;Player\nyes;Ann Lee\nno;Zoë Day\nyes;Bo",
        "\"Email\",\"Full name\"\n\"a@example.org\",\"Ann Lee\"\n\"\",\"Zoë\nDay\"\n,Bo",
        "Surname\tFirst name\tAge\nLee\tAnn\t8\nDay\tZoë\t85\n\tBo\t",
        "Timestamp,What is your name?\n5/1/2027 9:15,Ann Lee\n5/1/2027 9:40,Zoë Day\n6/1/2027 8:02,Bo",
        "Nombre;Apellidos\nAnn;Lee\nZoë;Day\nBo;",
        "Ann Lee,ann@example.org,yes\nZoë Day,,no\nBo,bo@example.org,yes",
    ] {
        assert_eq!(names(text), "Ann Lee/Zoë Day/Bo", "{text:?}");
    }
    assert_eq!(names("会員名簿\n姓,名\n山田,花子\n佐藤,健"), "山田 花子/佐藤 健");
    assert_eq!(names("花子、健、さくら"), "花子/健/さくら");
}

#[test]
fn odd_names_stay_as_they_are() {
    assert_eq!(
        names("=1+1\nO'Neil\nMary-Jo\nTom 2\n<b>Al</b>\n@home"),
        "=1+1/O'Neil/Mary-Jo/Tom 2/<b>Al</b>/@home"
    );
    assert_eq!(names("Name\n\"Lee, Ann\"\nBo"), "Lee, Ann/Bo");
}

#[test]
fn columns_without_a_header_can_be_read_in_each_way() {
    let readings = read_names("Lee, Ann\nDay, Zoë").unwrap().readings;
    let readings: Vec<_> = readings.iter().map(|names| names.join("/")).collect();
    assert_eq!(readings, ["Lee Ann/Day Zoë", "Ann Lee/Zoë Day", "Lee/Day", "Lee/Ann/Day/Zoë"]);
}

#[test]
fn repeated_names_and_lines_without_one_are_reported() {
    let list = read_names("Ann\nBo\nANN\n555 0100").unwrap();
    assert_eq!(list.readings, [["Ann", "Bo"]]);
    assert_eq!((list.repeated, list.left_out), (vec!["ANN".into()], vec!["555 0100".into()]));
}

#[test]
fn an_empty_or_overlong_list_is_refused() {
    let crowd: String = (0..401).map(|number| format!("P{number}\n")).collect();
    assert_eq!(read_names(&crowd).unwrap_err(), BadList::TooMany { most: 400 });
    assert_eq!(read_names(&"Ann\n".repeat(300_000)).unwrap_err(), BadList::TooLarge);
    for text in ["", " \n\n", "Name\n", "1,2,3"] {
        assert_eq!(read_names(text).unwrap_err(), BadList::NoNames);
    }
}

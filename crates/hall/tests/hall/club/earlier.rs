//! The club that release 0.1.0 stored. The samples' README lists what is in it.

use serde_json::{Value, json};

use super::list;
use crate::{
    device::Device,
    earlier::{id_of, sample_text, second},
};

fn restored() -> Device {
    let device = Device::default();
    device.wait(second("phone").time.get());
    device.restore(&json!(sample_text("version-2/backup.json")));
    device
}

#[test]
fn its_season_opens_whole_from_the_tablet_and_from_its_backup() {
    let old = sample_text("version-2/season.csv");
    for hall in [second("tablet"), restored()] {
        let rows: Vec<_> = hall.csv().iter().map(|row| row.rsplit_once(',').unwrap().0.to_owned()).collect();
        assert_eq!(rows, old.lines().skip(1).collect::<Vec<_>>());
        let season = hall.season();
        assert_eq!(json!([season["seasons"][0]["name"], season["ranks"]]), json!(["Winter", true]));
        for (name, row, record) in [
            ("East", [2, 6, 3], [4, 2, 1]),
            ("Elm", [2, 3, 1], [2, 1, 1]),
            ("South", [2, 5, 2], [3, 7, 1]),
            ("West", [1, 4, 2], [2, 3, 0]),
            ("Zoë", [1, 2, 1], [1, 1, 0]),
            ("North", [2, 8, 3], [7, 5, 1]),
        ] {
            let id = id_of(&hall, name);
            assert_eq!((hall.row(&id), hall.record(&id)), (Some(row), record), "{name}");
        }
        let figures = |tournament: &Value| -> Value {
            let rows = list(&hall.call("club_tournament", json!([tournament["began"]]))["rows"]);
            rows.iter().map(|row| json!([row["half_points"], row["discs"]])).collect()
        };
        let swiss = json!([[4, 101], [4, 101], [4, 96], [2, 72], [2, 70]]);
        let round_robin = json!([[5, 126], [4, 95], [3, 96], [0, 67]]);
        assert_eq!(
            list(&season["tournaments"]).iter().map(figures).collect::<Vec<_>>(),
            [swiss, round_robin]
        );
    }
}

#[test]
fn its_tables_have_their_games_and_its_backup_sets_no_correction_back() {
    let hall = second("tablet");
    let first = hall.call("club_rounds", json!(["2026-12-15"]))[0]["tables"].take();
    assert!(first[1]["game"].is_number());
    assert_eq!(first[0]["typed"], json!({ "dark": 40, "light": null }));
    hall.count(&first[0], Value::Null, "30", "");
    let before = hall.csv();
    hall.restore(&json!(sample_text("version-2/backup.json")));
    assert_eq!((hall.csv(), &hall.table(&first[0])["rivals"]), (before, &json!([])));
}

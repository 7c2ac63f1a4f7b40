use neighborhood_reversi::rules;
use neighborhood_reversi::store::{
    Agreement, Computer, GAME_PREFIX, GameId, Help, MemoryStore, SavedGame, Store, Takebacks, Terms, Time,
    Version, read, saved_games, set_aside, write,
};

use super::*;

fields!(Agreement { names: rules::ByPlayer<String>, rules: rules::HouseRules, terms: Terms });
implements!(Agreement: Clone, Debug, Default, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(&mut Agreement) = Agreement::swap_colors;

fields!(Computer { side: rules::Player, level: u8 });
implements!(Computer: Clone, Copy, Debug, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync);
const _: std::ops::RangeInclusive<u8> = Computer::LEVELS;

fields!(Help { marks: bool, preview: bool, flip_myself: bool });
implements!(Help: Clone, Copy, Debug, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync);

variants!(Takebacks { Free, Ask, None });
implements!(Takebacks: Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = rules::Error>,
    PartialEq, Send, Serialize, Sync);
const fn takebacks_name(it: Takebacks) -> &'static str {
    Takebacks::name(it)
}

fields!(Terms {
    takebacks: Takebacks, stop_at: Option<Time>, help: rules::ByPlayer<Help>,
    advice: rules::ByPlayer<bool>, computer: Option<Computer>,
});
implements!(Terms: Clone, Copy, Debug, Default, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(&Terms, rules::Player) -> bool = Terms::is_computer;
const _: fn(&mut Terms, Time) = Terms::forget_past_stop;

implements!(MemoryStore: Clone, Debug, Default, Store);
const _: &str = GAME_PREFIX;
const _: fn(GameId) -> u32 = |it| it;

fields!(SavedGame {
    version: Version, id: GameId, thread: GameId, series: GameId, swapped: bool, game: rules::Game,
    terms: Terms, advice_asked: rules::ByPlayer<u32>, counts: bool, started: Time, updated: Time,
});
implements!(SavedGame: Clone, Debug, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync);
const _: fn(GameId, rules::Game, Terms, Time) -> SavedGame = SavedGame::new;
const _: fn(GameId) -> String = SavedGame::key;
const _: fn(&str) -> Option<SavedGame> = SavedGame::from_text;
const _: fn(&SavedGame) -> String = SavedGame::to_text;
const _: fn(&dyn Store, GameId) -> Option<SavedGame> = SavedGame::load;
const _: fn(&SavedGame) -> bool = SavedGame::is_blank;
const _: fn(&SavedGame) -> bool = SavedGame::in_progress;
const _: fn(&SavedGame) -> rules::ByPlayer<String> = SavedGame::names;
const _: fn(&mut SavedGame, &rules::ByPlayer<String>) = SavedGame::set_names;
const _: fn(&mut SavedGame, &rules::Game) = SavedGame::adopt_moves;
const _: fn(&SavedGame) -> Agreement = SavedGame::agreement;
fn calls_saved_games(store: &dyn Store) -> impl Iterator<Item = SavedGame> {
    saved_games(store)
}
const _: fn(Time) -> u64 = |it| it;

struct OwnStore;
impl Store for OwnStore {
    fn get(&self, _: &str) -> Option<String> {
        unreachable!()
    }
    fn set(&self, _: &str, _: &str) -> bool {
        unreachable!()
    }
    fn remove(&self, _: &str) {
        unreachable!()
    }
    fn keys(&self) -> Vec<String> {
        unreachable!()
    }
}
const _: fn(&OwnStore, &str) -> Option<String> = Store::get;
const _: fn(&OwnStore, &str, &str) -> bool = Store::set;
const _: fn(&OwnStore, &str) = Store::remove;
const _: fn(&OwnStore) -> Vec<String> = Store::keys;
const _: fn(&OwnStore, &str) -> Option<String> = Store::get_for_tab;
const _: fn(&OwnStore, &str, &str) = Store::set_for_tab;
const _: &dyn Store = &OwnStore;

implements!(Version: Clone, Copy, Debug, Default, DeserializeOwned, Eq, PartialEq, Send, Serialize, Sync,
    TryFrom<u32, Error = &'static str>);
implements!(u32: From<Version>);
fn calls_read<T: DeserializeOwned>(store: &dyn Store, key: &str) -> Option<T> {
    read(store, key)
}
fn calls_write<T: Serialize + DeserializeOwned>(store: &dyn Store, key: &str, value: &T) -> bool {
    write(store, key, value)
}
const _: fn(&dyn Store, &str, &str) -> bool = set_aside;

//! Games that come and go by link.

use reversi_rules::Player;
use reversi_saved::{Arrival, Kept, SavedGame, Takebacks, link};

use crate::{
    Rows, Table,
    notice::{Answer, Notice},
    overlay::Overlay,
    walk::Walk,
};

/// Moves are dropped unasked only by the other home, and only if takebacks are free.
pub(crate) fn needs_consent(kept: &SavedGame, link: &SavedGame) -> bool {
    kept.weigh(link) == Arrival::TakesBack
        && !(link.home().is_some() && kept.terms.takebacks == Takebacks::Free)
}

/// What the players must be told, as the board alone would not explain it.
pub(crate) fn news_of(arrival: Arrival) -> Option<Notice> {
    match arrival {
        Arrival::Crosses => Some(Notice::LinkCrossed),
        Arrival::Refuses => Some(Notice::TakebackDeclined),
        Arrival::TakesBack => Some(Notice::LinkTookBack),
        Arrival::Known | Arrival::Older | Arrival::Continues => None,
    }
}

pub(crate) fn add_names(kept: &mut SavedGame, link: &SavedGame) {
    for player in Player::BOTH {
        if kept.people[player].is_none() && kept.name(player).is_none() {
            *kept.name_mut(player) = link.name(player).map(String::from);
        }
    }
}

impl Rows {
    /// The game between two homes that a link is about. An earlier release may have left two copies.
    pub(crate) fn meant_by(&self, link: &SavedGame) -> Option<&Kept<SavedGame>> {
        let copies = self.games.iter().filter(|kept| kept.is_meant_by(link));
        copies.max_by_key(|kept| (kept.deleted.is_none(), kept.revision(), kept.updated))
    }
}

impl Table {
    pub(crate) fn receive(&mut self, link: SavedGame, rows: &Rows) {
        if !self.keeps_games() {
            return self.lay_over(Overlay::Walk(Walk::new(link.record())));
        }
        let overlay = self.overlay.clone();
        match rows.meant_by(&link).cloned() {
            Some(kept) => self.open_letter(kept, link),
            None => self.open_beside_copies(link, rows),
        }
        self.meet_players();
        self.keep_editor(overlay);
    }

    /// A game between two homes never becomes two.
    fn open_letter(&mut self, mut kept: Kept<SavedGame>, link: SavedGame) {
        let arrival = kept.weigh(&link);
        match arrival {
            Arrival::Known => self.open_with_news(kept, link, None),
            Arrival::Older => self.open_with_news(kept, link, Some(Notice::LinkOlder)),
            _ if needs_consent(&kept, &link) => self.hold_back(kept, link, Notice::LinkAsksTakeback),
            _ => {
                kept.follow_link(&link);
                // The other home plays by link. An invitation brings its room afterwards.
                kept.room.take_if(|_| link.home().is_some());
                self.open_with_news(kept, link, news_of(arrival).or(Some(Notice::LinkContinues)));
            }
        }
    }

    /// A game that is only shown to others can go different ways.
    fn open_beside_copies(&mut self, link: SavedGame, rows: &Rows) {
        let copies = || rows.games.iter().filter(|kept| kept.thread == link.thread && kept.home().is_none());
        match copies().max_by_key(|kept| (kept.revision(), kept.updated)).cloned() {
            Some(kept) if link.revision() < kept.revision() => {
                return self.hold_back(kept, link, Notice::LinkOlder);
            }
            Some(kept) if link.revision() > kept.revision() => return self.go_back(kept, link),
            _ => {}
        }
        // An out-of-date link leads to the game as it stands now.
        let related =
            copies().filter(|kept| kept.game.continues(&link.game) || link.game.continues(&kept.game));
        let Some(mut kept) = related.max_by_key(|kept| kept.game.moves().len()).cloned() else {
            let diverges = copies().next().map(|_| Notice::LinkDiverges);
            let separate = self.as_new_game(link, rows);
            self.take_up(separate);
            self.notice = diverges.or(self.notice);
            return;
        };
        let further = link.game.moves().len().cmp(&kept.game.moves().len());
        if further.is_lt() {
            return self.hold_back(kept, link, Notice::LinkOlder);
        }
        // A link that says nothing new may be this device's own, opened again.
        if further.is_gt() || link.game.turn().is_none() && kept.game.turn().is_some() {
            kept.follow_link(&link);
        }
        self.open_with_news(kept, link, further.is_gt().then_some(Notice::LinkContinues));
    }

    /// Follows a resumed game or a refusal. Moves are dropped only after asking.
    fn go_back(&mut self, mut kept: Kept<SavedGame>, link: SavedGame) {
        if !link.game.continues(&kept.game) {
            return self.hold_back(kept, link, Notice::LinkAsksTakeback);
        }
        kept.follow_link(&link);
        let news = if link.revision() % 2 == 1 { Notice::TakebackDeclined } else { Notice::LinkContinues };
        self.open_with_news(kept, link, Some(news));
    }

    /// The link that waits for an answer, unless the game has gone past it meanwhile.
    pub(crate) fn held_link(&self) -> Option<&SavedGame> {
        let kept = &self.live.kept;
        let is_newer = |link: &SavedGame| !matches!(kept.weigh(link), Arrival::Known | Arrival::Older);
        self.older_link.as_ref().filter(|link| kept.home().is_none() || is_newer(link))
    }

    /// Follows the link that was held back, or refuses its takeback. A refusal has to be sent back.
    pub(crate) fn answer_link(&mut self, allowed: bool) -> Answer {
        let link = self.held_link().cloned().ok_or(Notice::Gone)?;
        self.older_link = None;
        if !allowed {
            self.live.kept.refuse(&link);
            return Err(Notice::TakebackDeclined);
        }
        let takes_back = !link.game.continues(&self.live.kept.game);
        self.follow_on_board(&link);
        self.notice = takes_back.then_some(Notice::LinkTookBack);
        Ok(())
    }

    pub(crate) fn open_older_link(&mut self) -> Answer {
        let mut link = self.older_link.take().ok_or(Notice::Gone)?;
        link.set_home(None);
        let (overlay, separate) = (self.overlay.clone(), SavedGame { id: self.fresh_id(), ..link });
        self.take_up(Kept::new(separate));
        self.meet_players();
        self.keep_editor(overlay);
        Ok(())
    }

    /// A link brings back a game that was deleted, so that there is never a second one.
    fn open_known(&mut self, mut kept: Kept<SavedGame>) {
        kept.deleted = None;
        self.take_up(kept);
    }

    /// Opens the stored game as it is, and keeps the link until the players have said what to do with it.
    fn hold_back(&mut self, kept: Kept<SavedGame>, link: SavedGame, why: Notice) {
        self.open_known(kept);
        (self.notice, self.older_link) = (Some(why), Some(link));
    }

    /// The stored game gains what it lacked: names, and which side is this device's.
    fn open_with_news(&mut self, mut kept: Kept<SavedGame>, link: SavedGame, news: Option<Notice>) {
        let home = kept.home().or(link.home());
        kept.set_home(home);
        add_names(&mut kept, &link);
        self.open_known(kept);
        self.notice = news.or(self.notice);
    }

    /// A rematch has the people of the game before it, whatever the other home calls them.
    pub(crate) fn as_new_game(&mut self, mut link: SavedGame, rows: &Rows) -> Kept<SavedGame> {
        if rows.is_taken(link.id) {
            link.id = self.fresh_id();
        }
        let is_earlier = |kept: &&Kept<SavedGame>| kept.series == link.series && kept.thread != link.thread;
        if let Some(before) = rows.games.iter().filter(is_earlier).max_by_key(|kept| kept.updated) {
            let now = |then: Player| if before.swapped == link.swapped { then } else { then.other() };
            let (home, sides) =
                (link.home().or(before.home().map(now)), Player::BOTH.map(|then| (then, now(then))));
            link.set_home(home);
            for (then, now) in sides {
                link.seat(now, before.people[then].as_deref());
                if let Some(name) = before.name(then) {
                    *link.name_mut(now) = Some(name.into());
                }
            }
        }
        Kept::new(link)
    }

    pub(crate) fn make_link(
        &mut self,
        names: bool,
        position_only: bool,
        recipient: Option<Player>,
    ) -> Answer {
        if !position_only {
            self.live.kept.share();
        }
        let mut shared = self.live.kept.with_people(&self.roster);
        if position_only {
            shared = link::position_only(&shared).ok_or(Notice::GameOver)?;
        }
        if !names {
            shared.info = Default::default();
        }
        self.link = Some(link::write(&shared, recipient.filter(|_| !position_only)));
        Ok(())
    }
}

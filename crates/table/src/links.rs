//! Games that come and go by link.

use reversi_rules::Player;
use reversi_saved::{Kept, SavedGame, Takebacks, link};

use crate::{
    Rows, Table,
    notice::{Answer, Notice},
    overlay::Overlay,
    walk::Walk,
};

impl Table {
    pub(crate) fn receive(&mut self, link: SavedGame, rows: &Rows) {
        if !self.keeps_games() {
            return self.lay_over(Overlay::Walk(Walk::new(link.record())));
        }
        let overlay = self.overlay.clone();
        self.open_beside_copies(link, rows);
        self.meet_players();
        self.keep_editor(overlay);
    }

    fn open_beside_copies(&mut self, link: SavedGame, rows: &Rows) {
        let copies = || rows.games.iter().filter(|kept| kept.thread == link.thread);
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
            self.open_new(link, rows);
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

    /// Follows a takeback, a resumed game or a refusal. Moves are dropped unasked only by agreement.
    fn go_back(&mut self, mut kept: Kept<SavedGame>, link: SavedGame) {
        let drops_moves = !link.game.continues(&kept.game);
        let is_refusal = link.revision() % 2 == 1;
        let is_agreed = kept.home().is_some() && (is_refusal || kept.terms.takebacks == Takebacks::Free);
        if drops_moves && !is_agreed {
            return self.hold_back(kept, link, Notice::LinkAsksTakeback);
        }
        kept.follow_link(&link);
        let news = match () {
            () if is_refusal => Notice::TakebackDeclined,
            () if drops_moves => Notice::LinkTookBack,
            () => Notice::LinkContinues,
        };
        self.open_with_news(kept, link, Some(news));
    }

    /// The answer to [`Notice::LinkAsksTakeback`]. A refusal has to be sent back.
    pub(crate) fn answer_link(&mut self, allowed: bool) -> Answer {
        let link = self.older_link.take().ok_or(Notice::Gone)?;
        let kept = &mut self.live.kept;
        if allowed {
            kept.follow_link(&link);
            (self.live.pending, self.notice) = (None, Some(Notice::LinkTookBack));
            return Ok(());
        }
        let journey = kept.journey.get_or_insert_default();
        (journey.revision, journey.delivered) = (link.revision() | 1, false);
        journey.shared.clear();
        Err(Notice::TakebackDeclined)
    }

    pub(crate) fn open_older_link(&mut self) -> Answer {
        let link = self.older_link.take().ok_or(Notice::Gone)?;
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
        for player in Player::BOTH {
            if kept.people[player].is_none() && kept.name(player).is_none() {
                *kept.name_mut(player) = link.name(player).map(String::from);
            }
        }
        self.open_known(kept);
        self.notice = news.or(self.notice);
    }

    /// A rematch has the people of the game before it, whatever the other home calls them.
    fn open_new(&mut self, mut link: SavedGame, rows: &Rows) {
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
        self.take_up(Kept::new(link));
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

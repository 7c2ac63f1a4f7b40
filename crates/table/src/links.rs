//! Games that come and go by link.

use super::{
    Table,
    notice::{Answer, Notice},
    overlay::Overlay,
    seating::Way,
    walk::Walk,
};
use reversi_rules::Player;
use reversi_saved::{
    ALL, KeptGame, Takebacks,
    copies::{self, Source},
    link, tags,
};

impl Table {
    /// False, with nothing done, if the storage has yet to fetch something.
    pub(super) fn open_link(&mut self, link: Result<KeptGame, link::Fault>) -> bool {
        if let Ok(link) = &link {
            self.copies_of(link);
            self.forerunner_of(link);
            if self.saves.storage.is_waiting() {
                return false;
            }
        }
        self.change(false, |table| {
            let overlay = table.overlay.clone();
            table.receive(link?);
            table.keep_editor(overlay);
            Ok(())
        })
    }

    /// The stored copies of a link's game, and the live one if it is among them.
    fn copies_of(&self, link: &KeptGame) -> Vec<KeptGame> {
        let live = &self.live.kept;
        let mut copies = self.saves.storage.games(&tags::thread(link.thread), ALL);
        copies.retain(|kept| kept.id != live.id && kept.deleted.is_none());
        if live.thread == link.thread {
            copies.push(live.clone());
        }
        copies
    }

    /// The last game of which a link's game is a rematch.
    fn forerunner_of(&self, link: &KeptGame) -> Option<KeptGame> {
        self.saves.storage.games(&tags::travelled(link.series), 1).pop()
    }

    /// Opens a game that came in a link, beside any copies of it that are stored already.
    pub(super) fn receive(&mut self, link: KeptGame) {
        if !self.saves.keeps_games {
            return self.lay_over(Overlay::Walk(Walk::new(link.saved.game)));
        }
        let mut copies = self.copies_of(&link);
        let latest = (0..copies.len()).max_by_key(|&place| (copies[place].revision(), copies[place].updated));
        match latest {
            Some(place) if link.revision() < copies[place].revision() => {
                return self.hold_back(copies.swap_remove(place), link, Notice::LinkOlder);
            }
            Some(place) if link.revision() > copies[place].revision() => {
                return self.go_back(copies.swap_remove(place), link);
            }
            _ => {}
        }
        let Some(place) =
            copies::counterpart(copies.iter().map(|kept| &kept.saved).enumerate(), &link, Source::Link)
        else {
            self.open_separately(link);
            self.notice = (!copies.is_empty()).then_some(Notice::LinkDiverges).or(self.notice);
            return;
        };
        let mut kept = copies.swap_remove(place);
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
    fn go_back(&mut self, mut kept: KeptGame, link: KeptGame) {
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
    pub(super) fn answer_link(&mut self, allowed: bool) -> Answer {
        let link = self.older_link.take().ok_or(Notice::Unreadable)?;
        let kept = &mut self.live.kept;
        if allowed {
            kept.follow_link(&link);
            (self.live.pending, self.notice) = (None, Some(Notice::LinkTookBack));
            return Ok(());
        }
        let post = kept.post.get_or_insert_default();
        (post.revision, post.delivered) = (link.revision() | 1, false);
        post.shared.clear();
        Err(Notice::TakebackDeclined)
    }

    /// Opens the stored game as it is, and keeps the link until the players have said what to do with it.
    fn hold_back(&mut self, kept: KeptGame, link: KeptGame, why: Notice) {
        self.open_linked(kept);
        (self.notice, self.older_link) = (Some(why), Some(link));
    }

    /// The stored game gains what it lacked: names, and which side is this device's.
    fn open_with_news(&mut self, mut kept: KeptGame, link: KeptGame, news: Option<Notice>) {
        if kept.home().is_none() && link.home().is_some() {
            kept.post.get_or_insert_default().home = link.home();
        }
        let (known, sent) = (&mut kept.game.info, link.saved.game.info);
        known.dark = known.dark.take().or(sent.dark);
        known.light = known.light.take().or(sent.light);
        self.open_linked(kept);
        self.notice = news.or(self.notice);
    }

    /// A rematch has the people of the game before it, whatever the other home calls them.
    pub(super) fn open_separately(&mut self, mut link: KeptGame) {
        link.id = self.unused_id();
        if let Some(before) = self.forerunner_of(&link).filter(|before| before.thread != link.thread) {
            let now = |then: Player| if before.swapped == link.swapped { then } else { then.other() };
            let [dark, light] = Player::BOTH.map(|then| (now(then), before.person(then), before.name(then)));
            let home = link.home().or(before.home().map(now));
            link.post.get_or_insert_default().home = home;
            for (player, id, name) in [dark, light] {
                if let Some(name) = name {
                    link.seat(player, id, name);
                }
            }
        }
        self.open_linked(link);
    }

    fn open_linked(&mut self, kept: KeptGame) {
        let _ = self.sit_down(Way::Link(kept.into()));
    }

    pub(super) fn make_link(
        &mut self,
        names: bool,
        position_only: bool,
        recipient: Option<Player>,
    ) -> Answer {
        let kept = &mut self.live.kept;
        if !position_only {
            kept.share();
        }
        self.link = Some(link::code_for(kept, names, position_only, recipient).ok_or(Notice::GameOver)?);
        Ok(())
    }
}

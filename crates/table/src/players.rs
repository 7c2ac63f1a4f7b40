//! What may still change once a game has begun: who plays, where, and with what help.

use reversi_rules::Player;
use reversi_saved::{HelpSwitch, Kept, Person, PersonId};

use crate::{Table, Write};

impl Table {
    /// Someone who has the other side changes places. A club's table stays with its own two people only.
    pub(crate) fn seat(&mut self, player: Player, person: Option<PersonId>) {
        let seated = self.live.kept.with_people(&self.roster).people;
        let kept = &mut self.live.kept;
        if kept.terms.is_computer(player) || seated[player] == person && person.is_some() {
            return;
        }
        if person.is_some() && seated[player.other()] == person {
            kept.seat(player.other(), seated[player].as_deref());
        } else {
            kept.club_table = None;
        }
        kept.seat(player, person.as_deref());
    }

    pub(crate) fn set_help(&mut self, player: Player, switch: HelpSwitch) {
        let seated = self.live.kept.people[player].as_ref().and_then(|id| self.roster.present(id));
        match seated.and_then(|person| self.roster.row(&person.id)).cloned() {
            Some(mut person) => {
                let help = person.help().with(switch);
                person.set_help(help);
                self.keep_person(person);
            }
            None => self.live.kept.terms.help[player] = self.live.kept.terms.help[player].with(switch),
        }
    }

    pub(crate) fn set_home(&mut self, home: Option<Player>) {
        let kept = &mut self.live.kept;
        let home = home.filter(|_| kept.terms.computer.is_none());
        // In a room, a device moves only for its own side.
        if home != kept.home() {
            kept.room = None;
        }
        kept.set_home(home);
        self.meet_players();
    }

    /// Finds the people behind the names that a link brought. Only a game that is played here adds anyone.
    pub(crate) fn meet_players(&mut self) {
        for player in Player::BOTH {
            let kept = &self.live.kept;
            let Some(name) = kept.name(player).filter(|_| kept.counts && !kept.terms.is_computer(player))
            else {
                continue;
            };
            let mut id = self.roster.named(name).map(|person| person.id.clone());
            if id.is_none() && kept.home().is_some() {
                let mut person = self.roster.newcomer(&*self.clock);
                person.set_help(kept.terms.help[player]);
                if self.roster.christen(&mut person, name).is_ok() {
                    id = Some(person.id.clone());
                    self.keep_person(Kept::new(person));
                }
            }
            if id.is_some() && id != self.live.kept.people[player.other()] {
                self.live.kept.seat(player, id.as_deref());
            }
        }
    }

    fn keep_person(&mut self, mut person: Kept<Person>) {
        self.writes.extend(Write::noting(&mut person, self.stamp()));
        self.roster.put(person);
    }
}

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Error, Player, Size, Square, SquareSet, words::not_one_of, words_for};

/// How the four center squares are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    /// Light on D4 and E5, dark on E4 and D5. On the small board, light is on C3 and D4.
    Fixed,
    /// The players fill them in turn, flipping nothing.
    Free,
}
words_for!(Opening, BadRules { Fixed => "fixed", Free => "free" });

/// What happens when the player to move has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stuck {
    /// They miss the turn. The game ends when neither can move.
    Pass,
    /// The game ends there.
    EndsGame,
}
words_for!(Stuck, BadRules { Pass => "pass", EndsGame => "ends_game" });

/// Where the discs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Discs {
    /// One bowl for both.
    Shared,
    /// A player who has placed 32 discs, or 18 on the small board, has no move.
    ThirtyTwoEach,
}
words_for!(Discs, BadRules { Shared => "shared", ThirtyTwoEach => "32_each" });

/// Corners given to one player before the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedHeadStart")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct HeadStart {
    player: Player,
    corners: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UncheckedHeadStart {
    player: Player,
    corners: u8,
}

impl TryFrom<UncheckedHeadStart> for HeadStart {
    type Error = Error;

    fn try_from(unchecked: UncheckedHeadStart) -> Result<Self, Error> {
        Self::new(unchecked.player, unchecked.corners)
    }
}

impl HeadStart {
    /// Gives `player` one to four corners.
    pub fn new(player: Player, corners: u8) -> Result<Self, Error> {
        match corners {
            1..=4 => Ok(Self { player, corners }),
            _ => Err(Error::BadRules("A head start is one to four corners.".into())),
        }
    }

    /// Who gets the corners.
    pub const fn player(self) -> Player {
        self.player
    }

    /// How many corners.
    pub const fn corners(self) -> u8 {
        self.corners
    }

    /// The corners that are filled: the first of a1, h8, h1 and a8, or of a1, f6, f1 and a6.
    pub fn squares(self, size: Size) -> SquareSet {
        let last = size.side() - 1;
        let corners = [(0, 0), (last, last), (last, 0), (0, last)].into_iter().take(self.corners.into());
        corners.filter_map(|(column, row)| Square::at(column, row)).collect()
    }

    /// The same head start for the other side.
    pub const fn swapped(self) -> Self {
        Self { player: self.player.other(), ..self }
    }
}

/// Reads the short form, such as `light2`.
impl FromStr for HeadStart {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let player = text.trim_end_matches(|c: char| c.is_ascii_digit());
        Self::new(player.parse()?, text.strip_prefix(player).unwrap_or_default().parse().unwrap_or(0))
    }
}

/// The points on which tables differ. All combinations can be played.
///
/// As text it is a preset followed by any changes:
///
/// ```
/// use reversi_rules::{HouseRules, Stuck};
///
/// let rules: HouseRules = "neighborhood,stuck:ends_game,head_start:light2".parse()?;
/// assert_eq!(rules.stuck, Stuck::EndsGame);
/// # Ok::<(), reversi_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields = nullable, rename = "Rules"))]
pub struct HouseRules {
    /// How the center is filled.
    pub opening: Opening,
    /// Who places the first disc.
    pub first: Player,
    /// What happens to a player with no move.
    pub stuck: Stuck,
    /// Where the discs come from.
    pub discs: Discs,
    /// Corners given to one player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub head_start: Option<HeadStart>,
    /// How large the board is. It is left out for the full one.
    #[serde(skip_serializing_if = "Size::is_full")]
    #[cfg_attr(feature = "types", ts(as = "Option<Size>", optional))]
    pub size: Size,
}

impl HouseRules {
    /// The default, and the rules of modern tournaments.
    pub const NEIGHBORHOOD: Self = Self {
        opening: Opening::Fixed,
        first: Player::Dark,
        stuck: Stuck::Pass,
        discs: Discs::Shared,
        head_start: None,
        size: Size::Full,
    };

    /// The default rules on the small board.
    pub const SMALL: Self = Self { size: Size::Small, ..Self::NEIGHBORHOOD };

    /// An empty board, light first, and 32 discs each.
    pub const CLASSIC: Self = Self {
        opening: Opening::Free,
        first: Player::Light,
        discs: Discs::ThirtyTwoEach,
        ..Self::NEIGHBORHOOD
    };

    const NAMES: [&str; 6] = ["opening", "first", "stuck", "discs", "head_start", "size"];

    /// The 16 combinations on the full board, without a head start.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(|bits: usize| Self {
            opening: [Opening::Fixed, Opening::Free][bits & 1],
            first: Player::BOTH[bits >> 1 & 1],
            stuck: [Stuck::Pass, Stuck::EndsGame][bits >> 2 & 1],
            discs: [Discs::Shared, Discs::ThirtyTwoEach][bits >> 3],
            ..Self::NEIGHBORHOOD
        })
    }

    fn change(&mut self, change: &str) -> Result<(), Error> {
        let (rule, value) = change.split_once(':').unwrap_or((change, ""));
        let value = value.trim_ascii();
        match rule.trim_ascii() {
            "opening" => self.opening = value.parse()?,
            "first" => self.first = value.parse()?,
            "stuck" => self.stuck = value.parse()?,
            "discs" => self.discs = value.parse()?,
            "head_start" => self.head_start = Some(value.parse()?),
            "size" => self.size = value.parse()?,
            rule => return Err(Error::BadRules(not_one_of(rule, &Self::NAMES))),
        }
        Ok(())
    }
}

impl Default for HouseRules {
    fn default() -> Self {
        Self::NEIGHBORHOOD
    }
}

impl FromStr for HouseRules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = text.split(',');
        let mut rules = match parts.next().unwrap_or_default().trim_ascii() {
            "neighborhood" => Self::NEIGHBORHOOD,
            "classic" => Self::CLASSIC,
            "small" => Self::SMALL,
            name => return Err(Error::BadRules(not_one_of(name, &["neighborhood", "classic", "small"]))),
        };
        parts.try_for_each(|change| rules.change(change))?;
        Ok(rules)
    }
}

/// Writes the preset with the same opening, then what differs from it.
impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, preset) = match self.opening {
            Opening::Fixed if self.size == Size::Small => ("small", Self::SMALL),
            Opening::Fixed => ("neighborhood", Self::NEIGHBORHOOD),
            Opening::Free => ("classic", Self::CLASSIC),
        };
        f.write_str(name)?;
        for (rule, value, usual) in [
            ("first", self.first.name(), preset.first.name()),
            ("stuck", self.stuck.name(), preset.stuck.name()),
            ("discs", self.discs.name(), preset.discs.name()),
        ] {
            if value != usual {
                write!(f, ",{rule}:{value}")?;
            }
        }
        if self.size != preset.size {
            write!(f, ",size:{}", self.size)?;
        }
        self.head_start.map_or(Ok(()), |start| write!(f, ",head_start:{}{}", start.player, start.corners))
    }
}

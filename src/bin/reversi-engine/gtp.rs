//! Version 2 of the Go Text Protocol, as Reversi programs use it. Black is dark.

use std::cmp::Ordering;

use neighborhood_reversi::rules::{Error, Game, HouseRules, Player, Position, Square};

const COMMANDS: [&str; 16] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
];

/// The text of a response, or of a refusal.
type Reply = Result<String, String>;

/// One conversation. `pick` finds the move for `genmove`.
pub struct Session<Pick> {
    game: Game,
    /// Whether each `play` or `genmove` placed a disc, so that `undo` can take back a pass too.
    placed_disc: Vec<bool>,
    pick: Pick,
    has_quit: bool,
}

impl<Pick: FnMut(&Position) -> Result<Square, Error>> Session<Pick> {
    pub fn new(rules: HouseRules, pick: Pick) -> Self {
        Self { game: Game::new(rules), placed_disc: Vec::new(), pick, has_quit: false }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The response to one line of input. A blank line or a comment has none.
    pub fn respond(&mut self, line: &str) -> Option<String> {
        let line = line.split('#').next()?.to_ascii_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let has_id = words.first()?.parse::<u32>().is_ok();
        let (id, command) = words.split_at(has_id.into());
        Some(match self.obey(command) {
            Ok(text) => format!("={} {text}", id.concat()),
            Err(text) => format!("?{} {text}", id.concat()),
        })
    }

    fn obey(&mut self, command: &[&str]) -> Reply {
        match *command {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Neighborhood Reversi".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Reversi\nOthello".into()),
            ["set_game", "reversi" | "othello"] => {}
            ["set_game", _, ..] => return Err("unsupported game".into()),
            ["genmove", color] => return self.generate(player(color)?),
            ["showboard"] => return Ok(self.diagram()),
            ["final_score"] => return self.final_score(),
            ["quit"] => self.has_quit = true,
            ["clear_board"] => self.start(self.game.rules()),
            ["boardsize", side] => {
                let size = side.parse().map_err(|_| "unacceptable size")?;
                self.start(HouseRules { size, ..self.game.rules() });
            }
            // The protocol has every engine accept any komi. It has no meaning here.
            ["komi", komi] if komi.parse::<f32>().is_ok() => {}
            ["play", color, vertex] => self.play(player(color)?, vertex)?,
            ["undo"] => {
                if self.placed_disc.pop().ok_or("cannot undo")? {
                    self.game.undo();
                }
            }
            [name, ..] if COMMANDS.contains(&name) => return Err("syntax error".into()),
            _ => return Err("unknown command".into()),
        }
        Ok(String::new())
    }

    fn start(&mut self, rules: HouseRules) {
        self.game = Game::new(rules);
        self.placed_disc.clear();
    }

    /// Passes happen by themselves, so a controller may send them or leave them out.
    fn play(&mut self, player: Player, vertex: &str) -> Result<(), String> {
        let is_legal = match vertex {
            "pass" => self.has_passed(player),
            _ => {
                let square = vertex.parse().map_err(|_| "syntax error")?;
                self.game.turn() == Some(player) && self.game.play(square).is_ok()
            }
        };
        if !is_legal {
            return Err("illegal move".into());
        }
        self.placed_disc.push(vertex != "pass");
        Ok(())
    }

    fn has_passed(&self, player: Player) -> bool {
        self.game.turn().is_none() || self.game.last_move().is_some_and(|last| last.passed == Some(player))
    }

    fn generate(&mut self, player: Player) -> Reply {
        let vertex = if self.has_passed(player) {
            "pass".into()
        } else if self.game.turn() == Some(player) {
            (self.pick)(&self.game.position()).map_err(|error| error.to_string())?.to_string()
        } else {
            return Err("it is the other player's turn".into());
        };
        self.play(player, &vertex).map(|()| vertex)
    }

    fn diagram(&self) -> String {
        let size = self.game.size();
        let mut text = format!("\n {}", &" A B C D E F G H"[..2 * usize::from(size.side())]);
        for square in size.squares().iter() {
            if square.column() == 0 {
                text += &format!("\n{}", square.row() + 1);
            }
            text.extend([' ', self.game.board().owner(square).map_or('-', Player::letter)]);
        }
        text
    }

    /// The margin as tournaments count it, with the empty squares going to the winner.
    fn final_score(&self) -> Reply {
        if self.game.turn().is_some() {
            return Err("cannot score".into());
        }
        let (score, area) = (self.game.score(), self.game.size().area());
        Ok(match score.dark.cmp(&score.light) {
            Ordering::Greater => format!("B+{}", area - 2 * score.light),
            Ordering::Less => format!("W+{}", area - 2 * score.dark),
            Ordering::Equal => "0".into(),
        })
    }
}

fn player(color: &str) -> Result<Player, String> {
    match color {
        "b" | "black" => Ok(Player::Dark),
        "w" | "white" => Ok(Player::Light),
        _ => Err("syntax error".into()),
    }
}

//! Sets one move against another, and checks each kind of reason on the board.
//!
//! The conditions are as narrow as they are so that each kind tells better moves from worse ones.
//! `npm run bench -- reasons` measures that.

use super::{Choice, Merit, frontier};
use reversi_rules::{Position, SquareSet};

/// With fewer empty squares than this, the frontier no longer decides who can move.
const FRONTIER_EMPTIES: u8 = 8;
/// A larger region is not one that a person would count out.
const LARGEST_REGION: u8 = 7;
/// A shorter row of discs is no wall.
const SHORTEST_WALL: u8 = 4;
/// A smaller difference between two counts explains little.
const CLEARLY: u8 = 2;
/// With this few safe moves left, each one counts.
const FEW_MOVES: u8 = 7;

/// The most telling first: what is won or lost outright, then what shapes the rest of the game.
const CHECKS: &[fn(&Choice, &Choice) -> Option<Merit>] = &[
    wins_at_once,
    loses_at_once,
    takes_corner,
    keeps_corner_shut,
    x_square,
    forces_pass,
    wins_corner,
    saves_corner,
    stable_discs,
    wedge,
    allows_wedge,
    c_square,
    last_in_region,
    parity,
    quiet,
    spare_move,
    fewer_replies,
    flips_fewer,
    wall,
    fewer_safe_replies,
    smaller_frontier,
    breaks_wall,
    quiet_reply,
    more_moves,
    last_move,
];

/// Every fact that favors `choice` over `rival`, the most telling first.
pub fn merits(choice: &Choice, rival: &Choice) -> Vec<Merit> {
    merits_over(choice, &[rival]).map(|(_, merit)| merit).collect()
}

/// Each kind of fact that favors `choice` over any of `rivals`, with the first rival that it holds for.
pub fn merits_over<'a>(choice: &Choice, rivals: &[&'a Choice]) -> impl Iterator<Item = (&'a Choice, Merit)> {
    CHECKS.iter().filter_map(|check| rivals.iter().find_map(|&rival| Some((rival, check(choice, rival)?))))
}

/// Whether three eighths of the board are still empty: 24 squares, or 14 on the small board.
pub fn is_early(position: &Position) -> bool {
    8 * u32::from(position.board().empty().len()) >= 3 * u32::from(position.size().area())
}

fn empties(choice: &Choice) -> u8 {
    choice.before.board().empty().len()
}

/// Whether `choice` risks no corner that `rival` keeps safe. A small merit is no reason to risk one.
fn is_as_safe(choice: &Choice, rival: &Choice) -> bool {
    x_square(rival, choice).is_none() && choice.open_corners().len() <= rival.open_corners().len()
}

/// Whether `choice` is as safe and leaves no more replies. Without that, the kinds that ask for it
/// favor the worse move about as often as the better.
fn costs_nothing(choice: &Choice, rival: &Choice) -> bool {
    is_as_safe(choice, rival) && choice.replies().len() <= rival.replies().len()
}

fn is_clearly_fewer(fewer: SquareSet, more: SquareSet) -> bool {
    fewer.len() + CLEARLY <= more.len()
}

fn is_short_of_moves(fewer: u8, more: u8) -> bool {
    fewer + if fewer <= FEW_MOVES { 1 } else { CLEARLY } <= more
}

fn wins_at_once(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let gives_up_more = || rival.margin_after_line() > choice.margin_after_line();
    (choice.wins_at_once() && !rival.wins_at_once() && !gives_up_more()).then_some(Merit::WinsAtOnce)
}

fn loses_at_once(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let loses =
        |each: &Choice| each.lead_at_end().is_some_and(|lead| lead < 0) || each.losing_reply().is_some();
    (loses(rival) && !loses(choice)).then(|| Merit::LosesAtOnce { reply: rival.losing_reply() })
}

fn takes_corner(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (choice.takes_corner() && !rival.takes_corner()).then_some(Merit::TakesCorner)
}

fn keeps_corner_shut(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let corner = rival.open_corners().first().filter(|_| choice.open_corners().is_empty())?;
    Some(Merit::KeepsCornerShut { corner })
}

fn x_square(choice: &Choice, rival: &Choice) -> Option<Merit> {
    rival.x_square().filter(|_| choice.x_square().is_none()).map(|corner| Merit::XSquare { corner })
}

fn forces_pass(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (choice.played.passed.is_some() && !rival.replies().is_empty()).then_some(Merit::ForcesPass)
}

fn wins_corner(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let mover = choice.mover();
    let line = choice.line_to_corner(mover)?;
    let corner = *line.last()?;
    let is_new = !choice.before.legal_moves().contains(corner);
    let comes_anyway = rival.taker_of(corner) == Some(mover) || rival.line_to_corner(mover).is_some();
    (is_new && !comes_anyway && rival.line.len() >= line.len() && costs_nothing(choice, rival))
        .then_some(Merit::WinsCorner { corner, line })
}

fn saves_corner(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let other = choice.mover().other();
    let line = rival.line_to_corner(other)?;
    let corner = *line.last()?;
    let lost_anyway = choice.open_corners().contains(corner) || choice.taker_of(corner) == Some(other);
    (choice.line.len() >= line.len() && !lost_anyway && keeps_corner_shut(choice, rival).is_none())
        .then_some(Merit::SavesCorner { corner, line })
}

fn stable_discs(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let discs = choice.stable_gains();
    (discs.len() >= CLEARLY && rival.stable_gains().is_empty() && costs_nothing(choice, rival))
        .then_some(Merit::StableDiscs { discs })
}

fn wedge(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (choice.is_wedge() && !rival.is_wedge() && costs_nothing(choice, rival)).then_some(Merit::Wedge)
}

fn allows_wedge(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let gap = rival.wedges_allowed().first()?;
    (choice.wedges_allowed().is_empty() && costs_nothing(choice, rival)).then_some(Merit::AllowsWedge { gap })
}

fn c_square(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let corner = rival.c_square().filter(|_| choice.c_square().or(choice.x_square()).is_none())?;
    let stands_alone = (rival.along_edge() & rival.after.board().discs(rival.mover())).is_empty();
    (stands_alone && is_as_safe(choice, rival)).then_some(Merit::CSquare { corner })
}

/// A single square is no region to think about, and nor is all that is left of the board.
fn pocket(choice: &Choice) -> Option<SquareSet> {
    let region = choice.region();
    ((2..=LARGEST_REGION).contains(&region.len()) && region.len() < empties(choice)).then_some(region)
}

fn ends_in(region: SquareSet, choice: &Choice, rival: &Choice) -> bool {
    let mover = choice.mover();
    choice.last_player_in(region) == Some(mover) && rival.last_player_in(region) == Some(mover.other())
}

fn last_in_region(choice: &Choice, rival: &Choice) -> Option<Merit> {
    pocket(choice)
        .filter(|&region| ends_in(region, choice, rival) && costs_nothing(choice, rival))
        .map(|region| Merit::LastInRegion { region })
}

fn parity(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (region, even) = (pocket(choice)?, pocket(rival)?);
    let can_be_answered = !(rival.replies() & even).is_empty();
    (region.len() % 2 == 1 && even.len() % 2 == 0 && can_be_answered && costs_nothing(choice, rival))
        .then_some(Merit::Parity { region, even })
}

fn quiet(choice: &Choice, rival: &Choice) -> Option<Merit> {
    (empties(choice) >= FRONTIER_EMPTIES && choice.is_quiet() && !rival.is_quiet())
        .then(|| Merit::Quiet { outside: rival.outside_flips() })
}

fn spare_move(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (spare, theirs) = (rival.square(), choice.before.moves_for(choice.mover().other()));
    let is_spare = !theirs.contains(spare)
        && rival.x_square().is_none()
        && rival.open_corners().is_empty()
        && rival.outside_flips().len() <= CLEARLY;
    let keeps_it =
        || !choice.replies().is_empty() && choice.answers().all(|answer| answer.replies().contains(spare));
    (is_spare && theirs.contains(choice.square()) && costs_nothing(choice, rival) && keeps_it())
        .then_some(Merit::SpareMove)
}

fn fewer_replies(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (replies, rival_replies) = (choice.replies(), rival.replies());
    (!replies.is_empty() && is_clearly_fewer(replies, rival_replies) && is_as_safe(choice, rival))
        .then_some(Merit::FewerReplies { replies, rival_replies })
}

fn flips_fewer(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (flips, rival_flips) = (choice.played.flipped, rival.played.flipped);
    (is_early(&choice.before) && is_clearly_fewer(flips, rival_flips) && is_as_safe(choice, rival))
        .then_some(Merit::FlipsFewer { flips, rival_flips })
}

fn wall(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let wall = rival.wall();
    let is_longer = wall.len() >= SHORTEST_WALL && is_clearly_fewer(choice.wall(), wall);
    (empties(choice) >= FRONTIER_EMPTIES && is_longer && is_as_safe(choice, rival))
        .then_some(Merit::Wall { wall })
}

fn fewer_safe_replies(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (replies, rival_replies) = (choice.safe_replies(), rival.safe_replies());
    (!choice.replies().is_empty()
        && is_short_of_moves(replies.len(), rival_replies.len())
        && is_as_safe(choice, rival))
    .then_some(Merit::FewerSafeReplies { replies, rival_replies })
}

fn smaller_frontier(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let (frontier, rival_frontier) = (choice.frontier(), rival.frontier());
    (empties(choice) >= FRONTIER_EMPTIES && is_clearly_fewer(frontier, rival_frontier))
        .then_some(Merit::Frontier { frontier, rival_frontier })
}

fn breaks_wall(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let other = choice.mover().other();
    let left_by = |each: &Choice| frontier(each.after.board(), other);
    let discs = rival.played.flipped & frontier(rival.before.board(), other);
    (discs.len() >= CLEARLY && is_clearly_fewer(left_by(rival), left_by(choice)) && is_as_safe(choice, rival))
        .then_some(Merit::BreaksWall { discs })
}

fn quiet_reply(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let left_by = |each: &Choice| {
        let safe = each.safe_replies();
        each.answers().find(|answer| answer.is_quiet() && safe.contains(answer.square()))
    };
    let reply = left_by(rival)?.square();
    (left_by(choice).is_none() && is_as_safe(choice, rival)).then_some(Merit::QuietReply { reply })
}

fn more_moves(choice: &Choice, rival: &Choice) -> Option<Merit> {
    let at_worst = |each: &Choice| each.answers().map(|answer| answer.safe_replies().len()).min();
    let (moves, rival_moves) = (at_worst(choice)?, at_worst(rival)?);
    (is_short_of_moves(rival_moves, moves) && is_as_safe(choice, rival))
        .then_some(Merit::MoreMoves { moves, rival_moves })
}

fn last_move(choice: &Choice, rival: &Choice) -> Option<Merit> {
    ends_in(choice.before.board().empty(), choice, rival).then_some(Merit::LastMove)
}

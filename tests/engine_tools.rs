//! The native programs, run as their users run them.
#![cfg(feature = "tools")]

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{fs, io};

const ENGINE: &str = env!("CARGO_BIN_EXE_reversi-engine");

struct GtpProgram {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl GtpProgram {
    fn start(program: &str, arguments: &[&str]) -> io::Result<Self> {
        let mut child =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Self { output: BufReader::new(child.stdout.take().unwrap()), child })
    }

    fn ask(&mut self, command: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
        let lines = self.output.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    fn expect(&mut self, dialogue: &[(&str, &str)]) {
        for &(command, response) in dialogue {
            assert_eq!(self.ask(command), response, "{command}");
        }
    }
}

impl Drop for GtpProgram {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn gtp_answers_the_standard_commands_and_refuses_bad_ones() {
    let mut engine = GtpProgram::start(ENGINE, &["--depth", "2"]).unwrap();
    engine.expect(&[
        ("# a comment\n\n7 protocol_version", "=7 2"),
        ("known_command genmove", "= true"),
        ("known_command fly", "= false"),
        ("list_games", "= Reversi\nOthello"),
        ("set_game Reversi", "="),
        ("set_game Othello", "="),
        ("set_game Go", "? unsupported game"),
        ("3 fly", "?3 unknown command"),
        ("boardsize 19", "? unacceptable size"),
        ("boardsize 6", "="),
        ("play black c2", "="),
        ("play white g2", "? illegal move"),
        ("boardsize 8", "="),
        ("komi 0", "="),
        ("undo", "? cannot undo"),
        ("play black", "? syntax error"),
        ("play black z9", "? syntax error"),
        ("play black a1", "? illegal move"),
        ("play white d3", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("genmove white", "? it is the other player's turn"),
        ("play B D3", "="),
        ("final_score", "? cannot score"),
    ]);
    assert!(engine.ask("showboard").contains("\n3 - - - X - - - -\n4 - - - X X - - -\n"));
    assert!(["= c3", "= e3", "= c5"].contains(&engine.ask("genmove w").as_str()));
    engine.expect(&[("quit", "=")]);
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn gtp_passes_may_be_spoken_or_silent() {
    for (rules, dialogue) in [
        (
            "neighborhood",
            &[("genmove b", "= pass"), ("undo", "="), ("play b pass", "="), ("play w e3", "=")][..],
        ),
        ("neighborhood", &[("play w e3", "="), ("undo", "="), ("play w f6", "=")]),
        ("neighborhood,stuck:ends_game", &[("genmove w", "= pass"), ("final_score", "= B+56")]),
    ] {
        let mut engine = GtpProgram::start(ENGINE, &["--rules", rules]).unwrap();
        for (square, color) in "d3 c3 b3 b2 f5 a3 a1 c1".split(' ').zip(["b", "w"].iter().cycle()) {
            engine.expect(&[(&format!("play {color} {square}"), "=")]);
        }
        engine.expect(dialogue);
    }
}

/// What the engine says to `script`, which follows NBoard's greeting.
fn nboard(arguments: &[&str], script: &str) -> Vec<String> {
    let mut engine = GtpProgram::start(ENGINE, arguments).unwrap();
    writeln!(engine.child.stdin.take().unwrap(), "nboard 2\r\n{script}").unwrap();
    let said: Vec<_> = engine.output.by_ref().lines().map(Result::unwrap).collect();
    assert_eq!(said[0], "set myname NeighborhoodReversi");
    said.into_iter().skip(1).filter(|line| !line.starts_with("nodestats ")).collect()
}

fn set_game(moves: &str) -> String {
    let start = format!("{0}O*------*O{0}", "-".repeat(27));
    format!("set game (;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[0:00]TY[8]BO[8 {start} *]{moves};)")
}

#[test]
fn nboard_gets_a_move_with_its_value_and_keeps_the_board_until_told() {
    let game = set_game("B[E6]W[F4/0.5/1.2]B[E3]W[F6]B[G5]W[D6]B[E7]");
    let said =
        nboard(&[], &format!("set depth 4\nset contempt 0\n{game}\nmove F5/1/2\ngo\ngo\nlearn\nping 7"));
    assert_eq!(said.iter().filter(|line| line.starts_with("=== C5/64.00/")).count(), 2, "{said:?}");
    assert_eq!(said[said.len() - 2..], ["learned", "pong 7"]);
}

#[test]
fn nboard_hints_value_as_many_moves_as_are_asked_for() {
    let said = nboard(&[], &format!("set depth 3\n{}\nhint 2", set_game("B[F5]")));
    let deepest: Vec<Vec<_>> =
        said.iter().filter(|line| line.ends_with(" 0 3")).map(|line| line.split(' ').collect()).collect();
    assert_eq!(deepest.len(), 2, "{said:?}");
    for words in &deepest {
        assert!(words[0] == "search" && words[1].len() == 8 && ["F4", "D6", "F6"].contains(&&words[1][..2]));
    }
    assert!(deepest[0][2].parse::<f32>().unwrap() >= deepest[1][2].parse().unwrap());
    assert_eq!(said.last().unwrap(), "status");
}

#[test]
fn nboard_passes_are_moves() {
    let stuck = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";
    let last_word = |script: String| nboard(&["--depth", "1"], &script).pop().unwrap();
    assert_eq!(last_word(format!("{}\ngo", set_game(stuck))), "=== PA");
    for script in
        [format!("{}\nmove PA\ngo", set_game(stuck)), format!("{}\ngo", set_game(&format!("{stuck}B[PA]")))]
    {
        assert!(["=== E3", "=== F6"].contains(&&last_word(script)[..6]));
    }
    assert!(nboard(&["--depth", "1"], &format!("{}\nhint 3", set_game(stuck)))[0].starts_with("search PA-"));
}

#[test]
fn nboard_hears_of_a_bad_game_or_move_and_gets_no_answer_for_another_board() {
    for bad in [set_game("B[A1]"), "move A1".into(), "move PA".into(), "set game nonsense".into()] {
        let said = nboard(&["--depth", "1"], &format!("{bad}\ngo\nping 1"));
        assert!(said[0].starts_with("status ") && said[0] == said[1] && said[2] == "pong 1", "{said:?}");
    }
}

#[test]
fn nboard_can_call_off_a_search_that_would_never_end() {
    assert_eq!(nboard(&[], "set depth 60\nhint 4\nping 2\nquit").last().unwrap(), "pong 2");
}

#[test]
fn bad_options_are_refused_with_a_reason() {
    for (arguments, reason) in [(["--level", "9"], "from 1 to 8"), (["--rules", "chess"], "is not one of")] {
        let output = Command::new(ENGINE).args(arguments).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(reason));
    }
}

#[test]
#[ignore = "release only: needs gtp-rhino, from Debian's grhino"]
fn it_beats_grhino_over_gtp_with_either_color() {
    let start_rhino = |path| GtpProgram::start(path, &["-b", "0", "-l", "2"]).ok();
    for (our_turn, win) in [(0, "= B+"), (1, "= W+")] {
        let rhino =
            ["gtp-rhino", "/usr/games/gtp-rhino"].into_iter().find_map(start_rhino).expect("gtp-rhino");
        let mut players = [GtpProgram::start(ENGINE, &["--depth", "10"]).unwrap(), rhino];
        players.rotate_left(our_turn);
        players.iter_mut().for_each(|player| player.expect(&[("boardsize 8", "="), ("clear_board", "=")]));
        for (turn, color) in ["black", "white"].into_iter().enumerate().cycle() {
            if players[our_turn].ask("final_score").starts_with('=') {
                break;
            }
            // GRhino passes by itself, and refuses to be told of a pass or asked for one.
            if turn != our_turn && players[our_turn].ask(&format!("play {color} pass")) == "=" {
                continue;
            }
            let response = players[turn].ask(&format!("genmove {color}"));
            if response != "= pass" {
                players[1 - turn].expect(&[(&format!("play {color} {}", &response[2..]), "=")]);
            }
        }
        let scores = players.each_mut().map(|player| player.ask("final_score"));
        assert!(scores.iter().all(|score| score.starts_with(win)), "{scores:?}");
    }
}

fn train(folder: &Path, threads: &str) -> [Vec<u8>; 2] {
    let output = Command::new(env!("CARGO_BIN_EXE_reversi-train"))
        .args(["--shrink", "1000", "--threads", threads])
        .args(["--folder".as_ref(), folder, "--output".as_ref(), folder])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    ["weights.bin", "small-weights.bin"].map(|name| fs::read(folder.join(name)).unwrap())
}

#[test]
#[ignore = "release only"]
fn training_gives_the_same_weights_on_any_threads_and_after_a_pause() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("training");
    let _ = fs::remove_dir_all(&folder);
    let straight = train(&folder, "1");
    for file in fs::read_dir(folder.join("seed-1-shrink-1000")).unwrap().map(Result::unwrap) {
        if file.file_name().to_str() >= Some("11-weights") {
            fs::remove_file(file.path()).unwrap();
        }
    }
    assert_eq!(train(&folder, "3"), straight);

    // If these change, the recipe no longer reproduces the built-in weights: train them again.
    let checksums = straight.map(|file| u32::from_be_bytes(*file.last_chunk().unwrap()));
    assert_eq!(checksums, [3_532_438_778, 1_226_244_599]);
}

/// Runs the puzzles' generator, and gives the folder that it wrote.
fn generate(name: &str, arguments: &[&str]) -> Result<PathBuf, String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    let mut generator = Command::new(env!("CARGO_BIN_EXE_reversi-puzzles"));
    let output = generator.args(arguments).arg("--folder").arg(&folder).output().unwrap();
    if output.status.success() { Ok(folder) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}

#[test]
fn too_few_games_for_the_puzzles_is_an_error_that_says_so() {
    let error = generate("no-puzzles", &["--games", "2"]).unwrap_err();
    assert!(error.contains("too few puzzles of grade 5"), "{error}");
}

#[test]
#[ignore = "release only"]
fn the_generator_finds_as_many_puzzles_and_boards_as_are_built_in() {
    let folder = generate("puzzles", &[]).unwrap();
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/learn/src/data");
    for file in ["puzzles.txt", "course.txt"] {
        let lines = |folder: &Path| fs::read_to_string(folder.join(file)).unwrap().lines().count();
        assert_eq!(lines(&folder), lines(&built_in), "{file}");
    }
}

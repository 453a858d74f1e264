//! `outflank solve`, `gtp` and `match`, run as a user runs them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const OUTFLANK: &str = env!("CARGO_BIN_EXE_outflank");

/// Standard output on success, and standard error otherwise.
fn outflank(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(OUTFLANK);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn file(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn solve_checks_the_answers_in_its_file() {
    // Black's only move takes White's only disc.
    let position = format!("-O{} X", "X".repeat(62));
    let solve = |answers: &str| {
        outflank(&["solve", &file("problem.obf", &format!("\n{position};{answers}\n"))], "")
    };
    let report = solve(" A1:+64;").unwrap();
    assert!(report.contains("a1    +64") && report.contains(" ok"), "{report}");
    assert!(!solve("").unwrap().contains(" ok"));
    assert!(solve(" A1:+62;").unwrap_err().contains("1 of 1 answers differ"));
    assert!(solve(" B1:+64; A1:+2;").unwrap_err().contains("1 of 1 answers differ"));
    let message = solve(" A1 64;").unwrap_err();
    assert!(message.contains("line 2") && message.contains("A1 64"), "{message}");
    assert!(outflank(&["solve", "missing.obf"], "").unwrap_err().contains("missing.obf"));
}

fn converse(dialogue: &[(&str, &str)]) {
    let input: String = dialogue.iter().map(|(command, _)| format!("{command}\n")).collect();
    let output = outflank(&["gtp", "expert"], &input).unwrap();
    let replies: Vec<_> = output.split_terminator("\n\n").collect();
    assert_eq!(replies.len(), dialogue.len(), "{output}");
    for ((command, expected), reply) in dialogue.iter().zip(replies) {
        assert!(reply.starts_with(expected), "{command}: {reply}");
    }
}

#[test]
fn gtp_answers_good_and_bad_commands() {
    converse(&[
        ("7 name # a comment", "=7 Outflank"),
        ("known_command undo", "= true"),
        ("boardsize 19", "? unacceptable size"),
        ("dance", "? unknown command"),
        ("play b", "? syntax error"),
        ("play b a1", "? illegal move: a1 flips nothing"),
        ("play w f4", "? illegal move: it is black's turn"),
        ("play b pass", "? illegal move: black has a move"),
        ("genmove w", "? it is black's turn"),
        ("undo", "? cannot undo"),
        ("PLAY Black F5", "="),
        ("undo", "="),
        ("play b f5", "="),
        ("final_score", "? cannot score"),
        ("quit", "="),
    ]);
}

#[test]
fn gtp_passes_and_scores_once_a_side_is_wiped_out() {
    let moves = ["b e6", "w f4", "b e3", "w f6", "b g5", "w d6", "b e7", "w f5", "b c5"];
    let commands = moves.map(|play| format!("play {play}"));
    let mut dialogue: Vec<_> = commands.iter().map(|command| (command.as_str(), "=")).collect();
    dialogue.extend([("genmove w", "= pass"), ("play b pass", "="), ("final_score", "= B+64")]);
    converse(&dialogue);
}

#[test]
fn a_match_runs_between_a_level_and_a_gtp_program() {
    let program = format!("'{OUTFLANK}' gtp beginner --seed 1");
    let report = outflank(&["match", "max --nodes 2000", &program, "--pairs", "3"], "").unwrap();
    assert!(report.contains("100.0% ± 0.0: 6 won, 0 drawn, 0 lost"), "{report}");
}

#[test]
fn a_match_names_what_stops_it() {
    let openings = file("openings.txt", "f5d6\nf5a1\n");
    let not_gtp = format!("'{OUTFLANK}' perft 1");
    let bad_weights = format!("max --weights '{openings}'");
    for (arguments, cause) in [
        (&["no-such-player"][..], "neither a level nor a program"),
        (&[&not_gtp], "ended before answering"),
        (&[&bad_weights], "something other than weights"),
        (&["easy", "--openings", &openings], "line 2"),
    ] {
        let message = outflank(&[&["match", "easy"], arguments].concat(), "").unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

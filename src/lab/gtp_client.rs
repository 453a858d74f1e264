//! Another program, as a player that is asked for its moves by GTP.

use super::{player::Player, text};
use anyhow::{Context, Result, anyhow, bail};
use protocol::Message;
use rules::{Color, Position, Square};
use std::io::{BufReader, Write, stderr};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long a program has to save its files and end, once told to quit.
const TIME_TO_QUIT: Duration = Duration::from_secs(3);

/// A running GTP program. It is never told of passes, which some programs refuse.
pub struct Program {
    child: Child,
    /// The lines of its standard output.
    output: Receiver<String>,
    /// Copies its standard error to ours, made printable.
    relay: JoinHandle<()>,
    timeout: Duration,
}

impl Program {
    pub fn start(program: &str, arguments: &[String], timeout: Duration) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| {
            format!("\"{program}\" is neither a level nor a program that starts")
        })?;
        let (replies, log) = child.stdout.take().zip(child.stderr.take()).context("no pipes")?;
        let (sender, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut lines = text::lines(BufReader::new(replies)).map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        let relay = thread::spawn(move || {
            for line in text::lines(BufReader::new(log)).map_while(Result::ok) {
                // The program must not stall because nobody reads our own standard error.
                let _ = writeln!(stderr(), "{}", text::printable(&line));
            }
        });
        Ok(Self { child, output, relay, timeout })
    }

    fn send(&mut self, request: &str) -> Option<()> {
        self.child.stdin.as_mut()?.write_all(format!("{request}\n").as_bytes()).ok()
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        let (deadline, seconds) = (Instant::now() + self.timeout, self.timeout.as_secs());
        let ended = || anyhow!("it ended before answering \"{request}\"");
        let late = || anyhow!("it did not answer \"{request}\" within {seconds} s (see --timeout)");
        self.send(request).ok_or_else(ended)?;
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or_else(late)?;
            let line = self.output.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => late(),
                RecvTimeoutError::Disconnected => ended(),
            })?;
            match line.split_at_checked(1) {
                Some(("=", reply)) => return Ok(reply.trim().to_owned()),
                Some(("?", cause)) => bail!("it refused \"{request}\": {}", cause.trim()),
                _ => {}
            }
        }
    }
}

impl Player for Program {
    fn new_game(&mut self, _: u64) -> Result<()> {
        self.ask("boardsize 8")?;
        self.ask("clear_board").map(drop)
    }

    fn observe(&mut self, color: Color, square: Square) -> Result<()> {
        self.ask(&format!("play {} {square}", color.keyword())).map(drop)
    }

    fn choose(&mut self, position: Position) -> Result<Option<Square>> {
        let reply = self.ask(&format!("genmove {}", position.side().keyword()))?;
        match reply.to_ascii_lowercase().as_str() {
            "resign" => Ok(None),
            "pass" => bail!("it passed, but has a move"),
            _ => Ok(Some(reply.parse::<Square>().map_err(Message::from)?)),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send("quit");
        self.child.stdin = None;
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline
            && (matches!(self.child.try_wait(), Ok(None)) || !self.relay.is_finished())
        {
            // Its output is read to the end, so that a full pipe cannot keep it running.
            if self.output.try_recv().is_err() {
                thread::sleep(Duration::from_millis(2));
            }
        }
        // These fail only if it is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

//! A message as the page words it, by the page's own formatter.

use protocol::{Message, to_json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex};

const SCRIPT: &str = r#"
    import { readFileSync } from "node:fs";
    import { createInterface } from "node:readline";
    import { importSource } from "./scripts/source.mjs";
    const { Formatter } = await importSource("www/locales/format.ts");
    const english = new Formatter("en", JSON.parse(readFileSync("www/locales/en.json")));
    for await (const line of createInterface({ input: process.stdin }))
      console.log(JSON.stringify(english.text(JSON.parse(line))));
"#;

/// One process serves all tests, since some word thousands of messages. It ends with its input.
static NODE: LazyLock<Mutex<Child>> = LazyLock::new(|| {
    let mut node = Command::new("node");
    node.args(["--input-type=module", "--eval", SCRIPT]).stdin(Stdio::piped());
    Mutex::new(node.stdout(Stdio::piped()).spawn().unwrap())
});

pub trait English {
    fn english(&self) -> String;
}

impl English for Message {
    fn english(&self) -> String {
        let (mut node, mut line) = (NODE.lock().unwrap(), String::new());
        writeln!(node.stdin.as_mut().unwrap(), "{}", to_json(self)).unwrap();
        BufReader::new(node.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }
}

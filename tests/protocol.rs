//! The boundary between Rust and JavaScript.

use protocol::{attributes, declarations};
use std::{env, fs, path::Path};

/// `make protocol` runs this with `REWRITE` set.
#[test]
fn the_generated_files_are_up_to_date() {
    type Generator = fn(&str) -> String;
    let files: [(&str, Generator); 5] = [
        ("protocol.d.ts", |_| declarations::types()),
        ("protocol.js", |_| declarations::values()),
        ("types/properties.d.ts", |_| attributes::typings()),
        ("types/custom-elements.json", attributes::manifest),
        ("wordpress/outflank.php", attributes::plugin),
    ];
    for (name, generate) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("www").join(name);
        let old = fs::read_to_string(&path).unwrap_or_default();
        if env::var_os("REWRITE").is_some() {
            fs::write(&path, generate(&old)).unwrap();
        } else {
            assert!(old == generate(&old), "{name} is stale: run `make protocol`");
        }
    }
}

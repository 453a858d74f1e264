//! The boundary between Rust and JavaScript.

use protocol::{attributes, declarations, from_value, parse, to_json};
use serde::{Deserialize, Serialize};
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

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Unit,
    Newtype(Option<i8>),
    Tuple(String, f64),
    Struct {
        #[serde(default)]
        list: Vec<Shape>,
        option: Option<bool>,
        number: u32,
    },
}

#[test]
fn every_shape_is_written_as_serde_json_writes_it_and_read_back() {
    let texts = ["[", "{", "\"\n\u{1}日本"].map(|text| Shape::Tuple(text.into(), -0.5));
    let empty = Shape::Struct { list: Vec::new(), option: None, number: 0 };
    let others = [Shape::Unit, Shape::Newtype(Some(-3)), Shape::Newtype(None), empty];
    let list = texts.into_iter().chain(others).collect();
    let shape = Shape::Struct { list, option: Some(true), number: u32::MAX };
    assert_eq!(to_json(&shape), serde_json::to_string(&shape).unwrap());
    assert_eq!(from_value(&parse(&to_json(&shape)).unwrap()), Some(shape));
}

#[test]
fn fields_are_read_by_name_and_only_a_missing_one_takes_its_default() {
    let read = |fields| from_value(&parse(&format!(r#"{{"Struct":{fields}}}"#)).unwrap());
    let plain = |option| Some(Shape::Struct { list: Vec::new(), option, number: 7 });
    assert_eq!(read(r#"{"number":7}"#), plain(None));
    assert_eq!(read(r#"{"unknown":1,"number":7,"option":false}"#), plain(Some(false)));
    for bad in [
        r#"{"option":true}"#,
        r#"{"number":7,"list":null}"#,
        r#"{"number":7,"option":1}"#,
        "[[],true,7]",
    ] {
        assert_eq!(read(bad), None, "{bad}");
    }
}

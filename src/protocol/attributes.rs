//! The element's attributes for other tools: their syntax, typings, manifest and shortcode list.

use super::declarations::HEADING;
use super::{Label, LevelChoice, Owner, Settings, to_json};
use engine::Level;
use heck::{ToKebabCase, ToLowerCamelCase};
use rules::{Color, SquareSet};
use serde::Serialize;
use serde_json::{Value, json};

/// The attributes that hold text for the host, and are no setting.
pub const TEXT_ATTRIBUTES: [(&str, &str); 3] = [
    ("game", "A record or position to open."),
    ("src", "The URL of a record, opened as game would be."),
    ("storage-key", "A name under which games are kept."),
];

/// How an attribute's text is read. `www/element/attributes.ts` has a reader for each kind.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Syntax {
    Keyword {
        choices: Value,
    },
    Level,
    /// A number that `rounds` may be written with decimals.
    Number {
        least: u32,
        most: u32,
        rounds: bool,
        words: Vec<(&'static str, Option<usize>)>,
    },
    Marks,
    Squares,
    Text,
    Flag,
}

impl Syntax {
    pub fn keywords(choices: &[impl Serialize]) -> Self {
        Self::Keyword { choices: json!(choices) }
    }

    const fn number(rounds: bool) -> Self {
        Self::Number { least: 0, most: u32::MAX, rounds, words: Vec::new() }
    }

    pub fn within(mut self, from: u32, to: u32) -> Self {
        if let Self::Number { least, most, .. } = &mut self {
            (*least, *most) = (from, to);
        }
        self
    }

    pub fn or(mut self, named: &[(&'static str, Option<usize>)]) -> Self {
        if let Self::Number { words, .. } = &mut self {
            words.extend(named);
        }
        self
    }

    /// The TypeScript type of the property.
    fn property_type(&self) -> String {
        let options: Vec<String> = match self {
            Self::Keyword { choices } => {
                choices.as_array().into_iter().flatten().map(to_json).collect()
            }
            Self::Level => {
                let named = Level::LADDER.iter().filter(|level| !matches!(level, Level::Rung(_)));
                named.map(to_json).chain([to_json(&LevelChoice::Auto), "Rung".into()]).collect()
            }
            Self::Number { words, .. } => {
                ["number".into()].into_iter().chain(words.iter().map(|it| to_json(&it.0))).collect()
            }
            Self::Marks | Self::Squares | Self::Text => vec![TEXT.into()],
            Self::Flag => vec!["boolean".into()],
        };
        options.join(" | ")
    }
}

/// A type that a setting can have.
pub trait Attribute {
    fn syntax() -> Syntax;
}

macro_rules! syntax_of {
    ($($type:ty => $syntax:expr,)*) => {$(
        impl Attribute for $type {
            fn syntax() -> Syntax {
                $syntax
            }
        }
    )*};
}

syntax_of! {
    Color => Syntax::keywords(&[Color::Black, Color::White]),
    LevelChoice => Syntax::Level,
    u32 => Syntax::number(true),
    usize => Syntax::number(false),
    Option<usize> => Syntax::number(false),
    Vec<Label> => Syntax::Marks,
    SquareSet => Syntax::Squares,
    String => Syntax::Text,
    bool => Syntax::Flag,
}

/// One row of the table of settings.
pub struct Description {
    pub field: &'static str,
    pub text: &'static str,
    pub owner: Owner,
    pub syntax: Syntax,
}

const TEXT: &str = "string | null";

/// An attribute that has a property.
struct Mirrored {
    name: String,
    property: String,
    kind: String,
    default: Option<String>,
    text: String,
}

fn with_attribute() -> impl Iterator<Item = Description> {
    let settings = Settings::descriptions().into_iter();
    settings.filter(|setting| matches!(setting.owner, Owner::Page | Owner::Both))
}

fn mirrored() -> Vec<Mirrored> {
    let defaults = json!(Settings::default());
    let settings = with_attribute().map(|Description { field, text, syntax, .. }| {
        let property = field.to_lower_camel_case();
        let default = match (&defaults[&property], &syntax) {
            (Value::Null, Syntax::Number { words, .. }) => words.first().map(|it| it.0.into()),
            (Value::String(keyword), _) if !keyword.is_empty() => Some(keyword.clone()),
            (number, _) => number.is_number().then(|| number.to_string()),
        };
        let text = match syntax {
            Syntax::Number { least, most, .. } => format!("{text} From {least} to {most}."),
            _ => text.into(),
        };
        Mirrored {
            name: field.to_kebab_case(),
            property,
            kind: syntax.property_type(),
            default,
            text,
        }
    });
    let texts = TEXT_ATTRIBUTES.map(|(name, text)| {
        let (property, kind) = (name.to_lower_camel_case(), TEXT.into());
        Mirrored { name: name.into(), property, kind, default: None, text: text.into() }
    });
    settings.chain(texts).collect()
}

/// An object with the syntax of each setting's attribute, which is also its own TypeScript type.
pub(super) fn syntax_table() -> String {
    let row =
        |it: Description| format!("  {:?}: {},\n", it.field.to_kebab_case(), to_json(&it.syntax));
    format!("{{\n{}}}", with_attribute().map(row).collect::<String>())
}

/// The text of `www/types/properties.d.ts`.
pub fn typings() -> String {
    let (mut properties, mut attributes) = (String::new(), String::new());
    for Mirrored { name, property, kind, text, .. } in mirrored() {
        properties += &format!("  /** {text} */\n  {property}: {kind};\n");
        if name != property {
            let kind = if kind.starts_with("number") { "number | string" } else { "string" };
            attributes += &format!("  {name:?}?: {kind};\n");
        }
    }
    format!(
        "{HEADING}import type {{ Rung }} from \"./outflank.js\";\n\n\
         /** Each property mirrors an attribute, and reads as the value in force. */\n\
         export interface OutflankProperties {{\n{properties}}}\n\n\
         /** The attributes whose names differ from their properties'. */\n\
         export interface HyphenatedAttributes {{\n{attributes}}}\n"
    )
}

/// The text of `www/types/custom-elements.json`, with its attributes and their fields renewed.
pub fn manifest(old: &str) -> String {
    let mut manifest: Value = serde_json::from_str(old).expect("the manifest is JSON");
    let element = &mut manifest["modules"][0]["declarations"][0];
    let (mut attributes, mut fields) = (Vec::new(), Vec::new());
    for Mirrored { name, property, kind, default, text } in mirrored() {
        let kind = json!({ "text": kind });
        fields.push(json!({ "kind": "field", "name": property, "attribute": name, "type": kind }));
        let mut attribute =
            json!({ "name": name, "fieldName": property, "type": kind, "description": text });
        default.into_iter().for_each(|default| attribute["default"] = default.into());
        attributes.push(attribute);
    }
    for (list, mut new, mark) in
        [("attributes", attributes, "fieldName"), ("members", fields, "attribute")]
    {
        let old = element[list].as_array().into_iter().flatten();
        new.extend(old.filter(|entry| entry.get(mark).is_none()).cloned());
        element[list] = new.into();
    }
    format!("{manifest:#}\n")
}

/// The text of the WordPress plugin, with its list of attributes renewed.
pub fn plugin(old: &str) -> String {
    const OPENING: &str = "const ATTRIBUTES = array(\n";
    let (before, rest) = old.split_once(OPENING).expect("the plugin has the list");
    let names: Vec<_> = mirrored().into_iter().map(|it| it.name).chain(["lang".into()]).collect();
    let lines: String = names.chunks(8).map(|row| format!("\t'{}',\n", row.join("', '"))).collect();
    format!("{before}{OPENING}{lines}{}", &rest[rest.find(");").expect("the list ends")..])
}

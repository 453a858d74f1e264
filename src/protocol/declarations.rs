//! The protocol for JavaScript: its types, and the syntax and defaults of the attributes.

use super::{
    Action, Listed, Response, Settings, ShareLink, archive, attributes, calls, screens, to_json,
};
use coach::solutions::Solutions;
use engine::Level;
use std::collections::BTreeMap;
use strum::IntoEnumIterator;
use ts_rs::{Config, TS, TypeVisitor};

pub(super) const HEADING: &str = "// Generated from src/protocol by `make protocol`.\n\n";

/// The TypeScript of each type that has been visited and of all that it uses, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_none() {
            return T::visit_generics(self);
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        if self.0.insert(T::ident(&config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}

/// The text of `www/protocol.d.ts`.
pub fn types() -> String {
    let mut all = Declarations::default();
    all.visit::<(Action, Response, ShareLink, Listed, super::Reply)>();
    all.visit::<(screens::OpeningRoute, screens::WholeStudy, screens::ReviewChoice)>();
    all.visit::<(calls::Call, calls::FoundMove, calls::Solution, calls::MoveReview)>();
    all.visit::<(calls::MoveAnalysis, calls::GameRead, calls::Audit, calls::BookUse, Solutions)>();
    all.visit::<(archive::Added, archive::Contents, archive::Query, archive::Found)>();
    let values = format!(
        "export const SYNTAX: {};\n\nexport const DEFAULTS: Settings;\n\n\
         /** Every level, from the weakest up. */\nexport const LADDER: Level[];\n\n\
         export const ROUTES: Route[\"type\"][];\n\n\
         export const TEXT_ATTRIBUTES: string[];\n\n",
        attributes::syntax_table()
    );
    HEADING.to_owned() + &values + &all.0.into_values().collect::<Vec<_>>().join("\n")
}

/// The text of `www/protocol.js`.
pub fn values() -> String {
    format!(
        "{HEADING}export const SYNTAX = {};\n\nexport const DEFAULTS = {};\n\n\
         export const LADDER = {};\n\nexport const ROUTES = {};\n\n\
         export const TEXT_ATTRIBUTES = {};\n",
        attributes::syntax_table(),
        to_json(&Settings::default()),
        to_json(&Level::LADDER.as_slice()),
        to_json(&screens::RouteKind::iter().collect::<Vec<_>>()),
        to_json(&attributes::TEXT_ATTRIBUTES.map(|(name, _)| name)),
    )
}

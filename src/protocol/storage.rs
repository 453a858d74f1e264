//! What a session asks of the browser's storage. The host never looks inside a text.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// That of a game or a study. It is random, and small enough for JavaScript to hold exactly.
pub type Id = u64;
/// A hash of a value's text, which is likewise small. 0 stands for no value.
pub type Revision = u64;

/// A small value that is read and written at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LocalValue {
    pub area: Area,
    /// Without the prefix of its area.
    pub key: String,
    /// Null removes it.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Area {
    /// `localStorage`, under `outflank:KEY:`.
    Shared,
    /// `sessionStorage`, under `outflank:KEY:`.
    Tab,
    /// `localStorage`, under `outflank-site:`, where earlier versions kept the site's progress.
    /// The host passes these on only under the site's own key.
    Site,
}

/// One transaction in the library's database. It is listed until it is answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StoreJob {
    Read { id: u32, ranges: Vec<KeyRange> },
    Write { id: u32, writes: Vec<Write> },
}

/// The first `limit` entries that have a label from `from` up to, but without, `to`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeyRange {
    pub from: String,
    pub to: String,
    pub limit: usize,
}

/// A value as the database holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Entry {
    pub key: String,
    pub revision: Revision,
    /// What it is indexed under. The first is its key.
    pub labels: Vec<String>,
    pub text: String,
}

/// It is made only if `key` has the `expected` revision, or no value at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Write {
    pub key: String,
    pub expected: Revision,
    /// Null removes the value.
    pub entry: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(tag = "type")]
pub enum StoreReply {
    /// A list for each range, in the order of the labels.
    Read { pages: Vec<Vec<Entry>> },
    /// `conflicts` are the entries that stood in the way of writes. All other writes were made.
    Written { conflicts: Vec<Entry> },
    /// Nothing was read or written.
    Failed { fault: StoreFault },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StoreFault {
    Full,
    /// A later release has upgraded the database.
    Newer,
    Unavailable,
}

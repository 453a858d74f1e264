//! The few small values that are kept in `localStorage` and `sessionStorage`, and read at once.

use protocol::{Area, LocalValue};

#[derive(Debug, Default)]
pub struct Local {
    /// As this tab means them to be.
    values: Vec<LocalValue>,
    unsent: Vec<LocalValue>,
    sent: Vec<LocalValue>,
    refused: Vec<LocalValue>,
}

impl Local {
    /// Takes in all that storage now holds. What could not be written stays in force.
    pub fn read(&mut self, values: Vec<LocalValue>) {
        self.values = values;
        for value in [self.refused.clone(), self.unsent.clone()].concat() {
            self.values.retain(|other| (other.area, &other.key) != (value.area, &value.key));
            self.values.push(value);
        }
    }

    pub fn get(&self, area: Area, key: &str) -> Option<&str> {
        self.all(area).find(|(own, _)| *own == key).map(|(_, text)| text)
    }

    /// Each key and text in `area`.
    pub fn all(&self, area: Area) -> impl Iterator<Item = (&str, &str)> {
        let values = self.values.iter().filter(move |value| value.area == area);
        values.filter_map(|value| Some((value.key.as_str(), value.text.as_deref()?)))
    }

    pub fn set(&mut self, area: Area, key: &str, text: Option<String>) {
        if self.get(area, key) != text.as_deref() {
            let value = LocalValue { area, key: key.into(), text };
            for list in [&mut self.values, &mut self.unsent, &mut self.refused] {
                list.retain(|other| (other.area, &*other.key) != (area, key));
            }
            self.values.push(value.clone());
            self.unsent.push(value);
        }
    }

    pub fn take_writes(&mut self) -> Vec<LocalValue> {
        self.sent = std::mem::take(&mut self.unsent);
        self.sent.clone()
    }

    pub fn note_refused(&mut self, keys: &[String]) {
        self.refused.extend(self.sent.drain(..).filter(|value| keys.contains(&value.key)));
    }

    pub fn retry(&mut self) {
        self.unsent.append(&mut self.refused);
    }

    /// Whether a write to a key that starts with `prefix` is being refused.
    pub fn refuses(&self, prefix: &str) -> bool {
        self.refused.iter().any(|value| value.area == Area::Shared && value.key.starts_with(prefix))
    }
}

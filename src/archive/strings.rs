//! Texts that are kept once each, and referred to by number.

use std::collections::HashMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Strings {
    texts: Vec<Rc<str>>,
    numbers: HashMap<Rc<str>, u32>,
}

impl Strings {
    pub fn add(&mut self, text: &str) -> u32 {
        self.numbers.get(text).copied().unwrap_or_else(|| {
            let (text, number) = (Rc::<str>::from(text), self.texts.len() as u32);
            self.texts.push(text.clone());
            self.numbers.insert(text, number);
            number
        })
    }

    pub fn text(&self, number: u32) -> &str {
        &self.texts[number as usize]
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &str> {
        self.texts.iter().map(|text| &**text)
    }
}

//! What is wrong with a square, a position or a move, as a message.

use crate::Message;
use rules::RulesError;

impl From<&RulesError> for Message {
    fn from(error: &RulesError) -> Self {
        use RulesError::*;
        let mut message = Self::new(match error {
            NotASquare(_) => "rules.notASquare",
            CellCount(_) => "rules.cellCount",
            NotACell(..) => "rules.notACell",
            NoSide => "rules.noSide",
            NotASide(_) => "rules.notASide",
            Occupied(_) => "rules.occupied",
            FlipsNothing(..) => "rules.flipsNothing",
            GameOver(_) => "rules.gameOver",
        });
        if let NotACell(square, _) | Occupied(square) | FlipsNothing(square, _) | GameOver(square) =
            error
        {
            message = message.with("square", *square);
        }
        match error {
            NotASquare(text) | NotASide(text) => message.with("text", text.as_str()),
            CellCount(count) => message.with("count", *count),
            NotACell(_, cell) => message.with("text", String::from(*cell)),
            FlipsNothing(_, color) => message.with("color", *color),
            _ => message,
        }
    }
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        Self::from(&error)
    }
}

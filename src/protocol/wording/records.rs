//! What is wrong with a record, as a message.

use crate::Message;
use records::tree::{Loss, LossCause};
use records::{ErrorKind, Mend, RecordError, Slip};

impl From<&RecordError> for Message {
    fn from(error: &RecordError) -> Self {
        let quoting = |key| Self::new(key).with("text", &*error.text);
        let after_move = |key| quoting(key).with("number", error.ply);
        let at_move = |key| quoting(key).with("number", error.ply + 1).with("color", error.color);
        let message = match error.kind {
            ErrorKind::TooLarge => Self::new("record.tooLarge"),
            ErrorKind::TooDeep => Self::new("record.tooDeep"),
            ErrorKind::TooMany => Self::new("record.tooMany"),
            ErrorKind::Empty => Self::new("record.empty"),
            ErrorKind::Binary => Self::new("record.binary"),
            ErrorKind::Garbled => Self::new("record.garbled"),
            ErrorKind::Anti => Self::new("record.anti"),
            ErrorKind::NoMoves => Self::new("record.noMoves"),
            ErrorKind::NoGame => quoting("record.noGame"),
            ErrorKind::Charset => quoting("record.charset"),
            ErrorKind::Stray => quoting("record.stray"),
            ErrorKind::UnknownFormat => quoting("record.unknownFormat"),
            ErrorKind::BoardSize => quoting("record.boardSize"),
            ErrorKind::OtherGame => quoting("record.otherGame"),
            ErrorKind::Handicap => quoting("record.handicap"),
            ErrorKind::NotAPosition => quoting("record.notAPosition"),
            ErrorKind::CutShort => after_move("record.cutShort"),
            ErrorKind::Unexpected => after_move("record.unexpected"),
            ErrorKind::LateSetup => after_move("record.lateSetup"),
            ErrorKind::NotAMove => at_move("record.notAMove"),
            ErrorKind::StrayWord => at_move("record.strayWord"),
            ErrorKind::MoveOrNote => quoting("record.moveOrNote"),
            ErrorKind::NeedlessPass => at_move("record.needlessPass"),
            ErrorKind::Occupied(square) => at_move("record.occupied").with("square", square),
            ErrorKind::GameOver(square) => at_move("record.gameOver").with("square", square),
            ErrorKind::FlipsNothing(square) => {
                at_move("record.flipsNothing").with("square", square)
            }
            ErrorKind::WrongColor(square) => {
                at_move("record.wrongColor").with("square", square).with("other", !error.color)
            }
            ErrorKind::NoSide => Self::new("rules.noSide"),
            ErrorKind::CellCount(count) => Self::new("rules.cellCount").with("count", count),
            ErrorKind::NotACell(square) => quoting("rules.notACell").with("square", square),
            ErrorKind::RowLength { row, cells } => {
                Self::new("record.rowLength").with("number", row).with("count", cells)
            }
            ErrorKind::GridNumber(number) => Self::new("record.gridNumber").with("number", number),
            ErrorKind::WthorLength { stated, found } => {
                Self::new("list.wthorLength").with("number", stated).with("count", found)
            }
            ErrorKind::NotWthor => Self::new("list.notWthor"),
            ErrorKind::NotWthorNames => Self::new("list.notWthorNames"),
        };
        let message = match error.sheet.as_ref().and_then(|sheet| sheet.likely_mend()) {
            Some(mend) => Self::new("record.withSlip")
                .with("message", message)
                .with("slip", Self::from(&mend)),
            None => message,
        };
        let message = match error.line {
            Some(line) => Self::new("record.inLine").with("number", line).with("message", message),
            None => message,
        };
        match error.game {
            Some(number) => {
                Self::new("record.inGame").with("number", number).with("message", message)
            }
            None => message,
        }
    }
}

impl From<RecordError> for Message {
    fn from(error: RecordError) -> Self {
        Self::from(&error)
    }
}

impl From<&Mend> for Message {
    fn from(mend: &Mend) -> Self {
        let moves = mend.line.moves();
        let at =
            |key, ply: usize| Self::new(key).with("number", ply + 1).with("square", moves[ply]);
        let at_both = |key, first, second: usize| {
            at(key, first).with("second", second + 1).with("other", moves[second])
        };
        match mend.slip {
            Slip::Wrong(ply, written) => at("record.slip.wrong", ply).with("other", written),
            Slip::Unread(ply) => at("record.slip.unread", ply),
            Slip::TwoUnread(first, second) => at_both("record.slip.twoUnread", first, second),
            Slip::Swapped(first, second) => at_both("record.slip.swapped", first, second),
            Slip::LeftOut(ply) => at("record.slip.leftOut", ply),
            Slip::Repeated(ply) => at("record.slip.repeated", ply),
        }
    }
}

impl From<&Loss> for Message {
    fn from(loss: &Loss) -> Self {
        let key = match loss.cause {
            LossCause::Variation => "record.lostVariation",
            LossCause::Tag => "record.lostTag",
            LossCause::Note => "record.lostNote",
        };
        Self::new(key).with("text", &*loss.text)
    }
}

//! Failures with a message and a place.

use std::ffi::c_char;
use std::fmt::Display;
use std::mem::MaybeUninit;

use hexmap::board::BoardError;
use hexmap::files::{Place, ReadErrorKind, Warning};
use hexmap::generator::GenerateError;
use hexmap::maps::MapError;
use hexmap::{ReadError, SizeError, ZoneError};

use crate::bare::pointers::given;
use crate::bare::status::*;

/// A failure, or a warning, in words.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_error {
    /// `HX_OK` after a call that worked, and in a warning.
    pub status: hx_status,
    /// The place in a file, counted from 1. Both are 0 if there is none.
    pub line: u32,
    pub column: u32,
    /// UTF-8 that ends with a zero. A longer one is cut.
    pub message: [c_char; 500],
}

/// An `hx_error` on its way out.
pub(crate) struct Failure {
    status: hx_status,
    place: Option<Place>,
    message: String,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub(crate) fn new(status: hx_status, message: impl Display) -> Self {
        Self { status, place: None, message: message.to_string() }
    }

    #[cold]
    pub(crate) fn in_argument(argument: &str, status: hx_status) -> Self {
        Self::from(status).within(format_args!("`{argument}`"))
    }

    /// Names the file or the argument that it is about.
    pub(crate) fn within(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<&Failure> for hx_error {
    fn from(Failure { status, place, message }: &Failure) -> Self {
        let [line, column] = place.map_or([0; 2], |place| {
            [place.line, place.column].map(|at| at.try_into().unwrap_or(u32::MAX))
        });
        let mut error = Self { status: *status, line, column, message: [0; 500] };
        let room = error.message.len() - 1;
        let kept = (0..=room).rfind(|&end| message.is_char_boundary(end)).unwrap_or(0);
        for (slot, byte) in error.message[..kept].iter_mut().zip(message.bytes()) {
            *slot = byte as c_char;
        }
        error
    }
}

impl From<hx_status> for Failure {
    fn from(status: hx_status) -> Self {
        Self::new(status, status.message().to_string_lossy())
    }
}

impl From<Warning> for Failure {
    fn from(warning: Warning) -> Self {
        Self { place: warning.place(), ..Self::new(HX_OK, warning) }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let status = if error.kind() == ReadErrorKind::Limit { HX_LIMIT } else { HX_BAD_FILE };
        Self { place: error.place(), ..Self::new(status, error) }
    }
}

impl From<ZoneError> for Failure {
    fn from(error: ZoneError) -> Self {
        let status = match error {
            ZoneError::Map(MapError::Outside(_)) => HX_OUTSIDE,
            ZoneError::Map(MapError::TooManyCellTypes)
            | ZoneError::TooLarge(_)
            | ZoneError::LineTooLong => HX_LIMIT,
            ZoneError::NotHex => HX_NOT_HEX,
            _ => HX_BAD_VALUE,
        };
        Self::new(status, error)
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        let status = match error {
            GenerateError::NotHex => HX_NOT_HEX,
            GenerateError::MissingChunk(_) => HX_NOT_FOUND,
            GenerateError::Limit { .. } => HX_LIMIT,
            _ => HX_BAD_VALUE,
        };
        Self::new(status, error)
    }
}

impl From<SizeError> for Failure {
    fn from(error: SizeError) -> Self {
        Self::new(HX_LIMIT, error)
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        Self::new(
            if matches!(error, BoardError::OffBoard(_)) { HX_OUTSIDE } else { HX_BAD_VALUE },
            error,
        )
    }
}

/// Runs the body of a call, and describes how it went if the caller asked.
pub(crate) fn report(
    error: Option<&mut MaybeUninit<hx_error>>,
    body: impl FnOnce() -> Outcome,
) -> hx_status {
    let outcome = guarded(body).unwrap_or_else(|| Err(HX_INTERNAL.into()));
    let failure = outcome.err().unwrap_or_else(|| Failure {
        status: HX_OK,
        place: None,
        message: String::new(),
    });
    if let Some(error) = error {
        error.write((&failure).into());
    }
    failure.status
}

/// Runs the body of a call that makes an object. After a failure, the caller's pointer is null.
pub(crate) fn make<T>(
    object: Option<&mut MaybeUninit<*mut T>>,
    argument: &str,
    error: Option<&mut MaybeUninit<hx_error>>,
    body: impl FnOnce() -> Outcome<T>,
) -> hx_status {
    report(error, || {
        let object = given(object)
            .map_err(|status| Failure::in_argument(argument, status))?
            .write(std::ptr::null_mut());
        *object = Box::into_raw(Box::new(body()?));
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(report(None, || panic!("a bug")), HX_INTERNAL);
        assert_eq!(status(|| panic!("a bug")), HX_INTERNAL);
        assert!(!ask(Some(()), |()| -> bool { panic!("a bug") }));
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let error = hx_error::from(&Failure::new(HX_BAD_FILE, "é".repeat(300)));
        assert_eq!(error.message.iter().position(|&byte| byte == 0), Some(498));
    }
}

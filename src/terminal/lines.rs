//! Lines from a pipe, in bounded memory.

use std::io::{self, BufRead, Read};

use thiserror::Error;

use crate::rules::{MAX_TEXT_BYTES, ParseError};

#[derive(Debug, Error, PartialEq)]
pub(crate) enum BadLine {
    #[error("the input has to be UTF-8 text, and this line is not")]
    NotUtf8,
    #[error("the input has to be UTF-8 lines that end in LF or CR LF, and this has a CR inside it")]
    LoneReturn,
    #[error("{}", ParseError::too_long())]
    TooLong,
}

/// The lines that are not blank. Reading can go on after a bad one.
pub(crate) fn lines(
    mut input: impl BufRead,
) -> impl Iterator<Item = io::Result<Result<String, BadLine>>> {
    let mut read = move || {
        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        if length > MAX_TEXT_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(BadLine::TooLong)));
        }
        Ok((length > 0).then(|| text(line)))
    };
    std::iter::from_fn(move || read().transpose())
        .filter(|line| !matches!(line, Ok(Ok(text)) if text.trim().is_empty()))
}

fn text(line: Vec<u8>) -> Result<String, BadLine> {
    let line = String::from_utf8(line).map_err(|_| BadLine::NotUtf8)?;
    if line.trim_end().contains('\r') { Err(BadLine::LoneReturn) } else { Ok(line) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_no_utf8_line_is_named_and_the_rest_are_read() {
        let long = "é".repeat(MAX_TEXT_BYTES);
        let input = [&b"31\r13\r\n \n\xff\xfe3\n"[..], long.as_bytes(), b"\nnim\r\n"].concat();
        let read: Vec<_> = lines(&input[..]).map(Result::unwrap).collect();
        assert_eq!(
            read,
            [
                Err(BadLine::LoneReturn),
                Err(BadLine::NotUtf8),
                Err(BadLine::TooLong),
                Ok("nim\r\n".to_owned())
            ]
        );
    }
}

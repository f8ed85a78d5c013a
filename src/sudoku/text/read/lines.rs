//! Cuts bytes into lines at LF, CRLF or CR, and holds no more of a line than the limit.

use alloc::vec::Vec;

use super::LIMIT;
use super::parser::Parser;

#[derive(Clone, Default)]
pub(super) struct Lines {
    /// The line so far.
    held: Vec<u8>,
    /// The line has been refused, and its end is awaited.
    is_skipping: bool,
    follows_cr: bool,
}

impl Lines {
    pub(super) fn feed(&mut self, mut bytes: &[u8], parser: &mut Parser) {
        while let [first, rest @ ..] = bytes {
            if core::mem::take(&mut self.follows_cr) && *first == b'\n' {
                bytes = rest;
            }
            if self.held.is_empty() && !self.is_skipping {
                bytes = parser.plain_lines(bytes);
            }
            let Some(end) = line_end(bytes) else {
                return self.hold(bytes, parser);
            };
            self.hold(&bytes[..end], parser);
            self.end_line(parser);
            self.follows_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
    }

    pub(super) fn finish(&mut self, parser: &mut Parser) {
        if !self.held.is_empty() {
            self.end_line(parser);
        }
        *self = Self::default();
    }

    fn hold(&mut self, bytes: &[u8], parser: &mut Parser) {
        if self.is_skipping {
            return;
        }
        if self.held.len() + bytes.len() <= LIMIT {
            return self.held.extend(bytes);
        }
        self.held.clear();
        self.is_skipping = true;
        parser.long_line();
    }

    fn end_line(&mut self, parser: &mut Parser) {
        if !core::mem::take(&mut self.is_skipping) {
            parser.line(&self.held);
        }
        self.held.clear();
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    const STRIDE: usize = 32;
    let is_end = |&byte: &u8| byte == b'\n' || byte == b'\r';
    // With no early exit, a stride is a few vector instructions.
    let is_clear = |stride: &&[u8; STRIDE]| !stride.iter().fold(false, |any, b| any | is_end(b));
    let clear = bytes.as_chunks().0.iter().take_while(is_clear).count() * STRIDE;
    Some(clear + bytes[clear..].iter().position(is_end)?)
}

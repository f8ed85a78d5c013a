//! The branches that a search has yet to try.

use alloc::vec::Vec;

use super::packed::Packed;
use crate::vector::Quad;

const PAGE: usize = 4;
/// Each branch on the stack stands for a guess that filled a cell.
const PAGES: usize = 81usize.div_ceil(PAGE);

/// A stack that needs no allocation. Clearing all of it would take longer than most searches do,
/// so a page is cleared only when it is first reached.
#[derive(Clone, Debug)]
pub(super) struct Stack {
    pages: [Option<[Packed; PAGE]>; PAGES],
    len: usize,
}

impl Stack {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            pages: [const { None }; PAGES],
            len: 0,
        }
    }

    /// Makes room for one more, and gives it to be filled in.
    #[inline(always)]
    pub fn push(&mut self) -> &mut Packed {
        let index = self.len;
        self.len += 1;
        let blank_page = || [Packed::filled_with(Quad::ZERO); PAGE];
        &mut self.pages[index / PAGE].get_or_insert_with(blank_page)[index % PAGE]
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<&Packed> {
        self.len = self.len.checked_sub(1)?;
        Some(&self.pages[self.len / PAGE].as_ref()?[self.len % PAGE])
    }

    /// Takes all branches, from the bottom.
    pub fn drain(&mut self) -> Vec<Packed> {
        let mut branches = Vec::from_iter(core::iter::from_fn(|| self.pop().copied()));
        branches.reverse();
        branches
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

//! A row as an exact key, in as few words as hold it.

use accordion_core::Row;

use crate::search::line::code;
use crate::search::memo::Memo;
use crate::search::planes::{LONG, MEDIUM, Planes, SHORT};

#[derive(Clone, Copy)]
pub enum Key {
    Short(Planes<SHORT>),
    Medium(Planes<MEDIUM>),
    Long(Planes<LONG>),
}

impl Key {
    /// `tag` is any number under 64 that tells equal rows apart.
    #[inline]
    pub fn new(row: &Row, tag: usize) -> Self {
        fn pack<const WORDS: usize>(row: &Row, tag: usize) -> Planes<WORDS> {
            row.iter().fold(Planes([0; WORDS]), |key, &card| key.deal(code(card))).tagged(tag)
        }
        if row.len() <= Planes::<SHORT>::CAPACITY {
            Self::Short(pack(row, tag))
        } else if row.len() <= Planes::<MEDIUM>::CAPACITY {
            Self::Medium(pack(row, tag))
        } else {
            Self::Long(pack(row, tag))
        }
    }

    #[inline]
    pub fn is_in(self, memo: &Memo) -> bool {
        match self {
            Self::Short(key) => memo.contains(key),
            Self::Medium(key) => memo.contains(key),
            Self::Long(key) => memo.contains(key),
        }
    }

    #[inline]
    pub fn add_to(self, memo: &mut Memo) {
        match self {
            Self::Short(key) => memo.insert(key),
            Self::Medium(key) => memo.insert(key),
            Self::Long(key) => memo.insert(key),
        };
    }
}

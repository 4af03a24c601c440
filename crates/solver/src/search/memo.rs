//! The positions that a search has finished with, on exact keys, in bounded memory.

use super::planes::Planes;

const FIRST_SLOTS: usize = 256;

/// Tables under this many bytes stay in the processor's cache.
const CACHED_BYTES: u64 = 1 << 20;

/// A set of rows. When its memory is used up it forgets old rows, which costs a search time and
/// never changes what it proves.
#[derive(Debug)]
pub struct Memo {
    /// One for each size of key.
    tables: [Slots; 3],
    spare_bytes: u64,
    used_bytes: u64,
}

/// Open addressing with linear probing. No row's key is zero, which marks a free slot.
#[derive(Debug, Default)]
struct Slots {
    words: Vec<u64>,
    /// Keys that may be added before the table must grow.
    room: usize,
}

impl Memo {
    pub fn new(bytes: u64) -> Self {
        Self { tables: Default::default(), spare_bytes: bytes, used_bytes: 0 }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.spare_bytes + self.used_bytes);
    }

    /// What a look-up costs beyond the usual, in ticks, for missing the cache.
    #[inline]
    pub fn surcharge(&self) -> u64 {
        match self.used_bytes / CACHED_BYTES {
            0 => 0,
            1..16 => 12,
            _ => 32,
        }
    }

    #[inline]
    pub fn contains<const WORDS: usize>(&self, key: Planes<WORDS>) -> bool {
        let slots = self.tables[WORDS / 3].words.as_chunks().0;
        !slots.is_empty() && find(slots, key).is_ok()
    }

    /// Adds a key, and says whether it was new.
    #[inline]
    pub fn insert<const WORDS: usize>(&mut self, key: Planes<WORDS>) -> bool {
        if self.tables[WORDS / 3].room == 0 && !self.grow::<WORDS>() {
            return self.replace(key);
        }
        let table = &mut self.tables[WORDS / 3];
        let slots = table.words.as_chunks_mut().0;
        let Err(free) = find(slots, key) else { return false };
        slots[free] = key.0;
        table.room -= 1;
        true
    }

    /// Writes over an old key. Free slots stay free, so that every probe still ends.
    fn replace<const WORDS: usize>(&mut self, key: Planes<WORDS>) -> bool {
        let slots = self.tables[WORDS / 3].words.as_chunks_mut().0;
        if slots.is_empty() {
            return true;
        }
        let Err(free) = find(slots, key) else { return false };
        let home = home(slots.len(), key);
        if free != home {
            slots[home] = key.0;
        }
        true
    }

    #[cold]
    fn grow<const WORDS: usize>(&mut self) -> bool {
        let table = &mut self.tables[WORDS / 3];
        let (old_slots, slot_bytes) = (table.words.len() / WORDS, WORDS as u64 * 8);
        let old_bytes = old_slots as u64 * slot_bytes;
        let factor = if old_bytes < CACHED_BYTES / 4 { 4 } else { 2 };
        // The old table lives until the new one is filled, so the new must fit in what is spare.
        let wanted = (old_slots as u64 * factor).max(FIRST_SLOTS as u64);
        let new_slots = wanted.min(self.spare_bytes / slot_bytes).min(1 << 32);
        if new_slots < (old_slots as u64 * 3 / 2).max(2) {
            return false;
        }
        let mut words = Vec::new();
        let length = usize::try_from(new_slots * WORDS as u64).unwrap_or(usize::MAX);
        if words.try_reserve_exact(length).is_err() {
            self.spare_bytes = 0;
            return false;
        }
        words.resize(length, 0);
        let slots = words.as_chunks_mut::<WORDS>().0;
        for &key in table.words.as_chunks().0.iter().filter(|&&key| key != [0; WORDS]) {
            if let Err(free) = find(slots, Planes(key)) {
                slots[free] = key;
            }
        }
        *table = Slots { room: capacity(slots.len()) - capacity(old_slots), words };
        let added = new_slots * slot_bytes - old_bytes;
        self.spare_bytes -= added;
        self.used_bytes += added;
        true
    }
}

/// Small tables are kept sparse for speed, and large ones dense for size.
fn capacity(slots: usize) -> usize {
    if slots <= 1 << 16 { slots / 2 } else { slots / 4 * 3 }
}

#[inline]
fn home<const WORDS: usize>(slots: usize, key: Planes<WORDS>) -> usize {
    (((key.hash() >> 32) * slots as u64) >> 32) as usize
}

/// The slot that holds the key, or else the free slot where it belongs.
#[inline]
fn find<const WORDS: usize>(slots: &[[u64; WORDS]], key: Planes<WORDS>) -> Result<usize, usize> {
    let mut index = home(slots.len(), key);
    loop {
        let slot = &slots[index];
        if slot.iter().zip(key.0).fold(0, |differs, (held, word)| differs | (held ^ word)) == 0 {
            return Ok(index);
        }
        if slot.iter().fold(0, |bits, held| bits | held) == 0 {
            return Err(index);
        }
        index = if index + 1 == slots.len() { 0 } else { index + 1 };
    }
}

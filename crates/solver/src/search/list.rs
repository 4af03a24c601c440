//! Scratch lists for loops that write to the next place first, and then decide whether to keep it.

/// The start of a list that only ever grows, so that it is seldom filled.
#[inline(always)]
pub fn at_least<T: Clone + Default>(list: &mut Vec<T>, length: usize) -> &mut [T] {
    if list.len() < length {
        list.resize(length, T::default());
    }
    &mut list[..length]
}

//! Sorting, for the crates in the widget.

/// Sorts stably, the lowest rank first. With one type of key the widget holds one copy of the
/// algorithm, where `sort_by_key` would add 2 KB to its download at each use.
pub fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(rank);
}

//! Which of the objects that exist a reference may have been meant for.

/// Whether the two differ by a slip of the hand, or by words before or after, as a chart adds them.
pub fn are_alike(wanted: &str, name: &str) -> bool {
    let extends = |long: &str, short: &str| {
        long.strip_prefix(short).is_some_and(|rest| rest.starts_with('-'))
            || long.strip_suffix(short).is_some_and(|rest| rest.ends_with('-'))
    };
    extends(wanted, name) || extends(name, wanted) || is_a_slip(wanted, name)
}

/// Names that differ in a digit are siblings, and no slip.
pub fn is_a_slip(wanted: &str, name: &str) -> bool {
    let most_edits = (wanted.len().max(name.len()) / 4).min(2);
    let letters = |name: &str| name.bytes().fold(0_u64, |set, letter| set | 1 << (letter % 64));
    // The cheap tests come first, as a namespace may have thousands of names.
    wanted.len().abs_diff(name.len()) <= most_edits
        && (letters(wanted) ^ letters(name)).count_ones() as usize <= 2 * most_edits
        && wanted.bytes().filter(u8::is_ascii_digit).eq(name.bytes().filter(u8::is_ascii_digit))
        && (1..=most_edits).contains(&strsim::osa_distance(wanted, name))
        && !are_siblings(wanted, name)
}

/// Whether they differ in a short tag, as `db-ro` and `db-rw` or `shop-eu` and `shop-us` do.
pub fn are_siblings(one: &str, other: &str) -> bool {
    let are_tags = |(one, other): (&str, &str)| {
        one.len().max(other.len()) <= 2 && !one.eq_ignore_ascii_case(other) && !one.bytes().eq(other.bytes().rev())
    };
    one.split('-').zip(other.split('-')).any(are_tags)
}

/// None if there are several.
pub fn only<T>(candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let mut candidates = candidates.into_iter();
    candidates.next().filter(|_| candidates.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_an_added_word_is_alike_and_a_sibling_is_not() {
        for name in ["checkuot", "checkouts", "checkout-http", "shop-checkout"] {
            assert!(are_alike("checkout", name) && are_alike(name, "checkout"), "{name}");
        }
        for (wanted, name) in
            [("checkout", "checkout"), ("api-v2", "api-v1"), ("api", "app"), ("web", "webhook"), ("db-ro", "db-rw")]
        {
            assert!(!are_alike(wanted, name), "{name}");
        }
    }
}

//! Integers that JavaScript and jq would round, repeated as strings.
//!
//! A key whose value is an integer above 2^53, or an array that holds one, gains a twin that ends in
//! `_exact`, in which every integer is a string.

use super::tree::{Members, Tree, rows};

const GREATEST_SAFE: u128 = 1 << 53;

/// Adds the twins at every depth, and says how many.
pub(super) fn add_twins(Members(members): &mut Members) -> usize {
    let mut added = 0;
    // From the end, so that a twin moves no member that is still to come.
    for index in (0..members.len()).rev() {
        let (key, value) = &mut members[index];
        let twin = is_large(value).then(|| (format!("{key}_exact").into(), as_strings(value)));
        added += add_twins_within(value);
        if let Some(twin) = twin {
            members.insert(index + 1, twin);
            added += 1;
        }
    }
    added
}

fn add_twins_within(tree: &mut Tree) -> usize {
    match tree {
        Tree::Object(members) => add_twins(members),
        Tree::Array(items) => items.iter_mut().map(add_twins_within).sum(),
        _ => 0,
    }
}

fn is_large(tree: &Tree) -> bool {
    match tree {
        Tree::Array(items) => items.iter().any(is_large),
        _ => integer(tree).is_some_and(|number| number > GREATEST_SAFE),
    }
}

fn as_strings<'a>(tree: &Tree<'a>) -> Tree<'a> {
    match tree {
        Tree::Array(items) => Tree::Array(items.iter().map(as_strings).collect()),
        Tree::Table(table) => {
            let rows = rows(table).map(|row| row.map(|number| Tree::Text(number.into())).collect());
            Tree::Array(rows.map(Tree::Array).collect())
        }
        _ => integer(tree).map_or_else(|| tree.clone(), |number| Tree::Text(number.to_string())),
    }
}

fn integer(tree: &Tree) -> Option<u128> {
    let Tree::Leaf(leaf) = tree else { return None };
    leaf.get().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_twins(json: &str) -> String {
        let mut members = Members::parse(json).unwrap();
        add_twins(&mut members);
        serde_json::to_string(&members).unwrap()
    }

    #[test]
    fn only_integers_above_two_to_the_53_gain_twins() {
        let safe = r#"{"c\"":9007199254740992,"b":0.9007199254740993,"a":"9007199254740993"}"#;
        assert_eq!(with_twins(safe), safe);
        assert_eq!(
            with_twins(r#"{"z":[{"i":9007199254740993}],"a":[[0.5,1,36893488147419103232]]}"#),
            concat!(
                r#"{"z":[{"i":9007199254740993,"i_exact":"9007199254740993"}],"#,
                r#""a":[[0.5,1,36893488147419103232]],"a_exact":[[0.5,"1","36893488147419103232"]]}"#
            )
        );
    }
}

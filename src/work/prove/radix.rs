//! Sorting terms by their digits, from the first.

use std::mem::replace;

/// So many terms are sorted by comparing them.
const FEW: usize = 32;
/// So many are parted by two digits at once.
const MANY: usize = 600;

/// Sorts `terms`, whose digits lie between the bits `tops`, and which agree above the first of
/// those. The result is in `spare`, which is as long, if it `moves`.
pub(super) fn sort(terms: &mut [u64], spare: &mut [u64], tops: &[u32], moves: bool) {
    match *tops {
        [top, _, low, ..] if terms.len() > MANY && top - low <= 10 => {
            part::<1024>(terms, spare, top, &tops[2..], moves);
        }
        [top, low, ..] if terms.len() > FEW && top - low <= 5 => {
            part::<32>(terms, spare, top, &tops[1..], moves);
        }
        [top, _, ..] if terms.len() > FEW => part::<1024>(terms, spare, top, &tops[1..], moves),
        _ => {
            terms.sort_unstable();
            if moves {
                spare.copy_from_slice(terms);
            }
        }
    }
}

/// Parts the terms by their bits from `top` down to the first of `tops`, and sorts each part.
fn part<const PARTS: usize>(
    terms: &mut [u64],
    spare: &mut [u64],
    top: u32,
    tops: &[u32],
    moves: bool,
) {
    let (low, mask) = (tops[0], (1 << (top - tops[0])) - 1);
    let key = |term: u64| (term >> low & mask) as usize % PARTS;
    let mut starts = [0u32; PARTS];
    terms.iter().for_each(|&term| starts[key(term)] += 1);
    starts.iter_mut().fold(0, |start, count| start + replace(count, start));
    for &term in &*terms {
        spare[starts[key(term)] as usize] = term;
        starts[key(term)] += 1;
    }
    // Small parts that lie side by side are sorted as one.
    let (mut from, mut start) = (0, 0);
    for &end in &starts {
        if end as usize - from > FEW {
            sort(&mut spare[from..start], &mut terms[from..start], tops, !moves);
            from = start;
        }
        start = end as usize;
    }
    sort(&mut spare[from..], &mut terms[from..], tops, !moves);
}

//! Weighted set cover, by the greedy rule.

use std::collections::BinaryHeap;

/// Chooses options so that each need has one of its own, at a low total cost.
///
/// `chosen` arrives with the options that must be taken in any case. Then the option that meets
/// the most needs for its cost is taken, again and again.
pub(super) fn cover<'a>(
    needs: impl Iterator<Item = &'a [u32]>,
    costs: &[f64],
    chosen: &mut [bool],
) {
    let is_met = |options: &[u32]| options.iter().any(|&option| chosen[option as usize]);
    let needs: Vec<_> = needs.filter(|options| !is_met(options)).collect();

    // The needs of option `i` are `served[starts[i]..starts[i + 1]]`.
    let mut gains = vec![0u32; costs.len()];
    needs.iter().copied().flatten().for_each(|&option| gains[option as usize] += 1);
    let running_total = |total: &mut usize, &gain: &u32| {
        *total += gain as usize;
        Some(*total)
    };
    let mut starts: Vec<usize> = gains.iter().chain(&[0]).scan(0, running_total).collect();
    let mut served = vec![0u32; starts[costs.len()]];
    for (need, options) in needs.iter().enumerate() {
        for &option in *options {
            starts[option as usize] -= 1;
            served[starts[option as usize]] = need as u32;
        }
    }

    // Positive floats sort as their bits do. Gains only fall, so the queue is corrected lazily.
    let entry =
        |option: usize, gain: u32| ((f64::from(gain) / costs[option]).to_bits(), option, gain);
    let useful = gains.iter().enumerate().filter(|&(_, &gain)| gain > 0);
    let mut queue: BinaryHeap<_> = useful.map(|(option, &gain)| entry(option, gain)).collect();
    let mut is_met = vec![false; needs.len()];
    while let Some((_, option, queued_gain)) = queue.pop() {
        match gains[option] {
            0 => {}
            gain if gain < queued_gain => queue.push(entry(option, gain)),
            _ => {
                chosen[option] = true;
                for &need in &served[starts[option]..starts[option + 1]] {
                    if !std::mem::replace(&mut is_met[need as usize], true) {
                        needs[need as usize].iter().for_each(|&other| gains[other as usize] -= 1);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cheap_and_required_options_come_first() {
        let needs: [&[u32]; 4] = [&[0, 1], &[0, 2], &[0, 3], &[4, 0]];
        let run = |costs: [f64; 5]| {
            let mut chosen = [false, false, false, false, true];
            cover(needs.into_iter(), &costs, &mut chosen);
            chosen
        };
        assert_eq!(run([2.0, 1.0, 1.0, 1.0, 9.0]), [true, false, false, false, true]);
        assert_eq!(run([4.0, 1.0, 1.0, 1.0, 9.0]), [false, true, true, true, true]);
    }
}

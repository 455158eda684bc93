//! Finding every place of one byte, where a call for each would cost more than the search.

/// Writes the places of `code` in `bytes` to the front of `places`, and returns that part.
#[allow(unsafe_code)]
pub(super) fn places<'a>(bytes: &[[u8; 64]], code: u8, places: &'a mut Vec<u32>) -> &'a [u32] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has just been found to have the instructions.
        return unsafe { places_in_avx2(bytes, code, places) };
    }
    write(bytes.iter().map(|chunk| matches(chunk, code)), places)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn places_in_avx2<'a>(bytes: &[[u8; 64]], code: u8, places: &'a mut Vec<u32>) -> &'a [u32] {
    use std::arch::x86_64::{__m256i, _mm256_cmpeq_epi8, _mm256_movemask_epi8};
    let found = |half| _mm256_movemask_epi8(_mm256_cmpeq_epi8(half, bytemuck::cast([code; 32])));
    let matches = |&chunk| {
        let [low, high]: [__m256i; 2] = bytemuck::cast::<[u8; 64], _>(chunk);
        u64::from(found(high) as u32) << 32 | u64::from(found(low) as u32)
    };
    write(bytes.iter().map(matches), places)
}

/// Writes the places of the bits that are `found`.
#[inline(always)]
fn write(found: impl Iterator<Item = u64>, places: &mut Vec<u32>) -> &[u32] {
    let mut count = 0;
    for (chunk, mut found) in found.enumerate() {
        if places.len() < count + 64 {
            places.resize(2 * count + 64, 0);
        }
        let fours = places[count..count + 64].as_chunks_mut::<4>().0;
        count += found.count_ones() as usize;
        // Four are taken at a time, so that their number seldom decides a branch.
        for four in fours {
            for place in four {
                *place = 64 * chunk as u32 + found.trailing_zeros();
                found &= found.wrapping_sub(1);
            }
            if found == 0 {
                break;
            }
        }
    }
    &places[..count]
}

/// A bit for each of `bytes` that is `code`.
#[inline]
pub(super) fn matches<const N: usize>(bytes: &[u8; N], code: u8) -> u64 {
    const { assert!(N.is_multiple_of(8) && N <= 64) };
    let flags = bytes.map(|byte| u8::from(byte == code));
    // The product lines up the lowest bit of each byte in its top byte.
    let eight = |flags| u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |all, &flags| all << 8 | eight(flags))
}

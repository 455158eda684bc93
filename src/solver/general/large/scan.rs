//! Finding every place of one byte, where a call for each would cost more than the search.

/// Writes the places of `code` in `bytes` to the front of `places`, and returns that part.
pub(super) fn places<'a>(bytes: &[[u8; 64]], code: u8, places: &'a mut Vec<u32>) -> &'a [u32] {
    let mut count = 0;
    for (start, chunk) in (0..).step_by(64).zip(bytes) {
        if places.len() < count + 68 {
            places.resize(2 * count + 68, 0);
        }
        let mut found = matches(chunk, code);
        // Four are taken at a time, so that their number seldom decides a branch.
        loop {
            let four = &mut places[count..count + 4];
            for place in four {
                *place = start + (found | 1 << 63).trailing_zeros();
                count += usize::from(found != 0);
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
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
#[inline]
fn matches(bytes: &[u8; 64], code: u8) -> u64 {
    use std::arch::x86_64::{__m128i, _mm_cmpeq_epi8, _mm_movemask_epi8};
    let [pieces, codes]: [[__m128i; 4]; 2] = [*bytes, [code; 64]].map(bytemuck::cast);
    // SAFETY: this is compiled only for processors that have SSE2.
    let found = |piece| unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(piece, codes[0])) } as u64;
    pieces.into_iter().rfold(0, |all, piece| all << 16 | found(piece))
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
#[inline]
fn matches(bytes: &[u8; 64], code: u8) -> u64 {
    let flags = bytes.map(|byte| u8::from(byte == code));
    // The product lines up the lowest bit of each byte in its top byte.
    let eight = |flags| u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |all, &flags| all << 8 | eight(flags))
}

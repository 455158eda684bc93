//! Packing lanes by a shuffle from a table, where no one instruction does it.

/// For each set of eight units, the places of its members in order.
#[cfg(target_arch = "x86_64")]
pub(super) static UNITS: [[u16; 8]; 256] = table(0, 1);

/// The same for units of two bytes, with the place of each byte.
pub(super) static BYTE_PAIRS: [[u16; 8]; 256] = table(0x0100, 0x0202);

const fn table(first: u16, step: u16) -> [[u16; 8]; 256] {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (set, unit) = (entry / 8, entry % 8);
        if set >> unit & 1 == 1 {
            table[set][(set % (1usize << unit)).count_ones() as usize] = first + step * unit as u16;
        }
        entry += 1;
    }
    table
}

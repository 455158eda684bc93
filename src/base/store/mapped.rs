//! The container of every binary file: a checked header and aligned sections, read in place.
//!
//! | Bytes | Little-endian content |
//! |---|---|
//! | 8 | magic number |
//! | 4 | format version |
//! | 4 | number of sections |
//! | 8 | XXH3-64 of all that follows |
//! | 8 a section | its length in bytes |
//! | the rest | the sections, each padded with zeros to a multiple of 8 bytes |

use std::io::{ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::error::invalid;
use crate::base::host::memory::Frozen;
use crate::base::host::{cache, files};
use crate::{Error, Result};

#[cfg(target_endian = "big")]
compile_error!("gridlex reads its little-endian files in place");

const ALIGNMENT: usize = 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    sections: u32,
    checksum: u64,
}

/// One kind of file.
pub(crate) struct Format {
    /// What messages call it.
    pub name: &'static str,
    pub magic: [u8; 8],
    pub version: u32,
    pub sections: usize,
}

impl Format {
    /// The bytes of a file that holds `sections`.
    pub fn pack(&self, sections: &[&[u8]]) -> Vec<u8> {
        assert_eq!(sections.len(), self.sections);
        let room: usize = sections.iter().map(|section| section.len() + 2 * ALIGNMENT).sum();
        let mut bytes = Vec::with_capacity(size_of::<Header>() + room);
        bytes.resize(size_of::<Header>(), 0);
        bytes.extend(sections.iter().flat_map(|section| (section.len() as u64).to_le_bytes()));
        for section in sections {
            bytes.extend_from_slice(section);
            bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
        }
        let (header, body) = bytes.split_at_mut(size_of::<Header>());
        header.copy_from_slice(bytemuck::bytes_of(&Header {
            magic: self.magic,
            version: self.version,
            sections: self.sections as u32,
            checksum: xxh3_64(body),
        }));
        bytes
    }

    /// The bytes before the sections.
    fn head_length(&self) -> usize {
        size_of::<Header>() + 8 * self.sections
    }

    /// How long a file that starts with `head` should be.
    fn stated_length(&self, head: &[u8]) -> u64 {
        let lengths = head.get(size_of::<Header>()..).filter(|_| head.starts_with(&self.magic));
        let lengths = lengths.unwrap_or_default().as_chunks().0.iter().copied();
        let padded = |length| u64::from_le_bytes(length).checked_next_multiple_of(ALIGNMENT as u64);
        lengths.filter_map(padded).fold(head.len() as u64, u64::saturating_add)
    }

    /// Checks that `bytes` are a whole, unaltered file of this format, and finds its sections.
    fn unpack(&self, bytes: &[u8]) -> Result<Vec<Range<usize>>> {
        if !bytes.starts_with(&self.magic) {
            return Err(invalid!(Damaged, "not a {}: it lacks the magic number", self.name));
        }
        let cut = || self.damaged(&format!("it is cut short, at {} bytes", bytes.len()));
        let (header, body) = bytes.split_at_checked(size_of::<Header>()).ok_or_else(cut)?;
        let header: Header = bytemuck::pod_read_unaligned(header);
        if header.version > self.version {
            return Err(invalid!(
                Version,
                "this {} is version {}, and this gridlex reads up to {}",
                self.name,
                header.version,
                self.version
            )
            .with_value(header.version)
            .with_limit(self.version)
            .with_remedy("upgrade gridlex"));
        }
        if header.version != self.version || header.sections as usize != self.sections {
            return Err(self.damaged("its header is altered"));
        }
        let lengths = body.get(..8 * self.sections).ok_or_else(cut)?;
        let mut start = size_of::<Header>() + lengths.len();
        let mut sections = Vec::new();
        for length in lengths.as_chunks().0.iter().copied().map(u64::from_le_bytes) {
            if length > bytes.len().saturating_sub(start) as u64 {
                return Err(cut());
            }
            sections.push(start..start + length as usize);
            start += (length as usize).next_multiple_of(ALIGNMENT);
        }
        let checksum = xxh3_64(body);
        if checksum != header.checksum {
            let expected = header.checksum;
            return Err(
                self.damaged(&format!("its checksum is {checksum:016x}, not {expected:016x}"))
            );
        }
        Ok(sections)
    }

    pub fn damaged(&self, how: &str) -> Error {
        invalid!(Damaged, "this {} is damaged: {how}", self.name)
            .with_remedy("build it again from its word list")
    }
}

/// A file whose container is sound, in memory that all threads share.
#[derive(Debug)]
pub(crate) struct Mapped {
    map: Frozen,
    sections: Vec<Range<usize>>,
}

impl Mapped {
    /// Copies the file, and checks the copy, so nothing that befalls the file matters afterwards.
    pub fn open(path: &Path, format: &Format) -> Result<Self> {
        let name = path.display().to_string();
        // Opening a pipe could block.
        if files::exists(path) && !files::is_file(path) {
            return Err(invalid!("{name} is not a plain file"));
        }
        let (mut file, mut head) = (files::open(path)?, Vec::new());
        let mut start = file.by_ref().take(format.head_length() as u64);
        start.read_to_end(&mut head).map_err(|error| Error::io(&name, error))?;
        // One byte more than is stated shows that the file is too long, however long it is.
        let length = files::length(path).min(format.stated_length(&head).saturating_add(1));
        match Frozen::copy(&name, head.chain(file), length.try_into().unwrap_or(usize::MAX)) {
            Err(error)
                if error.io_error().is_some_and(|it| it.kind() == ErrorKind::UnexpectedEof) =>
            {
                Err(invalid!(Damaged, "it changed while it was read").with_remedy("try again"))
            }
            copy => Self::new(copy?, format),
        }
        .map_err(|error| error.at(name))
    }

    /// Copies `bytes`.
    pub fn from_bytes(bytes: &[u8], format: &Format) -> Result<Self> {
        Self::new(Frozen::copy(format.name, bytes, bytes.len())?, format)
    }

    /// The cache's entry for `key`, built first if it is absent, damaged or refused by `check`.
    /// Where nothing can be written, the result lives in memory alone.
    pub fn cached<T>(
        format: &Format,
        key: u128,
        build: impl FnOnce() -> Result<Vec<u8>>,
        check: impl Fn(Self) -> Result<T>,
    ) -> Result<T> {
        let name = format!("{}-{}-{key:032x}", format.name.replace(' ', "-"), format.version);
        if let Some(Ok(entry)) = cache::read(&name).map(|map| check(Self::new(map, format)?)) {
            return Ok(entry);
        }
        let bytes = build()?;
        cache::write(&name, &bytes);
        check(Self::from_bytes(&bytes, format)?)
    }

    fn new(map: Frozen, format: &Format) -> Result<Self> {
        Ok(Self { sections: format.unpack(&map)?, map })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.map
    }

    /// The whole values of `T` in section `index`.
    pub fn section<T: Pod>(&self, index: usize) -> &[T] {
        const { assert!(align_of::<T>() <= ALIGNMENT) };
        let bytes = &self.map[self.sections[index].clone()];
        bytemuck::cast_slice(&bytes[..bytes.len() - bytes.len() % size_of::<T>()])
    }
}

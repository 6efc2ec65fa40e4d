//! Raw DEFLATE with a preset dictionary. Any compressor's output is read, so ours may change.

use miniz_oxide::{
    DataFormat,
    deflate::core::{CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output},
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::refusal::{Refusal, TooLong};

/// Words that most codes need. It is part of the format: a change of one byte breaks every code.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.txt");
const MOST_UNPACKED: usize = 256 << 10;

const LEVEL: u8 = 9;
const WINDOW_BITS: u8 = 15;
/// Which is best depends on how long and how regular the bytes are.
const STRATEGIES: [CompressionStrategy; 3] =
    [CompressionStrategy::Default, CompressionStrategy::Filtered, CompressionStrategy::Fixed];

/// Packs the parts as one stream. Each has a Huffman code of its own, since they are unlike.
pub(super) fn pack(parts: &[Vec<u8>]) -> Result<Vec<u8>, TooLong> {
    if parts.iter().map(Vec::len).sum::<usize>() > MOST_UNPACKED {
        return Err(TooLong);
    }
    STRATEGIES.into_iter().map(|it| pack_by(it, parts)).min_by_key(Vec::len).ok_or(TooLong)
}

fn pack_by(strategy: CompressionStrategy, parts: &[Vec<u8>]) -> Vec<u8> {
    let mut compressor =
        CompressorOxide::with_params(DataFormat::Raw, LEVEL, strategy, WINDOW_BITS);
    // The library takes no dictionary, but remembers what it has compressed.
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    let mut packed = Vec::new();
    for (number, part) in (1..).zip(parts) {
        let flush = if number == parts.len() { TDEFLFlush::Finish } else { TDEFLFlush::Sync };
        compress_to_output(&mut compressor, part, flush, |bytes| {
            packed.extend(bytes);
            true
        });
    }
    packed
}

pub(super) fn unpack(packed: &[u8]) -> Result<Vec<u8>, Refusal> {
    // The dictionary goes first, as a stored block: its type, its length, and that inverted.
    let length = DICTIONARY.len() as u16;
    let stream = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY, packed];
    match decompress_to_vec_with_limit(&stream.concat(), DICTIONARY.len() + MOST_UNPACKED) {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Refusal::TooLarge),
        Err(_) => Err(Refusal::Damaged),
    }
}

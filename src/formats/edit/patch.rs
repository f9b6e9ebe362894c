//! Applies patches to a file's text, and encodes the result as the file was encoded.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

const REPLACEMENT: &str = "\u{fffd}";

/// New text for a part of a file.
pub struct Patch {
    pub span: Range<usize>,
    pub text: String,
}

pub fn apply(text: &[u8], mut patches: Vec<Patch>) -> Vec<u8> {
    patches.sort_by_key(|patch| (patch.span.start, patch.span.end));
    let (mut edited, mut at) = (Vec::with_capacity(text.len()), 0);
    for Patch { span, text: new } in patches {
        // Two cells may both claim the space between them.
        edited.extend_from_slice(&text[at..span.start.max(at)]);
        edited.extend(new.bytes());
        at = span.end.max(at);
    }
    edited.extend_from_slice(&text[at..]);
    edited
}

/// The text in the encoding of the file that it came from, with the bytes that could not be
/// decoded put back. None if they cannot be.
pub fn encode(text: &str, file: &[u8]) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    let mut bytes = file[..mark].to_vec();
    if encoding != UTF_8 {
        let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        bytes.extend(text.encode_utf16().flat_map(unit));
        return (!text.contains(REPLACEMENT)).then_some(bytes);
    }
    let mut undecoded = file.utf8_chunks().flat_map(|chunk| {
        let genuine = chunk.valid().matches(REPLACEMENT).map(str::as_bytes);
        genuine.chain(Some(chunk.invalid()).filter(|invalid| !invalid.is_empty()))
    });
    for (index, piece) in text.split(REPLACEMENT).enumerate() {
        bytes.extend(if index == 0 { &[][..] } else { undecoded.next()? });
        bytes.extend(piece.bytes());
    }
    undecoded.next().is_none().then_some(bytes)
}

//! What a terminal with pictures shows, worked out from the bytes that it was sent.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use icy_sixel::SixelImage;

use crate::session::CELL;

/// The colour of each pixel that a picture covers, by its row and column.
pub type Pixels = BTreeMap<(usize, usize), [u8; 3]>;

struct Image {
    /// Row and column, in cells.
    at: (usize, usize),
    width: usize,
    colours: Vec<[u8; 3]>,
}

pub fn shown(received: &[u8]) -> Pixels {
    let text = String::from_utf8_lossy(received);
    // Kitty's pictures go by their ids, and sixels lie on those before them.
    let mut images: Vec<(Option<&str>, Image)> = Vec::new();
    let (mut at, mut keys, mut data) = ((0, 0), BTreeMap::new(), Vec::new());
    for sequence in text.split('\x1b') {
        if sequence.starts_with("[2J") || sequence.starts_with("_Ga=d") {
            let is_cleared = sequence.starts_with('[');
            images.retain(|(id, _)| id.is_some() == is_cleared);
        } else if let Some((row, column)) = position(sequence) {
            at = (row - 1, column - 1);
        } else if sequence.starts_with('P') {
            let image = SixelImage::decode(format!("\x1b{sequence}\x1b\\").as_bytes()).unwrap();
            let (width, pixels) = (image.dimensions().0, image.pixels.as_chunks::<4>().0);
            let colours = pixels.iter().take_while(|pixel| pixel[3] > 0);
            let colours = colours.map(|&[red, green, blue, _]| [red, green, blue]).collect();
            images.push((None, Image { at, width, colours }));
        } else if let Some((own, payload)) =
            sequence.strip_prefix("_G").and_then(|all| all.split_once(';'))
        {
            assert!(payload.len() <= 4096);
            keys.extend(own.split(',').filter_map(|pair| pair.split_once('=')));
            data.extend(BASE64_STANDARD.decode(payload).unwrap());
            if keys.get("m") == Some(&"1") {
                continue;
            }
            if keys["a"] == "T" {
                assert_eq!(keys.get("p"), keys.get("i"), "iTerm2 would keep the old placement");
                let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&data).unwrap();
                let (width, colours) = (keys["s"].parse().unwrap(), bytes.as_chunks().0.to_vec());
                assert_eq!(colours.len(), width * keys["v"].parse::<usize>().unwrap());
                images.retain(|(id, _)| *id != Some(keys["i"]));
                images.push((Some(keys["i"]), Image { at, width, colours }));
            }
            (keys, data) = Default::default();
        }
    }
    let mut pixels = Pixels::new();
    for (_, Image { at, width, colours }) in images {
        let (top, left) = (at.0 * usize::from(CELL.1), at.1 * usize::from(CELL.0));
        let places = (0..).map(|index| (top + index / width, left + index % width));
        pixels.extend(places.zip(colours));
    }
    pixels
}

fn position(sequence: &str) -> Option<(usize, usize)> {
    let (row, column) = sequence.strip_prefix('[')?.split_once('H')?.0.split_once(';')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

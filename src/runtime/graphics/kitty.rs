//! The graphics protocol of the kitty terminal, which others have taken up.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::Size;

use crate::picture::raster::Raster;

/// A terminal that has the protocol says `OK` to this picture of one pixel, and shows nothing.
pub const QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// The most that one escape sequence may carry, before it is encoded.
const CHUNK: usize = 3072;
/// Low, since a whole picture must go in a few frames' time.
const COMPRESSION: u8 = 1;

/// Shows a picture over `cells`, starting at the cursor, in place of any with the same `id`.
///
/// Without a placement id, iTerm2 and Ghostty keep every earlier placement. Each picture has its
/// own, because iTerm2 matches placement ids across pictures.
pub fn write(canvas: &Raster, id: usize, cells: Size, out: &mut String) {
    let colours: Vec<[u8; 3]> = canvas.pixels().iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let data = compress_to_vec_zlib(colours.as_flattened(), COMPRESSION);
    let (area, last) = (canvas.area, data.len().div_ceil(CHUNK) - 1);
    for (index, chunk) in data.chunks(CHUNK).enumerate() {
        out.push_str("\x1b_G");
        // Writing to a string cannot fail.
        if index == 0 {
            _ = write!(out, "a=T,f=24,o=z,C=1,i={id},p={id},s={},v={},", area.width, area.height);
            _ = write!(out, "c={},r={},", cells.width, cells.height);
        }
        _ = write!(out, "q=2,m={};", u8::from(index < last));
        BASE64_STANDARD.encode_string(chunk, out);
        out.push_str("\x1b\\");
    }
}

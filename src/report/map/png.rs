//! SVG to PNG, with the embedded fonts and no others.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageResult};
use rayon::prelude::*;
use resvg::tiny_skia::{BYTES_PER_PIXEL, Color, Pixmap, PixmapMut, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, FontStyle, Options, Resolvers, Tree};

use super::lettering::{FONTS, width_of};
use crate::model::Refusal;

const WIDTHS: std::ops::RangeInclusive<u32> = 100..=8000;
const USUAL_WIDTH: u32 = 2000;
/// The regions' clear shapes are only for a pointer, and would cost a clipped layer on each plate.
const WITHOUT_CLICK_TARGETS: &str = "g[clip-path][fill-opacity='0'] { display: none }";

struct Garamond;

impl FontResolver for Garamond {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.style() != FontStyle::Normal).into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(*FONTS.get(key.0 as usize)?, 0))
    }
}

/// The width of a PNG that is sharp on any screen, and no smaller than its map was lettered for.
pub fn legible_width(svg: &str) -> u32 {
    own_width(svg).clamp(USUAL_WIDTH, *WIDTHS.end())
}

/// The width in pixels that a map was lettered for.
pub fn own_width(svg: &str) -> u32 {
    let width = svg.split_once(" width=\"").and_then(|(_, rest)| rest.split_once('"')?.0.parse().ok());
    width.unwrap_or(USUAL_WIDTH)
}

/// A picture `width` pixels across, on the colour of our paper.
pub fn png(svg: &str, width: u32) -> Result<Vec<u8>, Refusal> {
    if !WIDTHS.contains(&width) {
        let hint = format!("Choose a width from {} to {}.", WIDTHS.start(), WIDTHS.end());
        return Err(Refusal::new(format!("A map cannot be {width} pixels wide.")).hint(hint));
    }
    let failed = |cause: &dyn std::fmt::Display| Refusal::new(format!("The map cannot be made into a PNG: {cause}."));
    let resolvers = Resolvers { font: &Garamond, ..Resolvers::default() };
    let options = Options { style_sheet: Some(WITHOUT_CLICK_TARGETS.into()), ..Options::default() };
    let tree = Tree::from_str(&romanised(svg), &options, &resolvers).map_err(|error| failed(&error))?;
    let scale = width as f32 / tree.size().width();
    let height = Some((tree.size().height() * scale).round() as u32).filter(|&height| height <= 4 * width);
    let mut pixels =
        height.and_then(|it| Pixmap::new(width, it)).ok_or_else(|| failed(&"it is too tall or too flat"))?;
    pixels.fill(Color::from_rgba8(0xfb, 0xf6, 0xe9, 0xff));
    paint(&tree, scale, &mut pixels);
    encoded(&pixels).map_err(|error| failed(&error))
}

/// The usual compression would take a third of the whole time.
fn encoded(opaque: &Pixmap) -> ImageResult<Vec<u8>> {
    let mut colours = Vec::with_capacity(opaque.data().len());
    opaque.data().chunks_exact(BYTES_PER_PIXEL).for_each(|pixel| colours.extend_from_slice(&pixel[..3]));
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(1), FilterType::Up);
    encoder.write_image(&colours, opaque.width(), opaque.height(), ExtendedColorType::Rgb8)?;
    Ok(bytes)
}

/// In bands, one for each core.
fn paint(tree: &Tree, scale: f32, pixels: &mut Pixmap) {
    let width = pixels.width();
    let rows = (pixels.height() as usize).div_ceil(rayon::current_num_threads());
    let row = width as usize * BYTES_PER_PIXEL;
    pixels.data_mut().par_chunks_mut(rows * row).enumerate().for_each(|(number, bytes)| {
        let height = (bytes.len() / row) as u32;
        let mut band = PixmapMut::from_bytes(bytes, width, height).expect("a band is whole rows");
        let placing = Transform::from_scale(scale, scale).post_translate(0.0, -((number * rows) as f32));
        resvg::render(tree, placing, &mut band);
    });
}

/// Letters that the fonts lack are spelt in Latin ones, which is better than empty boxes.
fn romanised(svg: &str) -> String {
    let mut spelt = String::with_capacity(svg.len());
    for letter in svg.chars() {
        if letter.is_ascii() || width_of(letter, false).is_some() {
            spelt.push(letter);
        } else {
            spelt.extend(
                deunicode::deunicode_char(letter).unwrap_or_default().chars().filter(char::is_ascii_alphanumeric),
            );
        }
    }
    spelt
}

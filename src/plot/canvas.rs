//! Writes the shapes of a picture as SVG. The origin is the top left.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::picture::Picture;
use crate::explain::{Language, escape_markup};

pub const WIDTH: f64 = 1100.0;
pub const HEIGHT: f64 = 1000.0;

pub type Colour = [u8; 3];
pub type Point = (f64, f64);

pub const WHITE: Colour = [255, 255, 255];
pub const INK: Colour = [34, 34, 34];

/// Half the height of a digit, in ems.
const MIDDLE: f64 = 0.365;

/// These fonts are named, since any other font that has the characters may give them their Japanese shapes.
const CHINESE_FONTS: &str = "'Noto Sans CJK SC', 'Source Han Sans SC', 'Microsoft YaHei', \
    'Hiragino Sans GB', 'WenQuanYi Micro Hei', ";

pub struct Canvas {
    pub language: Language,
    title: String,
    elements: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Which point of a text is placed.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// The middle of a text that reads upwards.
    Turned,
}

impl Rect {
    pub fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self {
            left: x - width / 2.0,
            top: y - height / 2.0,
            width,
            height,
        }
    }
}

impl Canvas {
    pub fn new(title: &str, language: Language) -> Self {
        Self {
            language,
            title: escaped(title),
            elements: Vec::new(),
        }
    }

    pub fn text(&mut self, text: &str, at: Point, size: f64, anchor: Anchor) {
        self.tinted(text, at, size, anchor, INK);
    }

    pub fn tinted(&mut self, text: &str, (x, y): Point, size: f64, anchor: Anchor, colour: Colour) {
        let anchor = match anchor {
            Anchor::Start => String::new(),
            Anchor::Middle => r#" text-anchor="middle""#.into(),
            Anchor::End => r#" text-anchor="end""#.into(),
            Anchor::Turned => format!(r#" text-anchor="middle" transform="rotate(-90 {x} {y})""#),
        };
        self.elements.push(format!(
            r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" fill="{}"{anchor}>{}</text>"#,
            y + MIDDLE * size,
            hex(colour),
            escaped(text),
        ));
    }

    pub fn boxes(&mut self, boxes: impl IntoIterator<Item = Rect>, colour: Colour) {
        let outline = |rect: Rect| {
            let [x, y, width, height] = [rect.left, rect.top, rect.width, rect.height].map(short);
            format!("M{x} {y}h{width}v{height}h-{width}z")
        };
        let path: String = boxes.into_iter().map(outline).collect();
        self.elements
            .push(format!(r#"<path fill="{}" d="{path}"/>"#, hex(colour)));
    }

    pub fn lines(
        &mut self,
        lines: impl IntoIterator<Item = [Point; 2]>,
        colour: Colour,
        width: f64,
    ) {
        let segment = |ends: [Point; 2]| {
            let [from, to] = ends.map(|(x, y)| format!("{} {}", short(x), short(y)));
            format!("M{from}L{to}")
        };
        let path: String = lines.into_iter().map(segment).collect();
        self.elements.push(format!(
            r#"<path fill="none" stroke="{}" stroke-width="{width}" d="{path}"/>"#,
            hex(colour)
        ));
    }

    /// Stretches a PNG file over an area, with hard edges between its pixels.
    pub fn image(&mut self, png: &[u8], area: Rect) {
        self.elements.push(format!(
            r#"<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>"#,
            area.left,
            area.top,
            area.width,
            area.height,
            BASE64_STANDARD.encode(png),
        ));
    }

    pub fn finish(self) -> Picture {
        let Self {
            language, title, ..
        } = self;
        let (tag, fonts) = match language {
            Language::English => ("en", ""),
            Language::Chinese => ("zh-Hans", CHINESE_FONTS),
        };
        let body = self.elements.join("\n");
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xml:lang="{tag}" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{fonts}'DejaVu Sans', sans-serif">
<title>{title}</title>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
{body}
</svg>
"##
        );
        Picture { svg, language }
    }
}

fn escaped(text: &str) -> String {
    escape_markup(text).replace(char::is_control, " ")
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn short(coordinate: f64) -> f64 {
    (coordinate * 10.0).round() / 10.0
}

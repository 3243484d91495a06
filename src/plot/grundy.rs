//! Draws the heat map of Grundy values. The table is sampled row by row, so it is never held whole.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::ops::ControlFlow;

use super::board::{Board, LEFT, RIGHT, SIDE, TOP};
use super::canvas::{Anchor, Canvas, Colour, INK, Rect, WHITE};
use super::labels::{Key, LABEL_SIZE, LEGEND_Y, legend, ticks, titled};
use super::picture::{Picture, cannot_draw};
use crate::error::Error;
use crate::explain::{Language, say};
use crate::rules::{Solver, Variant};
use crate::work::WorkOptions;

/// Vermilion is apart from all of viridis, for colour-blind readers too.
const ZERO: Colour = [213, 94, 0];

/// The largest board whose values are printed.
const MAX_PRINTED: u64 = 32;
const LEAST_MARK: f64 = 3.0;

/// The value at the first cell of each block, and the highest on the board.
#[derive(Default)]
struct Samples {
    by_first_pile: Vec<Vec<u32>>,
    highest: u32,
    blocks_with_zero: BTreeSet<(u64, u64)>,
}

/// A heat map of the Grundy values with both piles below `size`. It takes the time
/// of [`Solver::grundy_table_rows`].
///
/// Past 400 cells a side, a block of cells shows 0 if any of them is losing, and
/// otherwise the value of its first cell.
///
/// # Errors
/// Those of the table, and [`Domain`](crate::ErrorKind::Domain) if `size` is 0.
pub fn grundy(
    variant: &Variant,
    size: u64,
    language: Language,
    options: &WorkOptions,
) -> Result<Picture, Error> {
    let board = Board::new(size)?;
    let samples = Samples::new(&mut Solver::new(variant.clone(), options), board)?;
    let mut canvas = titled(
        &say!(language, "Grundy values", "SG 函数值"),
        variant,
        language,
    );
    samples.draw_shades(&mut canvas)?;
    let zeros = Vec::from_iter(samples.blocks_with_zero.iter().copied());
    board.mark(&mut canvas, &zeros, LEAST_MARK, ZERO);
    if size <= MAX_PRINTED {
        samples.draw_values(&mut canvas, board);
    }
    board.draw_axes(&mut canvas);
    draw_colour_bar(&mut canvas, samples.highest)?;
    let mut zero = say!(language, "value 0: a losing position", "值为 0：必败态");
    if board.is_sampled() {
        zero += &say!(language, " (other cells are sampled)", "（其余格子为抽样）");
    }
    legend(&mut canvas, [Key::Cell(ZERO, zero)]);
    Ok(canvas.finish())
}

impl Samples {
    fn new(solver: &mut Solver, board: Board) -> Result<Self, Error> {
        let starts: Vec<u64> = (0..=board.blocks())
            .map(|block| board.block_start(block))
            .collect();
        let size = usize::try_from(board.size).unwrap_or(usize::MAX);
        let mut samples = Self::default();
        let mut a = 0;
        solver.grundy_table_rows(size, size, |row| {
            samples.highest = row.iter().copied().fold(samples.highest, u32::max);
            if starts.get(samples.by_first_pile.len()) == Some(&a) {
                let values = starts.windows(2).map(|block| row[block[0] as usize]);
                samples.by_first_pile.push(values.collect());
            }
            for (y, block) in (0..).zip(starts.windows(2)) {
                if row[block[0] as usize..block[1] as usize].contains(&0) {
                    samples.blocks_with_zero.insert((board.block_of(a), y));
                }
            }
            a += 1;
            ControlFlow::Continue(())
        })?;
        Ok(samples)
    }

    fn shade(&self, value: u32) -> u8 {
        (u64::from(value) * 255 / u64::from(self.highest.max(1))) as u8
    }

    fn draw_shades(&self, canvas: &mut Canvas) -> Result<(), Error> {
        // Enlarged beforehand, for the viewers that blur a small image.
        let blocks = self.by_first_pile.len();
        let zoom = (SIDE as usize).div_ceil(blocks);
        let line = |b: usize| {
            let shades = self.by_first_pile.iter().map(move |row| self.shade(row[b]));
            shades.flat_map(|shade| repeat_n(shade, zoom))
        };
        let lines = (0..blocks).rev().flat_map(|b| repeat_n(b, zoom));
        let shades: Vec<u8> = lines.flat_map(line).collect();
        draw_image(canvas, &shades, blocks * zoom, LEFT, SIDE)
    }

    fn draw_values(&self, canvas: &mut Canvas, board: Board) {
        let share = (30.0 / board.block_width()).min(0.52);
        for (a, row) in (0..).zip(&self.by_first_pile) {
            for (b, &value) in (0..).zip(row) {
                let colour = if self.shade(value) > 140 { INK } else { WHITE };
                board.write(canvas, (a, b), &value.to_string(), share, colour);
            }
        }
    }
}

fn draw_colour_bar(canvas: &mut Canvas, highest: u32) -> Result<(), Error> {
    const BAR_LEFT: f64 = RIGHT + 22.0;
    const BAR_RIGHT: f64 = BAR_LEFT + 24.0;
    let shades: Vec<u8> = (0..=u8::MAX).rev().collect();
    draw_image(canvas, &shades, 1, BAR_LEFT, BAR_RIGHT - BAR_LEFT)?;
    for (value, label) in ticks(highest.into()) {
        let y = TOP + SIDE * (1.0 - value as f64 / f64::from(highest.max(1)));
        canvas.lines([[(BAR_RIGHT, y), (BAR_RIGHT + 6.0, y)]], INK, 1.2);
        canvas.text(&label, (BAR_RIGHT + 11.0, y), LABEL_SIZE, Anchor::Start);
    }
    let above = (BAR_LEFT - 4.0, LEGEND_Y);
    canvas.text("G(a, b)", above, LABEL_SIZE, Anchor::Start);
    Ok(())
}

/// Draws rows of `columns` shades, top row first, as high as the board.
fn draw_image(
    canvas: &mut Canvas,
    shades: &[u8],
    columns: usize,
    left: f64,
    width: f64,
) -> Result<(), Error> {
    let palette = (0..256).flat_map(|step| colorous::VIRIDIS.eval_rational(step, 256).into_array());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, columns as u32, (shades.len() / columns) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.collect::<Vec<u8>>());
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(shades))
        .map_err(cannot_draw)?;
    let area = Rect {
        left,
        top: TOP,
        width,
        height: SIDE,
    };
    canvas.image(&file, area);
    Ok(())
}

//! `wythoff plot`.

use std::collections::BTreeSet;

use crate::oracle::{self, Cell};
use crate::support::{run, run_to};

fn plotted(line: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    run_to(line, &path).ok();
    std::fs::read(path).unwrap()
}

#[test]
fn the_png_marks_exactly_the_losing_cells() {
    for (flags, d, misere) in [("", 0, false), (" -d2 --misere", 2, true)] {
        let bytes = plotted(&format!("plot losing 20{flags}"), "board.PNG");
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes))
            .read_info()
            .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        for (a, row) in oracle::verdicts(20, d, misere).iter().enumerate() {
            for (b, verdict) in row.iter().enumerate() {
                // Two opposite corners of the 80-pixel cell, since a ray may cross one.
                let is_blue = |inset: usize| {
                    pixels[((1748 - 80 * b + inset) * width + 288 + 80 * a + inset) * 4] == 0
                };
                assert_eq!(
                    is_blue(0) || is_blue(64),
                    verdict.losing,
                    "{flags} ({a}, {b})"
                );
            }
        }
    }
}

#[test]
fn a_small_heat_map_prints_its_values() {
    let svg = String::from_utf8(plotted("plot grundy 7 -d1", "heat.svg")).unwrap();
    let labels: Vec<&str> = svg
        .split("</text>")
        .filter_map(|before| before.rsplit('>').next())
        .collect();
    let values: Vec<String> = oracle::grundy(7, 7, 1)
        .concat()
        .iter()
        .map(u64::to_string)
        .collect();
    assert!(labels.windows(49).any(|run| run == values));
}

#[test]
fn an_svg_stays_small_at_any_size() {
    for line in [
        "plot losing 1",
        "plot losing 2^64-1",
        "plot losing 1e6 -d 10^100",
        "plot losing 2^64-1 --rules st:2,2",
        "plot losing 900 --rules x<=1&&y<=1",
        "plot grundy 1",
        "plot grundy 32",
        "plot grundy 1500",
    ] {
        let length = plotted(line, "board.svg").len();
        assert!((1000..400_000).contains(&length), "{line}: {length}");
    }
}

fn svg(line: &str) -> String {
    String::from_utf8(plotted(line, "board.svg")).unwrap()
}

const BLUE: &str = "#0072b2";

/// The cells that the first shape of this colour fills, on a board with `size` cells a side.
fn filled(svg: &str, colour: &str, size: u64) -> BTreeSet<Cell> {
    let path = svg
        .split_once(&format!("fill=\"{colour}\" d=\""))
        .unwrap()
        .1;
    let boxes = path[..path.find('"').unwrap()].split_terminator('z');
    let cells = boxes.flat_map(|outline| {
        let lengths = outline.split(['M', ' ', 'h', 'v']).skip(1);
        let lengths: Vec<f64> = lengths.map(|length| length.parse().unwrap()).collect();
        let count = |length: f64| (length / 800.0 * size as f64).round() as u64;
        let (a, above) = (count(lengths[0] - 140.0), count(910.0 - lengths[1]));
        (above - count(lengths[3])..above).map(move |b| (a, b))
    });
    cells.collect()
}

fn board(size: u64) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |a| (0..size).map(move |b| (a, b)))
}

#[test]
fn the_figure_of_a_position_shows_its_moves() {
    for (from, d) in [((10, 15), 0), ((13, 8), 0), ((15, 9), 2)] {
        let svg = svg(&format!("plot moves {} {} -d {d}", from.0, from.1));
        let size = from.0.max(from.1) + 2;
        let verdicts = oracle::verdicts(size, d, false);
        let mut options = BTreeSet::from_iter(oracle::options(from, d));
        assert_eq!(filled(&svg, "#fae2aa", size), options);
        options.retain(|&(a, b)| verdicts[a as usize][b as usize].losing);
        assert_eq!(filled(&svg, BLUE, size), options);
        assert_eq!(svg.contains("there is none"), options.is_empty());
    }
}

#[test]
fn the_construction_strikes_out_what_reaches_a_pair() {
    let svg = svg("plot mex 3");
    let placed = BTreeSet::from([(0, 0), (1, 2), (2, 1), (3, 5), (5, 3)]);
    assert_eq!(filled(&svg, BLUE, 10), placed);
    assert_eq!(filled(&svg, "#e69f00", 10), [(4, 7), (7, 4)].into());
    let reaches = |&from: &Cell| {
        oracle::options(from, 0)
            .iter()
            .any(|to| placed.contains(to))
    };
    assert_eq!(
        filled(&svg, "#c8c8c8", 10),
        board(10).filter(reaches).collect()
    );
}

#[test]
fn other_rules_are_named_and_get_only_proved_rays() {
    let king = svg("plot losing 9 --rules x<=1&&y<=1");
    assert!(king.contains("rules x&lt;=1&amp;&amp;y&lt;=1</text>") && !king.contains("rays"));
    let even = board(9).filter(|(a, b)| a % 2 == 0 && b % 2 == 0);
    assert_eq!(filled(&king, BLUE, 9), even.collect());
    assert!(!svg("plot losing 99 --rules gdwn:1,2").contains("rays"));
    assert!(svg("plot losing 99 --rules st:2,2").contains("s ≈ 3.562"));
    assert!(!svg("plot losing 99 --rules st:2,2 --misere").contains("rays"));
    let zeros = filled(&svg("plot grundy 5 --rules maharaja"), "#d55e00", 5);
    assert_eq!(zeros, [(0, 0), (1, 3), (3, 1)].into());
}

#[test]
fn each_losing_cell_is_drawn_at_its_deviation() {
    let verdicts = oracle::verdicts(30, 0, false);
    let is_pair = |&(a, b): &Cell| a <= b && verdicts[a as usize][b as usize].losing;
    let pairs: Vec<Cell> = board(30).filter(is_pair).collect();
    let columns = (pairs[pairs.len() - 1].0 + 1) as f64;
    // The first two numbers of a dot's outline are its top left corner.
    let svg = svg("plot deviations 30");
    let path = svg.split_once(&format!("fill=\"{BLUE}\" d=\"")).unwrap().1;
    let dots: Vec<&str> = path[..path.find('"').unwrap()]
        .split_terminator('z')
        .collect();
    assert_eq!(dots.len(), pairs.len());
    for (dot, (a, b)) in dots.iter().zip(pairs) {
        let mut corner = dot.split(['M', ' ', 'h']).skip(1);
        let [x, y] = [(); 2].map(|()| corner.next().unwrap().parse::<f64>().unwrap() + 2.5);
        let deviation = b as f64 - a as f64 * (1.0 + 5f64.sqrt()) / 2.0;
        assert_eq!(((x - 140.0) / 800.0 * columns) as u64, a);
        assert!(
            ((510.0 - y) / 384.0 - deviation).abs() < 0.005,
            "({a}, {b})"
        );
    }
    assert!(!svg.contains("observed"));
}

#[test]
fn fitted_slopes_are_called_observed() {
    let svg = svg("plot deviations 2000 --rules gdwn:1,2");
    assert!(svg.contains("observed slopes"));
    assert!(svg.contains("slope 1.47") && svg.contains("slope 2.24"));
    run("plot deviations 50 --rules x<=1&&y<=1 --format svg").refused("no clear beam");
    run("plot deviations 0 --format svg").refused("at least one cell");
    run("plot deviations 10^12 --format svg").refused("limit");
}

#[test]
fn labels_are_in_the_chosen_language() {
    let svg = svg("plot losing 9 --lang zh");
    assert!(svg.contains("必败态：威佐夫博弈") && svg.contains("φ ≈ 1.618"));
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_chinese_png_needs_a_system_font() {
    use crate::support::{capture, command};

    let folder = tempfile::tempdir().unwrap();
    let settings = folder.path().join("fonts.conf");
    let only_here = format!(
        "<fontconfig><dir>{}</dir></fontconfig>",
        folder.path().display()
    );
    std::fs::write(&settings, only_here).unwrap();
    let plot = |line: &str| {
        let mut plot = command();
        plot.current_dir(&folder).env("FONTCONFIG_FILE", &settings);
        capture(plot.args(line.split(' ')), b"")
    };
    plot("plot losing 1e7 -o en.png").ok();
    plot("plot losing 9 --lang zh -o zh.svg").ok();
    plot("plot losing 9 --lang zh -o zh.png").refused("install a Chinese font");
    assert!(!folder.path().join("zh.png").exists());
}

#[test]
fn bad_usage_is_refused() {
    run("plot losing 5").refused("-o FILE");
    run("plot losing 5 -o board.jpg").refused(".png or .svg");
    run("plot losing 0 -o board.png").refused("at least one cell");
    run("plot grundy 5 --misere -o board.png").refused("--misere");
    run("plot moves 5 -o board.png").refused("two piles");
    run("plot losing 5 5 -o board.png").refused("one number");
    run("plot moves 5 101 -o board.png").refused("may pass 100");
    run("plot mex 2^64-1 -o board.png").refused("may pass 100");
    run("plot mex 2 --rules blocking:1 -o board.png").refused("blocking");
    run("plot grundy 5 --rules blocking:1 -o board.png").refused("Grundy");
    run("plot losing 10^15 --rules gdwn:1,2 -o board.png").refused("below 2^31");
}

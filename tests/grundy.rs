//! Every Grundy method against the oracle.

mod oracle;

use wythoff::{Game, GrundyOptions, Position};

#[test]
fn tables_and_cells_match_the_oracle() {
    for d in [0, 1, 2, 3, 7, 20, 100] {
        let (game, options) = (Game::new(d.into()), GrundyOptions::new());
        let expected = oracle::grundy(50, 70, d);
        let table = game.grundy_table(50, 70, &options).unwrap();
        let values: Vec<u64> = table.values().iter().map(|&value| value.into()).collect();
        assert_eq!(values, expected.concat(), "d = {d}");
        let first = game.grundy_cells(5..=5, 0..1, &options).unwrap().next();
        assert_eq!(first, Some(Ok((5, Position::from((0, 5))))));
    }
}

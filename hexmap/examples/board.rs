//! Plays super hexagons, one turn a line from standard input.

mod exit;
mod input;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use exit::Outcome;
use hexmap::board::{BoardCell, TurnSideEffects};
use hexmap::prelude::*;
use hexmap::{Board, Canvas, Player, YAxis};

/// Plays super hexagons. Each line of standard input is a turn, `PLAYER Q R Q R …`, and what it did is printed as JSON.
#[derive(clap::Parser)]
struct Arguments {
    /// The steps from the board's center to its edge
    radius: u32,
    /// Also draw the board to this PNG when the input ends
    #[arg(long, value_name = "OUT.png")]
    picture: Option<PathBuf>,
}

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { radius, picture }| {
        let (mut board, is_typed) = (Board::new(radius)?, std::io::stdin().is_terminal());
        let show = |board: &Board| {
            if is_typed {
                eprint!("{}PLAYER Q R Q R … > ", diagram(board));
            }
        };
        show(&board);
        for line in input::lines() {
            let (number, line) = line?;
            match play(&mut board, &line) {
                Ok(effects) => writeln!(std::io::stdout(), "{}", serde_json::to_string(&effects)?)?,

                Err(error) if is_typed => eprintln!("error: {error}; type the turn again"),
                Err(error) => return Err(format!("line {number}: {error}").into()),
            }
            show(&board);
        }
        picture.map_or(Ok(()), |path| save_picture(&board, path))
    })
}

fn play(board: &mut Board, line: &str) -> Outcome<TurnSideEffects> {
    let mut words = line.split_whitespace();
    let player = words.next().unwrap_or("");
    let player = Player(
        player.parse().map_err(|_| format!("expected a player's number, but found `{player}`"))?,
    );
    let parts = words.map(|word| {
        word.parse().map_err(|_| format!("expected a whole number, but found `{word}`"))
    });
    let parts: Vec<i32> = parts.collect::<Result<_, _>>()?;
    if parts.len() % 2 == 1 {
        return Err("the last tile has a Q but no R".into());
    }
    Ok(board.play(player, parts.chunks(2).map(|tile| Hex::new(tile[0], tile[1])))?)
}

/// The board in rows of equal `r`, with locked cells in brackets. A large one is cut to its middle.
fn diagram(board: &Board) -> String {
    let shown = Region::hexagon(Hex::ZERO, board.radius().min(8));
    let radius = shown.bounds().max().q;
    let mut text = String::new();
    for r in -radius..=radius {
        let row =
            || (-radius..=radius).map(move |q| Hex::new(q, r)).filter(|&hex| shown.contains(hex));
        text += &format!(
            "r ={r:3}, q from {:2} {}",
            (-radius).max(-radius - r),
            "  ".repeat(r.unsigned_abs() as usize)
        );
        text.extend(row().map(|hex| match board.cells()[hex] {
            BoardCell::Free => " ·  ".to_owned(),
            BoardCell::Captured(player) => format!(" {player:<3}"),
            BoardCell::Locked(player) => format!("{:<4}", format!("[{player}]")),
        }));
        text.push('\n');
    }
    text.extend(board.scores().map(|(player, score)| format!("player {player}: {score}\n")));
    text
}

fn save_picture(board: &Board, path: PathBuf) -> Outcome {
    let (layout, reach) = (
        Layout::pointy(60.0)?.with_y_axis(YAxis::Down),
        f64::from(board.radius().min(60) + 1) * 104.0,
    );
    let mut canvas = Canvas::new(
        [800, 720],
        Aabb::from_center([0.0, 0.0], [2.0 * reach, 1.8 * reach]),
        YAxis::Down,
    )?;
    canvas.clear(Color::rgb(5, 5, 14));
    canvas.draw(|frame| board.draw(frame, layout, Player::color));
    Ok(canvas.to_image().save_png(path)?)
}

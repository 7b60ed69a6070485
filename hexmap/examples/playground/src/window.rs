//! The window: it turns keys and the mouse into controls and commands.

use std::collections::HashSet;

use std::time::Instant;

use hexmap::{Batcher, Point, Vertex};

use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use crate::edit::{Command, Tools};
use crate::exit::Outcome;
use crate::game::{Controls, Game};
use crate::picture::{self, Buffers};
use crate::screen::Screen;

const FLYING: &str = "Hexarchy: WASD fly, click fire, M world map, Tab edit, Esc quit";
const EDITING: &str = "Hexarchy: click paint, right click erase, T type, B size, C stamp, R turn, Z undo, Y redo, F2 save, Tab fly";

pub(crate) fn run(game: Game) -> Outcome {
    let buffers = Batcher::new(vec![Vertex::ZERO; 8192], vec![0; 16_384])?;
    let (keys, clock) = (HashSet::new(), Instant::now());
    let mut app = App {
        game,
        tools: Tools::new()?,
        buffers,
        screen: None,
        mode: Mode::Flying,
        keys,
        button: None,
        pointer: Point::ZERO,
        clock,
        outcome: Ok(()),
    };
    EventLoop::new()?.run_app(&mut app)?;
    app.outcome
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Flying,
    Editing,
    /// With the ship's pixel on it.
    WorldMap(Point),
}

struct App {
    game: Game,
    tools: Tools,
    buffers: Buffers,
    screen: Option<Screen>,
    mode: Mode,
    keys: HashSet<KeyCode>,
    button: Option<MouseButton>,
    /// In pixels.
    pointer: Point,
    clock: Instant,
    outcome: Outcome,
}

impl App {
    /// The world point under the mouse.
    fn aim(&self, screen: &Screen) -> Point {
        let view = picture::view(&self.game, screen.gpu.size());
        Point::new(view.min.x, view.max.y)
            + Point::new(self.pointer.x, -self.pointer.y)
                * (view.size().x / f64::from(screen.gpu.size()[0]))
    }

    fn handle(&mut self, screen: &mut Screen, event: WindowEvent) -> Outcome {
        match event {
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => {
                screen.resize(size.into());
                if let Mode::WorldMap(ship) = &mut self.mode {
                    *ship = picture::bake(&mut screen.gpu, &self.game)?;
                }
            }
            WindowEvent::Focused(false) => self.keys.clear(),
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, .. },
                ..
            } => {
                if !state.is_pressed() {
                    self.keys.remove(&key);
                } else if self.keys.insert(key) {
                    self.press(screen, key)?;
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.button = state.is_pressed().then_some(button);
                if state.is_pressed() {
                    self.game.level.editor.begin_stroke()
                } else {
                    self.game.level.editor.end_stroke()
                }
                self.drag(screen, true)?;
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Point::new(position.x, position.y);
                self.drag(screen, false)?;
            }
            WindowEvent::RedrawRequested => self.frame(screen)?,
            _ => {}
        }
        Ok(())
    }

    fn drag(&mut self, screen: &Screen, start: bool) -> Outcome {
        let (Mode::Editing, Some(button), aim) = (self.mode, self.button, self.aim(screen)) else {
            return Ok(());
        };
        self.tools.apply(&mut self.game.level, aim, button == MouseButton::Right, start)
    }

    fn press(&mut self, screen: &mut Screen, key: KeyCode) -> Outcome {
        const COMMANDS: [(KeyCode, Command); 7] = [
            (KeyCode::KeyT, Command::NextType),
            (KeyCode::KeyB, Command::NextSize),
            (KeyCode::KeyC, Command::Stamp),
            (KeyCode::KeyR, Command::Turn),
            (KeyCode::KeyZ, Command::Undo),
            (KeyCode::KeyY, Command::Redo),
            (KeyCode::F2, Command::Save),
        ];
        self.mode = match (key, self.mode) {
            (KeyCode::Tab, Mode::Editing) | (KeyCode::KeyM, Mode::WorldMap(_)) => Mode::Flying,
            (KeyCode::Tab, _) if self.game.endless.is_none() => Mode::Editing,
            (KeyCode::KeyM, _) => Mode::WorldMap(picture::bake(&mut screen.gpu, &self.game)?),
            (_, mode) => mode,
        };
        screen.window.set_title(if self.mode == Mode::Editing { EDITING } else { FLYING });
        let command =
            COMMANDS.into_iter().find(|&(other, _)| other == key && self.mode == Mode::Editing);
        command.map_or(Ok(()), |(_, command)| self.tools.run(command, &mut self.game.level))
    }

    fn frame(&mut self, screen: &mut Screen) -> Outcome {
        screen.window.request_redraw();
        let seconds =
            std::mem::replace(&mut self.clock, Instant::now()).elapsed().as_secs_f64().min(0.1);
        let axis = |less, more| {
            f64::from(self.keys.contains(&more)) - f64::from(self.keys.contains(&less))
        };
        let thrust =
            Point::new(axis(KeyCode::KeyA, KeyCode::KeyD), axis(KeyCode::KeyS, KeyCode::KeyW));
        if !matches!(self.mode, Mode::WorldMap(_)) {
            self.game.step(
                Controls {
                    thrust,
                    aim: self.aim(screen),
                    fire: self.mode == Mode::Flying && self.button.is_some(),
                },
                seconds,
            )?;
        }

        let Some(output) = screen.acquire()? else { return Ok(()) };
        if let Mode::WorldMap(ship) = self.mode {
            picture::world_map(&mut screen.gpu, &mut self.buffers, ship)?;
        } else {
            let cursor = (self.mode == Mode::Editing)
                .then(|| self.tools.cursor(&self.game.level, self.aim(screen)));
            picture::world(&mut screen.gpu, &mut self.buffers, &self.game, cursor.as_deref())?;
            picture::minimap(&mut screen.gpu, &mut self.buffers, &self.game)?;
        }
        screen.present(output);
        Ok(())
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.outcome = Screen::open(events, FLYING).map(|screen| self.screen = Some(screen));
        if self.outcome.is_err() {
            events.exit();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::CloseRequested || self.keys.contains(&KeyCode::Escape) {
            return events.exit();
        }
        let Some(mut screen) = self.screen.take() else { return };
        // A stamp that does not fit or a save that fails must not cost the edits.
        if let Err(error) = self.handle(&mut screen, event) {
            eprintln!("error: {error}");
        }
        self.screen = Some(screen);
    }
}

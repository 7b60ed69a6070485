//! Counts the instructions of each job on a Cortex-M0, in QEMU with `-icount shift=6`. Elsewhere it prints the game's script.
#![cfg_attr(target_os = "none", no_std, no_main)]

firmware::program!(run);

#[cfg(not(target_os = "none"))]
fn run() {
    (0..game::SCRIPTED_FRAMES).for_each(|frame| println!("{}", game::Pad::scripted(frame).0));
}

#[cfg(target_os = "none")]
use jobs::run;

#[cfg(target_os = "none")]
mod jobs {
    use core::hint::black_box;

    use game::map::{LAYOUT, REGION, WALLS};
    use game::{
        CAVES, Game, HEIGHT, PIXEL, PIXELS, Pad, RASTER, SCRIPTED_FRAMES, SIGHT, SLIDING, WIDTH,
        body,
    };
    use hexcore::integer::{IntAabb, IntCircle, IntCollider, IntPoint};
    use hexcore::navigation::{PathNode, PathSearch};
    use hexcore::walls::{EdgeWallFn, EdgeWalled};
    use hexcore::{Beam, BitPlane, Edge, Hex, PathOptions, Sight};

    const SYSTICK: *mut u32 = 0xE000_E010 as *mut u32;

    /// The instructions that `work` takes, with those of the call. The timer counts down, 128 ticks to 125 of them.
    #[inline(never)]
    fn count(work: &mut dyn FnMut()) -> u32 {
        // SAFETY: every Cortex-M0 board that runs this has SysTick's current value there.
        let now = || unsafe { SYSTICK.add(2).read_volatile() };
        let before = now();
        black_box(work)();
        (before.wrapping_sub(now()) & 0xFF_FFFF) * 125 / 128
    }

    struct Dice(u32);

    impl Dice {
        fn below(&mut self, end: i32) -> i32 {
            self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            ((self.0 >> 16) as i32 * end) >> 16
        }

        fn cell(&mut self) -> Hex {
            Hex::new(self.below(64), self.below(64))
        }

        fn point(&mut self) -> IntPoint {
            LAYOUT.hex_to_world(self.cell())
                + IntPoint::new(
                    self.below(12 * PIXEL) - 6 * PIXEL,
                    self.below(14 * PIXEL) - 7 * PIXEL,
                )
        }

        /// The ends of a ray of this length, unless it would start in a wall.
        fn ray(&mut self, pixels: i32) -> Option<(IntPoint, IntPoint)> {
            let from = Some(self.point()).filter(|&from| !CAVES.point_is_solid(from))?;
            Some((from, from + self.step(pixels * PIXEL)))
        }

        /// A step of this length in any direction.
        fn step(&mut self, length: i32) -> IntPoint {
            let (t, sign) = (self.below(256) - 128, 2 * self.below(2) - 1);
            let (across, whole) = (128 * 128 - t * t, 128 * 128 + t * t);
            IntPoint::new(sign * length * across / whole, length * 256 * t / whole)
        }
    }

    /// Prints the mean count of `work` over 200 of the inputs that `input` accepts.
    #[inline(never)]
    fn job<I: Copy, R>(
        name: &str,
        mut input: impl FnMut(&mut Dice) -> Option<I>,
        mut work: impl FnMut(I) -> R,
    ) {
        let (mut dice, idle) = (Dice(1), count(&mut || {}));
        let inputs = core::iter::repeat_with(|| input(&mut dice)).flatten().take(200);
        let total: u32 =
            inputs.map(|input| count(&mut || _ = black_box(work(*black_box(&input)))) - idle).sum();
        firmware::say(format_args!("{name} {}", total / 200));
    }

    pub(crate) fn run() {
        // SAFETY: these are SysTick's reload value, current value and control, and its interrupt stays off.
        [(1, 0xFF_FFFF), (2, 0), (0, 5)]
            .into_iter()
            .for_each(|(at, value)| unsafe { SYSTICK.add(at).write_volatile(value) });
        geometry();
        fences_and_circles();
        navigation();
        drawing();
        whole_game();
    }

    #[inline(never)]
    fn geometry() {
        job("world_to_hex", |dice| Some(dice.point()), |point| LAYOUT.world_to_hex(point));
        job("box", |dice| Some(body(dice.point())), |aabb| CAVES.collide(aabb));
        for (name, pixels) in [("ray_short", 4), ("ray_long", 64)] {
            job(name, |dice| dice.ray(pixels), |(from, to)| CAVES.line_test_hit(from, to));
        }
        let slide =
            |(aabb, delta): (IntAabb, IntPoint)| CAVES.move_and_slide_with(aabb, delta, SLIDING);
        for (name, outcome) in [
            ("slide_free", [false, false]),
            ("slide_contact", [true, false]),
            ("slide_trapped", [false, true]),
        ] {
            let motion = |dice: &mut Dice| {
                let motion = (body(dice.point()), dice.step(2 * PIXEL));
                let moved = (CAVES.collide(motion.0) == outcome[1]).then(|| slide(motion))?;
                ([moved.normal.is_some(), moved.trapped] == outcome).then_some(motion)
            };
            job(name, motion, slide);
        }
    }

    /// One edge in twenty, at random.
    fn has_fence(edge: Edge) -> bool {
        let (Hex { q, r }, side) = edge.into();
        let hash = ((3 * (256 * q + r) + side.index() as i32) as u32).wrapping_mul(0x9E37_79B9);
        (hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B) < u32::MAX / 20
    }

    #[inline(never)]
    fn fences_and_circles() {
        type Fenced = EdgeWalled<&'static BitPlane<&'static [u64]>, EdgeWallFn<fn(Edge) -> bool>>;
        static FENCED: IntCollider<Fenced> =
            IntCollider::new(LAYOUT, EdgeWalled::new(&WALLS, EdgeWallFn::new(has_fence)));
        job("ray_fenced", |dice| dice.ray(64), |(from, to)| FENCED.line_test_hit(from, to));

        let slide = |(circle, delta): (IntCircle, IntPoint)| {
            CAVES.move_and_slide_with(circle, delta, SLIDING)
        };
        let motion = |dice: &mut Dice| {
            let motion = (IntCircle::new(dice.point(), 3 * PIXEL), dice.step(2 * PIXEL));
            (!CAVES.collide(motion.0) && slide(motion).normal.is_some()).then_some(motion)
        };
        job("slide_circle", motion, slide);
    }

    #[inline(never)]
    fn navigation() {
        let search = core::cell::RefCell::new(
            PathSearch::new([PathNode::EMPTY; 64]).expect("there are nodes"),
        );
        let path = |(start, goal): (Hex, Hex)| {
            let mut search = search.borrow_mut();
            search.start(REGION, start, goal, PathOptions::new());
            let path = search.resume(u32::MAX, |_, to| (!WALLS.get(to)).then_some(1));
            path.filter(|path| path.is_complete()).map(|path| (path.steps(), path.cells().last()))
        };
        let ends = |dice: &mut Dice| {
            let start = dice.cell();
            let goal = start + Hex::new(dice.below(19) - 9, dice.below(19) - 9);
            (!WALLS.get(start) && !WALLS.get(goal) && (7..=9).contains(&path((start, goal))?.0))
                .then_some((start, goal))
        };
        job("path", ends, path);

        let mut sight = Sight::new([Beam::EMPTY; Sight::beams_for(SIGHT)]);
        job(
            "sight",
            |dice| Some(dice.cell()).filter(|&hex| !WALLS.get(hex)),
            |viewer| {
                let mut seen = 0;
                _ = sight.field_of_view(&WALLS, viewer, SIGHT, |hex| seen += hex.q ^ hex.r);
                seen
            },
        );
    }

    #[inline(never)]
    fn drawing() {
        let size = IntPoint::new(WIDTH as i32, HEIGHT as i32);
        let view = |dice: &mut Dice| {
            let cell = Hex::new(8 + dice.below(48), 8 + dice.below(48));
            Some(IntAabb::from_center(
                PIXELS.hex_to_world(cell) + IntPoint::new(dice.below(12), dice.below(14)),
                size,
            ))
        };
        job("visible_cells", view, |view| {
            PIXELS.visible_cells(REGION, view).for_each(|cell| _ = black_box(cell))
        });
        let mut screen = game::screen();
        job("frame", view, |view| {
            screen.bytes_mut().fill(0);
            let Ok(()) =
                RASTER.fill(&mut screen, REGION, view.min, |hex| WALLS.get(hex).then_some(true));
            black_box(&screen);
        });
    }

    #[inline(never)]
    fn whole_game() {
        let (mut game, mut screen, idle) = (Game::new(), game::screen(), count(&mut || {}));
        let total: u32 = (0..SCRIPTED_FRAMES)
            .map(|frame| {
                count(&mut || game.play(Pad::scripted(frame), black_box(&mut screen))) - idle
            })
            .sum();
        firmware::say(format_args!("game {}", total / SCRIPTED_FRAMES));
    }
}

//! What a frontend may rely on in a `Frame`.

use std::{collections::HashSet, time::Duration};

use arcade::{
    App, GameId,
    input::{PointerAction, PointerId, Target},
    menu::{Item, Look},
    play::Player,
    text::{Language, Phrase},
};
use arcade_paint::{AppPainter, Frame, FrameTime, FrameTimes};
use grid_core::Named;

use crate::support::{
    driver::{Driver, FRAME, screenshot, settle},
    renderer::Renderer,
};

/// Its backdrops stand still, so that an old painter and a new one show the same.
fn still_arcade() -> Driver {
    let mut driver = Driver::new(Language::English);
    driver.choose(Phrase::Settings);
    driver.choose(Phrase::ReducedMotion);
    driver.click(Target::Back);
    driver
}

#[test]
fn an_atlas_built_from_patches_draws_what_a_fresh_one_does() {
    let (mut painter, mut renderer) = (AppPainter::default(), Renderer::default());
    let mut driver = still_arcade();
    for size in [[800, 600], [2800, 2100], [900, 700]] {
        settle(&mut painter, &driver.app, size, |frame| renderer.update_atlas(frame));
    }
    driver.start(&*GameId::Match3.presets()[0], Player::Bot);
    for _ in 0..100 {
        driver.wait(1);
        renderer.update_atlas(painter.paint(&driver.app, [900, 700], FRAME));
    }
    let again = painter.paint(&driver.app, [900, 700], FRAME);
    assert!(again.atlas_patches.is_empty(), "nothing is sent twice");

    assert_is_like_a_fresh_one(&mut renderer, again, &driver.app);
}

#[test]
fn the_frame_in_which_the_atlas_fills_up_lacks_nothing() {
    let (mut painter, mut renderer) = (AppPainter::default(), Renderer::default());
    let mut driver = still_arcade();
    driver.start(&*GameId::Onet.preset("marathon").unwrap(), Player::Person);
    driver.wait(60);
    let mut used = HashSet::new();
    // The scale stays the same, but each height needs all the animals in a new size.
    for size in (2050..3200).step_by(17).map(|height| [1280, height]) {
        let frame = painter.paint(&driver.app, size, FRAME);
        let has_restarted = frame.atlas_patches.iter().any(|patch| !used.insert(patch.corner));
        if has_restarted {
            return assert_is_like_a_fresh_one(&mut renderer, frame, &driver.app);
        }
        renderer.update_atlas(frame);
        let again = painter.paint(&driver.app, size, FRAME);
        assert!(again.atlas_patches.is_empty(), "the frame before lacked some pictures");
    }
    panic!("the atlas never filled up");
}

/// Pictures lie elsewhere in a fresh atlas, so their texels may be mixed a little differently.
#[track_caller]
fn assert_is_like_a_fresh_one(renderer: &mut Renderer, frame: &Frame, app: &App) {
    let (kept, fresh) = (renderer.render(frame), screenshot(app, frame.size));
    let levels = kept.pixels.as_flattened().iter().zip(fresh.pixels.as_flattened());
    assert!(levels.map(|(a, &b)| a.abs_diff(b)).max() <= Some(2));
}

#[test]
fn a_press_on_what_is_painted_reaches_it_at_any_scale() {
    for size in [[390, 844], [800, 600], [1350, 900], [3840, 2160]] {
        let (mut driver, mut painter) = (Driver::new(Language::English), AppPainter::default());
        let frame = settle(&mut painter, &driver.app, size, |_| {});
        let label = frame.text.iter().find(|line| &*line.text == "Settings").unwrap();
        driver.app.point(PointerId::Mouse, PointerAction::Press(label.bounds.min), &frame.targets);
        assert_eq!(driver.page().title, "Settings");

        let is_slider = |item: &Item| matches!(item.look, Look::Slider(_));
        let slider = driver.page().items.iter().position(is_slider).unwrap();
        let targets = &settle(&mut painter, &driver.app, size, |_| {}).targets;
        let point = targets.point_of(Target::Slider(slider, 0.2)).unwrap();
        driver.app.point(PointerId::Mouse, PointerAction::Press(point), targets);
        assert_eq!(driver.page().items[slider].look, Look::Slider(0.2));
    }
}

#[test]
fn a_page_slides_in_and_then_lets_the_frontend_sleep() {
    let (mut driver, mut painter) = (Driver::new(Language::English), AppPainter::default());
    driver.choose(Phrase::Credits);
    let moving = (0..60).filter(|_| painter.paint(&driver.app, [800, 600], FRAME).is_moving);
    assert_eq!(moving.count(), 9);
}

#[test]
fn every_frame_of_a_game_is_whole_even_on_a_screen_with_no_room() {
    let mut times = FrameTimes::default();
    times.record(FrameTime { work: Duration::from_millis(1), present: FRAME });
    for &game in GameId::ALL {
        let mut driver = Driver::new(Language::Vietnamese);
        driver.start(&*game.presets()[0], Player::Bot);
        for size in [[0, 0], [1, 1], [5, 900], [320, 568], [800, 600]] {
            let mut painter = AppPainter::default();
            for _ in 0..40 {
                driver.wait(3);
                painter.paint(&driver.app, size, FRAME);
                let frame = painter.add_frame_times(&times);
                assert_eq!(frame.indices.iter().max(), Some(&(frame.vertices.len() as u32 - 1)));
                for vertex in &frame.vertices {
                    assert!(vertex.position.iter().all(|at| at.is_finite()), "{game} {size:?}");
                    assert!(vertex.uv.iter().all(|at| (0.0..=1.0).contains(at)), "{game} {size:?}");
                }
            }
        }
    }
}

#[test]
fn no_backdrop_has_a_seam() {
    for (&game, size) in
        GameId::ALL.iter().flat_map(|game| [[390, 844], [845, 391]].map(|it| (game, it)))
    {
        let mut driver = Driver::new(Language::English);
        driver.start(&*game.presets()[0], Player::Person);
        let mut frame = AppPainter::default().paint(&driver.app, size, FRAME).clone();
        let [dark, light] = [0x000000, 0xffffff].map(|ground| {
            frame.clear_colour = arcade::palette::Rgb::hex(ground);
            Renderer::default().render(&frame).pixels
        });
        let shows_through = |(a, b): &(&[u8; 3], &[u8; 3])| a[1].abs_diff(b[1]) > 24;
        assert_eq!(dark.iter().zip(&light).filter(shows_through).count(), 0, "{game} at {size:?}");
    }
}

//! The painted QR code, and the animated picture.

use std::time::Duration;

use arcade::{
    GameId, Request,
    input::Target,
    share::QrCode,
    text::{Language, Phrase},
};
use arcade_paint::ClipMaker;

use crate::support::{
    driver::{Driver, screenshot},
    picture::Picture,
    renderer::Renderer,
    sharing::{copied, on_the_page, share_replay},
};

#[test]
fn each_square_of_the_qr_code_is_whole_pixels_of_black_or_white() {
    let mut driver = on_the_page(Language::English);
    share_replay(&mut driver, GameId::Tetris, "sprint", 100);
    let code = QrCode::new(&copied(&mut driver, Phrase::CopyLink)).unwrap();
    for size in [[320, 568], [568, 320], [390, 844], [1400, 875]] {
        let Picture { width, pixels } = screenshot(&driver.app, size);
        // The first black pixel begins the top edge of a finder, which is seven squares long.
        let first = pixels.iter().position(|&pixel| pixel == [0; 3]).unwrap();
        let square = pixels[first..].iter().take_while(|&&pixel| pixel == [0; 3]).count() / 7;
        let (corner, side) = (first - 4 * square * (width + 1), code.side() * square);
        let corners = [0..square, side - square..side].into_iter().flatten().collect::<Vec<_>>();
        for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
            let expected = if code.is_dark(x / square, y / square) { [0; 3] } else { [255; 3] };
            let may_be_rounded = corners.contains(&x) && corners.contains(&y);
            assert!(pixels[corner + y * width + x] == expected || may_be_rounded, "{size:?}");
        }
    }
}

fn making_a_clip(game: GameId, mode: &str, steps: u64) -> Driver {
    let mut driver = on_the_page(Language::English);
    share_replay(&mut driver, game, mode, steps);
    driver.choose(Phrase::AnimatedPicture);
    driver.choose(Phrase::MakeClip);
    driver
}

/// Each frame as a viewer shows it, with its time in hundredths of a second.
fn each_frame(gif: &[u8], mut see: impl FnMut(&Picture, u16)) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let mut picture = Picture::black(decoder.width().into(), decoder.height().into());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                picture.pixels[(top + at / width) * picture.width + left + at % width] =
                    [red, green, blue];
            }
        }
        see(&picture, frame.delay);
    }
}

#[test]
fn the_gif_is_ten_seconds_of_what_the_plain_renderer_draws() {
    const COMPARED_EVERY: usize = 25;
    let mut driver = making_a_clip(GameId::Onet, "classic", 100);
    let (mut maker, mut renderer) = (ClipMaker::default(), Renderer::default());
    let (mut expected, mut seen, mut vertices) = (Vec::new(), Vec::new(), Vec::new());
    let gif = loop {
        // With no time to spare, each call is one step.
        maker.work(&mut driver.app, || Duration::MAX);
        if let Some(Request::Save { name, bytes }) = driver.app.take_request() {
            assert!(name.starts_with("onet-classic-seed-1-") && name.ends_with("s.gif"), "{name}");
            break bytes;
        }
        let frame = maker.frame().unwrap();
        if frame.vertices != vertices {
            vertices.clone_from(&frame.vertices);
            renderer.update_atlas(frame);
            if seen.len() % COMPARED_EVERY == 0 {
                expected.push(renderer.render(frame));
            }
            seen.push(driver.page().items[0].value.clone());
        }
    };
    seen.dedup();
    assert!(seen.len() > 20 && driver.app.clip_take().is_none(), "{seen:?}");

    let (mut hundredths, mut expected) = (0, expected.iter().peekable());
    each_frame(&gif, |picture, delay| {
        hundredths += delay;
        expected.next_if(|wanted| {
            let levels = picture.pixels.as_flattened().iter().zip(wanted.pixels.as_flattened());
            levels.filter(|(a, b)| a.abs_diff(**b) > 48).take(20).count() < 20
        });
    });
    assert_eq!((hundredths, expected.count()), (1000, 0));
}

#[test]
fn a_clip_that_is_given_up_saves_nothing_and_the_next_starts_afresh() {
    let finish = |driver: &mut Driver, maker: &mut ClipMaker| {
        maker.work(&mut driver.app, || Duration::ZERO);
        driver.app.take_request().map(|request| match request {
            Request::Save { bytes, .. } => bytes,
            other => panic!("{other:?}"),
        })
    };
    let (mut driver, mut maker) =
        (making_a_clip(GameId::Snake, "classic", 5), ClipMaker::default());
    let whole = finish(&mut driver, &mut maker).unwrap();
    let begin = |driver: &mut Driver, maker: &mut ClipMaker| {
        driver.choose(Phrase::MakeClip);
        (0..400).for_each(|_| maker.work(&mut driver.app, || Duration::MAX));
    };
    begin(&mut driver, &mut maker);
    driver.choose(Phrase::Cancel);
    driver.choose(Phrase::MakeClip);
    assert!(finish(&mut driver, &mut maker) == Some(whole));
    begin(&mut driver, &mut maker);
    driver.click(Target::Back);
    assert!(finish(&mut driver, &mut maker).is_none() && maker.frame().is_none());
}

//! Several boards in one frame, and what stands round them.

use std::time::Duration;

use arcade::{
    App, GameId, Request,
    input::{Control, Input, Key, Region, Target, ViewerButton},
    play::{MatchPhase, Player},
    store::{FileId, Files, MemoryFiles},
    text::{Language, Phrase},
};
use arcade_paint::{AppPainter, ClipMaker, Description, Frame};
use grid_core::Named;

use crate::{
    checker::Checker,
    layout::SIZES,
    support::{
        driver::{Driver, FRAME, settle},
        matches::{self, is_playing, kinds, own_mode, seated, shows, started, top_out},
        sharing::on_the_page,
    },
};

const DESKTOP: [u32; 2] = [1120, 700];
const PHONE: [u32; 2] = [390, 844];

fn frame(app: &App, size: [u32; 2]) -> Frame {
    settle(&mut AppPainter::default(), app, size, |_| {}).clone()
}

/// The side of a cell of the one board that takes pointers.
fn cell(frame: &Frame) -> f32 {
    let cells = frame.targets.regions().iter().filter_map(|(_, region)| match region {
        Region::Board { cell, .. } => Some(cell[0]),
        _ => None,
    });
    let [cell] = Vec::from_iter(cells)[..] else { panic!("not just one board takes pointers") };
    cell
}

fn has_text(frame: &Frame, text: &str) -> bool {
    frame.text.iter().any(|line| &*line.text == text)
}

#[test]
fn the_players_board_is_nearly_as_large_as_in_a_game_alone() {
    let mut faults = Vec::new();
    for setup in kinds().filter(|it| it.solo().is_some() || it.kind() == "tetris-versus") {
        let mut alone = Driver::new(Language::English);
        alone.start(&*setup.solo().unwrap_or(GameId::Tetris.presets().remove(0)), Player::Person);
        for seats in 2..=setup.most_seats() {
            let driver = started(&seated(setup.clone(), 1, seats), Language::English);
            for size in [[320, 568], PHONE, [844, 390], DESKTOP, [3840, 2160]] {
                let share = cell(&frame(&driver.app, size)) / cell(&frame(&alone.app, size));
                if share < 0.8 {
                    faults.push(format!("{} of {seats} at {size:?}: {share}", setup.kind()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_phone_keeps_its_touch_controls_in_a_match() {
    let driver = started(&seated(own_mode(GameId::Tetris), 1, 4), Language::English);
    for size in [[320, 568], [568, 320], PHONE] {
        let targets = frame(&driver.app, size).targets;
        for control in [Control::MoveLeft, Control::HardDrop, Control::Hold, Control::Pause] {
            assert!(targets.point_of(Target::Control(control)).is_some(), "{control:?} {size:?}");
        }
    }
}

/// The tour has few numbers of seats, and no attack, callout or turn that is under way.
#[test]
fn any_number_of_seats_fits_as_the_match_goes_on() {
    let mut checker = Checker::new(&[SIZES[0], SIZES[1], DESKTOP]);
    for setup in kinds() {
        for seats in 2..=setup.most_seats() {
            for people in [0, 1] {
                let language = Language::ALL[(seats + people) % Language::ALL.len()];
                let mut driver =
                    started(&seated(setup.clone(), people, seats).with_wins(5), language);
                for _ in 0..12 {
                    driver.wait(47);
                    checker.check(&format!("{} {people}/{seats}", setup.kind()), &mut driver.app);
                }
            }
        }
    }
    checker.assert_no_faults();
}

/// An atlas that fills is started again, and all its pictures are sent once more.
#[test]
fn the_fullest_match_of_each_kind_leaves_half_of_the_atlas_free() {
    for setup in kinds() {
        let most = setup.most_seats();
        let mut driver = started(&seated(setup.clone(), 1, most), Language::Vietnamese);
        let (mut painter, mut texels) = (AppPainter::default(), 0);
        for _ in 0..200 {
            driver.wait(3);
            let frame = painter.paint(&driver.app, [2048, 1280], 3 * FRAME);
            texels += frame.atlas_patches.iter().map(|patch| patch.texels.len()).sum::<usize>();
        }
        let share = texels as f32 / painter.frame().atlas_side.pow(2) as f32;
        assert!(share < 0.5, "{}: {share}", setup.kind());
    }
}

/// The first seat plays in one match and not in the other. The second has the same well in both.
#[test]
fn one_seats_moves_change_nothing_in_anothers_half() {
    let race = kinds().find(|setup| setup.kind() == "tetris-race").unwrap();
    let [mut busy, mut idle] =
        [(); 2].map(|()| started(&seated(race.clone(), 2, 2), Language::English));
    let (mut painters, mut differences) = ([(); 2].map(|()| AppPainter::default()), 0);
    for step in 0..300 {
        if step > 200 && step % 30 == 0 {
            busy.key(Key::Space);
        }
        let halves = [(&mut busy, 0), (&mut idle, 1)].map(|(driver, index)| {
            driver.wait(1);
            let frame = painters[index].paint(&driver.app, DESKTOP, FRAME);
            // Below the plaques, which say who is ahead.
            let shown = frame.vertices.iter().filter(|vertex| vertex.position[1] > 90.0);
            let shown = shown.map(|vertex| (vertex.position, vertex.colour));
            shown.partition::<Vec<_>, _>(|([x, _], _)| *x < DESKTOP[0] as f32 / 2.0)
        });
        differences += usize::from(halves[0].0 != halves[1].0);
        assert!(halves[0].1 == halves[1].1, "frame {step}");
    }
    assert!(differences > 0);
}

#[test]
fn the_score_card_starts_the_next_round_and_keeps_pause_in_reach() {
    let mut driver =
        started(&seated(own_mode(GameId::Tetris), 1, 2).with_wins(3), Language::English);
    top_out(&mut driver);
    driver.wait(90);
    let (card, next) = (frame(&driver.app, [320, 568]), Target::Control(Control::Select));
    assert!(card.targets.point_of(Target::Control(Control::Pause)).is_some());
    let target = card.targets.point_of(next).and_then(|point| card.targets.target_at(point));
    driver.app.input(Input::Click(target.expect("the card has its button")));
    driver.wait(2);
    assert!(shows(&driver.app, |it| matches!(it.phase, MatchPhase::Countdown { .. })));
    assert!(has_text(&frame(&driver.app, DESKTOP), "Round 2"));
}

#[test]
fn whose_turn_it_is_and_the_swaps_left_are_shown_and_announced() {
    let mut driver = started(&seated(own_mode(GameId::Match3), 2, 2), Language::English);
    driver.wait_until(is_playing);
    let shown = frame(&driver.app, PHONE);
    let headline = driver.app.play_view().unwrap().contest.unwrap().headline;
    assert!(headline.contains("Player") && has_text(&shown, &headline), "{headline}");
    assert!(has_text(&shown, "2 swaps left"));
    let news = Description::of(&driver.app, &shown.targets).news;
    assert!(news.contains(&format!("{headline}. 2 swaps left")), "{news:?}");
}

#[test]
fn a_screen_reader_gets_each_seats_whole_name_and_hears_who_is_out() {
    let mut driver = started(&seated(own_mode(GameId::Tetris), 1, 3), Language::English);
    top_out(&mut driver);
    let description = Description::of(&driver.app, &frame(&driver.app, [320, 568]).targets);
    let seats = driver.app.play_view().unwrap().contest.unwrap().seats;
    for seat in &seats {
        let is_its =
            |label: &str| label.starts_with(&seat.name) && label.contains(&seat.figure.label);
        assert!(description.elements.iter().any(|it| is_its(&it.label)), "{}", seat.name);
    }
    let out = format!("{}: {}", seats[0].name, seats[0].standing(Language::English).unwrap());
    assert!(description.news.contains(&out), "{:?}", description.news);
}

#[test]
fn with_reduced_motion_the_count_and_the_score_card_stand_still() {
    for is_reduced in [false, true] {
        let mut files = MemoryFiles::default();
        let settings = format!("[display]\nreduced-motion = {is_reduced}");
        files.write(&FileId::settings(), settings.as_bytes()).unwrap();
        let (mut driver, mut painter) =
            (Driver::with_files(files, Language::English), AppPainter::default());
        // The scenery is given no time, so only the match can move.
        let mut is_still_after = |driver: &mut Driver, frames| {
            let [before, after] = [frames, 3].map(|frames| {
                driver.wait(frames);
                painter.paint(&driver.app, DESKTOP, Duration::ZERO).vertices.clone()
            });
            before == after
        };
        driver.start(&seated(own_mode(GameId::Tetris), 2, 2).with_wins(3), Player::Person);
        assert_eq!(is_still_after(&mut driver, 3), is_reduced);
        top_out(&mut driver);
        assert_eq!(is_still_after(&mut driver, 62), is_reduced);
    }
}

#[test]
fn the_animated_picture_of_a_match_has_every_seat() {
    let mut driver = on_the_page(Language::English);
    matches::watch_a_loss(&mut driver);
    let seats = driver.app.play_view().unwrap().contest.unwrap().seats;
    let names = Vec::from_iter(seats.into_iter().map(|seat| seat.name));
    driver.click(Target::Viewer(ViewerButton::Share));
    driver.choose(Phrase::AnimatedPicture);
    driver.choose(Phrase::MakeClip);
    let mut maker = ClipMaker::default();
    let gif = loop {
        maker.work(&mut driver.app, || Duration::MAX);
        if let Some(Request::Save { bytes, .. }) = driver.app.take_request() {
            break bytes;
        }
        assert!(names.iter().all(|name| has_text(maker.frame().unwrap(), name)));
    };
    assert!(gif.starts_with(b"GIF89a"));
}

use std::time::Duration;

use arcade::{
    App, GameId, Platform,
    input::{Input, Key, Surface, Target, Trigger},
    play::Player,
    store::MemoryFiles,
    text::{Language, Phrase},
};
use grid_core::Named;
use ratatui::layout::Size;

use super::painter::{Fit, FramePainter};
use crate::paint::Depth;

const USUAL: Size = Size::new(80, 24);
const ODD_SIZES: [(u16, u16); 7] =
    [(0, 0), (1, 1), (7, 40), (200, 2), (60, 18), (61, 19), (131, 47)];

fn in_each_language(test: impl Fn(&mut App)) {
    for &language in Language::ALL {
        let platform = Platform::repeatable(MemoryFiles::default(), 1);
        test(&mut App::new(Platform { surface: Surface::Terminal, ..platform }, Some(language)));
    }
}

fn draw_at_odd_sizes(app: &App) {
    for ((width, height), depth) in
        ODD_SIZES.into_iter().zip([Depth::True, Depth::None, Depth::LinuxConsole].repeat(3))
    {
        let (_, fit) = FramePainter::new(depth).draw(app, Size::new(width, height));
        assert_eq!(fit == Fit::Nothing, width < 60 || height < 18);
    }
}

/// Opens every page and game that the present page leads to, and comes back.
fn tour(app: &mut App, seen: &mut Vec<String>) {
    let Some(page) = app.page().cloned() else { return draw_at_odd_sizes(app) };
    let name = format!("{:?} {:?} {}", page.layout, page.game, page.title);
    if seen.contains(&name) {
        return;
    }
    seen.push(name);
    draw_at_odd_sizes(app);
    let mut painter = FramePainter::new(Depth::True);
    painter.draw(app, Size::new(60, 18));
    let focus = painter.targets().point_of(Target::Item(page.focus));
    assert!(focus.is_some(), "{} hides its focus", page.title);

    let depth = app.depth();
    for (index, _) in page.items.iter().enumerate().filter(|(_, item)| !item.look.is_chooser()) {
        app.input(Input::Click(Target::Item(index)));
        if app.depth() > depth {
            tour(app, seen);
        }
        while app.depth() > depth {
            // The last item of the pause menu leaves the game.
            let last =
                app.page().filter(|_| app.play_view().is_some()).map(|page| page.items.len() - 1);
            app.input(Input::Click(last.map_or(Target::Back, Target::Item)));
        }
    }
}

#[test]
fn every_page_is_drawn_at_any_size_with_its_focus_in_view() {
    in_each_language(|app| {
        let mut seen = Vec::new();
        tour(app, &mut seen);
        assert!(seen.len() > 30, "{seen:?}");
    });
}

#[test]
fn every_mode_and_level_fits_80_by_24() {
    in_each_language(|app| {
        for &game in GameId::ALL {
            let levels = game.levels().into_iter().filter_map(|level| game.level(level));
            for setup in game.presets().into_iter().chain(levels) {
                app.start(&*setup, Some(1), Player::Person).unwrap();
                let (_, fit) = FramePainter::new(Depth::Indexed).draw(app, USUAL);
                assert_eq!(fit, Fit::All, "{game}: {}", setup.title(Language::English));
            }
        }
    });
}

#[test]
fn games_in_motion_and_their_dialogs_are_drawn_at_any_size() {
    in_each_language(|app| {
        for &game in GameId::ALL {
            app.start(&*game.presets()[0], Some(1), Player::Bot).unwrap();
            for _ in 0..12 {
                (0..3).for_each(|_| app.update(Duration::from_millis(90)));
                draw_at_odd_sizes(app);
            }
            app.input(Input::Press(Trigger::Key(Key::Escape)));
            draw_at_odd_sizes(app);
        }
    });
}

/// How often a sign stands on a colourless screen, once a level has been dealt.
fn count_on_screen(game: GameId, toml: &str, sign: &str) -> usize {
    let mut app = App::new(Platform::repeatable(MemoryFiles::default(), 1), None);
    app.start(&*game.read_level(toml).unwrap(), Some(1), Player::Person).unwrap();
    (0..20).for_each(|_| app.update(Duration::from_millis(90)));
    let (screen, _) = FramePainter::new(Depth::None).draw(&app, USUAL);
    String::from_iter(screen.content.iter().map(|cell| cell.symbol())).matches(sign).count()
}

#[test]
fn a_tip_needs_no_colour_and_fits_80_by_24() {
    let stack = "XXXXXXXXX.\n".repeat(4);
    let level = format!("mode = 'zen'\nqueue = 'ISZ'\nthen-bags = true\ngrid = '''\n{stack}'''");
    in_each_language(|app| {
        let tap = |app: &mut App, key| {
            app.input(Input::Press(Trigger::Key(key)));
            app.input(Input::Release(Trigger::Key(key)));
            (0..5).for_each(|_| app.update(Duration::from_millis(20)));
        };
        app.start(&*GameId::Tetris.read_level(&level).unwrap(), Some(1), Player::Person).unwrap();
        [Key::Right, Key::Right, Key::Right, Key::Space, Key::Escape]
            .into_iter()
            .for_each(|key| tap(app, key));
        for label in [Phrase::FinishGame, Phrase::WatchReplay].map(|it| app.language().say(it)) {
            let index = app.page().unwrap().items.iter().position(|item| item.label == label);
            app.input(Input::Click(Target::Item(index.unwrap())));
        }
        while app.is_moving() {
            app.update(Duration::from_millis(90));
        }
        tap(app, Key::Home);
        draw_at_odd_sizes(app);
        let (screen, fit) = FramePainter::new(Depth::None).draw(app, USUAL);
        let rows = screen.content.chunks(USUAL.width.into());
        let text = String::from_iter(
            rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())) + "\n"),
        );
        assert_eq!((fit, text.matches("++").count()), (Fit::All, 4), "{text}");
        let reason = app.language().count(Phrase::SuggestPerfectClear, 1);
        assert!(text.contains("××××××××") && text.contains(&reason), "{text}");
    });
}

#[test]
fn every_apple_is_drawn() {
    assert_eq!(count_on_screen(GameId::Snake, "size = '17x15'\nfoods = 5", "()"), 5);
}

#[test]
fn wasabi_is_drawn_in_its_cells_and_beside_its_goal() {
    let level = "wasabi = true\ngoal.wasabi = true\ngrid = '''\nA A B A\nW B A W~'''";
    assert_eq!(count_on_screen(GameId::Match3, level, ">w<"), 2 + 1);
}

//! One player shares, and another opens.

use arcade::{
    Exhibit, GameId, Request,
    input::{Input, Key, Step, Surface, Target},
    play::{self, BotKind},
    share::{self, Shared},
    store::{Folder, MemoryFiles},
    text::Phrase,
};

use crate::test_app::{TestApp, level, mode, say};

fn copied(arcade: &mut TestApp, label: Phrase) -> String {
    arcade.choose(&[label]);
    let Some(Request::Copy(text)) = arcade.app.take_request() else { panic!("nothing was copied") };
    text
}

fn saved(arcade: &mut TestApp) -> String {
    arcade.choose(&[Phrase::SaveLevelFile]);
    let Some(Request::Save { bytes, .. }) = arcade.app.take_request() else { panic!() };
    String::from_utf8(bytes).unwrap()
}

fn turn(arcade: &mut TestApp, label: Phrase, step: Step) {
    arcade.app.input(Input::Click(Target::Arrow(arcade.index_of(say(label)), step)));
}

/// From the pause menu.
fn deal_in_play(arcade: &mut TestApp) -> Shared {
    arcade.tap(Key::Escape);
    arcade.choose(&[Phrase::Share]);
    share::read_code(&copied(arcade, Phrase::CopyCode)).unwrap().unwrap()
}

fn sharing_a_replay(game: GameId, name: &str, steps: u64) -> (TestApp, String) {
    let played = mode(game, name).simulator().play(7, BotKind::Random, steps).unwrap();
    let (mut arcade, json) = (TestApp::new(), (played.replay)().unwrap());
    arcade.app.watch(play::watch(&json).unwrap());
    arcade.tap(Key::S);
    (arcade, json)
}

#[test]
fn a_link_from_the_pause_menu_starts_the_same_deal_elsewhere() {
    let url = "https://example.org/play/";
    let mut sender = TestApp::on(MemoryFiles::default(), 1, |it| it.page_url = Some(url.into()));
    let setup = mode(GameId::Onet, "zen").stepped(0, Step::Forward);
    sender.start(&setup, 77);
    sender.tap(Key::Escape);
    sender.choose(&[Phrase::Share]);
    let link = copied(&mut sender, Phrase::CopyLink);
    assert_eq!(link, format!("{url}#{}", copied(&mut sender, Phrase::CopyCode)));
    let qr = share::QrCode::new(&link).unwrap();
    assert!(matches!(sender.app.exhibit(), Some(Exhibit::Qr(shown)) if *shown == qr));

    let mut friend = TestApp::new();
    friend.app.paste(&format!("Beat this: {link}."));
    assert_eq!(friend.page().subtitle, "Onet · Deal");
    friend.choose(&[Phrase::Play]);
    let deal = deal_in_play(&mut friend);
    assert_eq!((deal.seed(), deal.setup().config()), (Some(77), setup.config()));
    assert!(!friend.offers(Phrase::CopyLink), "there is no page to link to");
}

#[test]
fn the_end_card_offers_the_replay_then_the_deal_and_the_level() {
    let mut sender = TestApp::playing(&level(GameId::Snake, "name = 'Tiny'\nsize = '8x8'"));
    sender.tap(Key::Up);
    sender.wait_for_page();
    sender.choose(&[Phrase::Share]);
    let mut friend = TestApp::new();
    for kind in ["Replay", "Deal", "Level"] {
        assert_eq!(sender.item(Phrase::ShareWhat).value, kind);
        friend.app.open_text(&copied(&mut sender, Phrase::CopyCode));
        assert_eq!((&*friend.page().title, friend.app.depth()), ("Tiny", 2));
        assert!(friend.page().subtitle.ends_with(kind));
        turn(&mut sender, Phrase::ShareWhat, Step::Forward);
    }
    friend.choose(&[Phrase::KeepInMyLevels]);
    friend.wait_frames(2);
    let [kept] = &friend.stored(Folder::Levels)[..] else { panic!("one level is kept") };
    assert!(kept.contains("Tiny") && kept.contains("8x8"), "{kept}");
}

#[test]
fn a_replay_goes_from_the_viewer_to_a_file_and_to_another_viewer() {
    let (mut sender, json) = sharing_a_replay(GameId::Match3, "classic", 12);
    assert_eq!(saved(&mut sender), json);
    let mut friend = TestApp::new();
    friend.app.open_text(&copied(&mut sender, Phrase::CopyCode));
    assert_eq!(saved(&mut friend), json);
    friend.choose(&[Phrase::WatchReplay]);
    assert!(friend.view().timeline.is_some());
    friend.tap(Key::Escape);
    friend.choose(&[Phrase::PlayThisDeal]);
    assert_eq!(deal_in_play(&mut friend).seed(), Some(7));
}

#[test]
fn a_long_replay_says_what_it_is_too_long_for() {
    let note = |arcade: &TestApp| arcade.page().items.last().unwrap().detail.clone();
    let (arcade, _) = sharing_a_replay(GameId::Match3, "zen", 2500);
    assert!(arcade.offers(Phrase::CopyCode) && arcade.app.exhibit().is_none());
    assert_eq!(note(&arcade), say(Phrase::TooLongForQr));
    let (mut arcade, json) = sharing_a_replay(GameId::Match3, "zen", 9000);
    assert!(!arcade.offers(Phrase::CopyCode));
    assert_eq!((note(&arcade), saved(&mut arcade)), (say(Phrase::TooLongForCode).into(), json));
}

#[test]
fn a_terminal_shows_a_short_code_to_be_selected() {
    let mut arcade = TestApp::on(MemoryFiles::default(), 1, |it| it.surface = Surface::Terminal);
    arcade.start(&mode(GameId::Snake, "wrap"), 5);
    deal_in_play(&mut arcade);
    let shown = &arcade.page().items.last().unwrap().detail;
    assert_eq!(share::read_code(shown).unwrap().unwrap().seed(), Some(5));
}

#[test]
fn a_refused_code_leaves_the_game_alone_and_a_good_one_suspends_it() {
    let mut arcade = TestApp::playing(&mode(GameId::Tetris, "zen"));
    arcade.tap(Key::Space);
    let code = Shared::Level(mode(GameId::Onet, "zen")).code().unwrap();
    arcade.app.open_text(&code[..30]);
    assert_eq!(arcade.toast(), say(Phrase::CodeCut));
    assert!(arcade.app.page().is_none());
    arcade.app.open_text(&code);
    assert_eq!((arcade.stored(Folder::Saves).len(), arcade.page().game), (1, Some(GameId::Onet)));
}

#[test]
fn a_replay_that_ends_otherwise_than_it_says_is_refused() {
    let (_, json) = sharing_a_replay(GameId::Onet, "classic", 3);
    let forged = Shared::of_replay(&json.replace("\"score\": \"", "\"score\": \"9")).unwrap();
    let mut arcade = TestApp::new();
    arcade.app.open_text(&forged.code().unwrap());
    assert!(arcade.toast().contains("score is not as recorded"));
    assert_eq!(arcade.app.depth(), 1);
}

#[test]
fn a_seed_asks_for_its_game_and_mode() {
    let mut arcade = TestApp::new();
    arcade.app.open_text("4242");
    turn(&mut arcade, Phrase::Game, Step::Back);
    turn(&mut arcade, Phrase::Mode, Step::Forward);
    arcade.choose(&[Phrase::Play]);
    let deal = deal_in_play(&mut arcade);
    assert_eq!((deal.seed(), deal.setup().game()), (Some(4242), GameId::Snake));
    assert_eq!(deal.setup().mode().name, GameId::Snake.modes()[1].name);
}

#[test]
fn a_fumen_is_played_from_the_page_that_is_chosen() {
    let mut arcade = TestApp::new();
    // The first page puts an I on the floor, and the second has the board after it.
    arcade.app.open_text("https://example.org/?v115@vhBRQJAgH");
    turn(&mut arcade, Phrase::FumenPage, Step::Forward);
    assert_eq!(arcade.item(Phrase::FumenPage).value, "2 / 2");
    arcade.choose(&[Phrase::Play]);
    let grid = deal_in_play(&mut arcade).setup().config()["grid"].to_string();
    assert!(grid.contains("...IIII..."), "{grid}");
}

#[test]
fn a_clip_starts_where_the_viewer_stood_and_stays_within_the_replay() {
    let (mut arcade, _) = sharing_a_replay(GameId::Onet, "zen", 20);
    for (key, step, span) in [
        (Key::Home, Step::Back, "0:00 – 0:10"),
        (Key::Right, Step::Forward, "0:06 – 0:16"),
        (Key::End, Step::Forward, "0:30 – 0:40"),
    ] {
        [Key::Escape, key, Key::S].into_iter().for_each(|key| arcade.tap(key));
        arcade.choose(&[Phrase::AnimatedPicture]);
        turn(&mut arcade, Phrase::Time, step);
        assert_eq!(arcade.item(Phrase::Time).value, span);
        arcade.tap(Key::Escape);
    }
}

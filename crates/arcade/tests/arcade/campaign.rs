//! What opens a level.

use arcade::{GameId, input::Key, page::Look, text::Phrase};
use grid_core::{LevelNumber, Stars, Status};

use crate::{
    cabinet::{Cabinet, level, mode, say},
    filing::{file, name_at, snake_outcome},
};

/// How many levels the map lets the player start.
fn open_levels(cabinet: &Cabinet, game: GameId) -> usize {
    let mut fresh = cabinet.second_copy();
    fresh.choose(&[game.title(), Phrase::Campaign]);
    let items = fresh.page().items.iter();
    items.filter(|item| matches!(item.look, Look::Level { locked: false, .. })).count()
}

#[test]
fn a_win_opens_the_next_level_for_good() {
    for game in [GameId::Onet, GameId::Snake] {
        let mut cabinet = Cabinet::playing(&mode(game, "campaign"));
        assert_eq!(open_levels(&cabinet, game), 1);
        cabinet.play_to_the_end();
        assert_eq!(cabinet.page().title, say(Phrase::YouWin));
        assert!(cabinet.page().stars > Some(Stars::None));
        assert_eq!(cabinet.page().focused().unwrap().label, say(Phrase::NextLevel));
        cabinet.tap(Key::Enter);
        assert!(cabinet.stage().title.starts_with("Level 2 "));
        assert_eq!(open_levels(&cabinet.reopen(), game), 2);
    }
}

#[test]
fn a_locked_level_does_not_start() {
    let mut cabinet = Cabinet::new();
    cabinet.choose(&[Phrase::Onet, Phrase::Campaign]);
    cabinet.tap(Key::Right);
    cabinet.tap(Key::Enter);
    assert_eq!(cabinet.page().focused().unwrap().label, "2");
    assert!(cabinet.app.stage().is_none());
}

#[test]
fn three_losses_open_the_next_level_in_sushi_match_alone() {
    let cabinet = Cabinet::new();
    for losses in 1..=3 {
        for game in [GameId::Match3, GameId::Onet] {
            let mut outcome = snake_outcome(10);
            (outcome.game, outcome.category) = (game, mode(game, "campaign").category());
            outcome.status = Status::Lost;
            file(&cabinet.home, outcome, name_at(losses), "{}");
        }
        assert_eq!(open_levels(&cabinet, GameId::Match3), if losses == 3 { 2 } else { 1 });
        assert_eq!(open_levels(&cabinet, GameId::Onet), 1);
    }
}

#[test]
fn a_loss_is_counted_against_its_level() {
    let mut cabinet = Cabinet::playing(&mode(GameId::Snake, "campaign"));
    cabinet.tap(Key::Up);
    cabinet.wait_for_page();
    assert!(!cabinet.offers(Phrase::NextLevel));
    let progress = cabinet.records(GameId::Snake).progress(LevelNumber::FIRST);
    assert_eq!((progress.losses, progress.stars), (1, Stars::None));
}

#[test]
fn a_level_file_cannot_claim_a_built_in_level() {
    let mut cabinet = Cabinet::playing(&level(GameId::Onet, "level = 1\nsize = '2x2'"));
    cabinet.play_to_the_end();
    assert_eq!(cabinet.page().title, say(Phrase::YouWin));
    assert!(!cabinet.offers(Phrase::NextLevel));
    assert_eq!(open_levels(&cabinet, GameId::Onet), 1);
}

use grid_core::{
    Direction::{self, *},
    Game, Pos, Stars,
};
use snake::{Action, Config, Snake};

use super::{Mood, SnakePresenter, hud};
use crate::{
    game_kit::{Presenter, ms},
    sound::Effect,
    text::Language::English,
};

fn after(config: &Config, ways: impl IntoIterator<Item = Direction>) -> Snake {
    let mut game = Snake::new(config, 1).unwrap();
    ways.into_iter().for_each(|way| game.apply(Action::Step(way), &mut Vec::new()).unwrap());
    game
}

fn figures(game: &Snake) -> Vec<String> {
    let figures = hud::hud(game, English).figures(English);
    figures.iter().map(|stat| format!("{}: {}", stat.label, stat.value)).collect()
}

/// One free cell, so the first move to the right eats.
fn corridor() -> Config {
    Config::default().with_grid("..>.")
}

#[test]
fn a_level_counts_apples_down_and_any_other_game_counts_them_up() {
    assert_eq!(figures(&after(&corridor(), [Right])), ["Score: 1"]);
    assert_eq!(figures(&after(&corridor().with_target(1), [])), ["Apples to go: 1"]);
}

#[test]
fn the_moves_left_are_for_the_most_stars_that_can_still_be_won() {
    let config = Config::default().with_target(50).with_par(4);
    let shown = [0, 3, 4, 5, 6].map(|moves| figures(&after(&config, vec![Right; moves])).remove(1));
    assert_eq!(
        shown,
        [
            "3-star moves left: 4",
            "3-star moves left: 1",
            "2-star moves left: 2",
            "2-star moves left: 1",
            "Moves: 6"
        ]
    );
    let just = after(&corridor().with_target(1).with_par(1), [Right]);
    assert_eq!((just.stars(), &*figures(&just)[1]), (Stars::Three, "3-star moves left: 0"));
}

#[test]
fn only_a_lost_level_says_how_near_it_was() {
    let near_miss = |config, way| hud::summary(&after(&config, [way]), English).near_miss;
    assert_eq!(near_miss(corridor().with_target(1), Up).unwrap(), "One apple short");
    assert_eq!(near_miss(corridor().with_target(1), Right), None);
    assert_eq!(near_miss(corridor(), Up), None);
}

#[test]
fn a_reverse_is_refused_for_a_moment_and_a_repeated_key_is_not() {
    let mut game = after(&Config::default(), [Right]);
    for (way, mood, heard) in
        [(Left, Mood::Refusing, &[Effect::Refuse][..]), (Right, Mood::Calm, &[])]
    {
        let (mut presenter, mut sounds) = (SnakePresenter::new(&game), Vec::new());
        let why = game.apply(Action::Turn(way), &mut Vec::new()).unwrap_err();
        presenter.refuse(Action::Turn(way), &why, &mut sounds);
        assert_eq!((presenter.mood(&game), &sounds[..]), (mood, heard));
        presenter.animate(&game, ms(500), &mut sounds);
        assert_eq!(presenter.mood(&game), Mood::Calm);
    }
}

#[test]
fn a_wall_ahead_alarms_the_snake_until_a_turn_is_queued() {
    let mut game = after(&Config::default().with_grid("..>#\n...."), []);
    let presenter = SnakePresenter::new(&game);
    assert_eq!(presenter.mood(&game), Mood::Alarmed);
    game.apply(Action::Turn(Down), &mut Vec::new()).unwrap();
    assert_eq!((presenter.mood(&game), SnakePresenter::next_way(&game)), (Mood::Calm, Down));
}

#[test]
fn the_snake_eyes_the_nearest_food() {
    let game = after(&Config::default().with_grid("..>.....").with_foods(5), []);
    assert_eq!(SnakePresenter::nearest_food(&game), Some(Pos::new(3, 0)));
}

use arcade::{
    App, GameId,
    games::{
        Scene,
        sushi::{SushiFlourish, SushiPresenter},
    },
    input::{Key, Target},
    play::Player,
};
use grid_core::{LevelNumber, Pos};

use super::{Driver, Moment};

pub const ALL: &[Moment] = &[
    Moment { name: "sushi-two-striped", begin: |driver| combo(driver, "A- B|"), frames: 75 },
    Moment { name: "sushi-striped-wrapped", begin: |driver| combo(driver, "A- B+"), frames: 70 },
    Moment { name: "sushi-two-wrapped", begin: |driver| combo(driver, "A+ B+"), frames: 120 },
    Moment { name: "sushi-bomb-striped", begin: |driver| combo(driver, "* B|"), frames: 130 },
    Moment { name: "sushi-two-bombs", begin: |driver| combo(driver, "* *"), frames: 70 },
    Moment { name: "sushi-collect", begin: collect, frames: 55 },
    Moment { name: "sushi-refusal", begin: refusal, frames: 15 },
    Moment { name: "sushi-spread", begin: spread, frames: 28 },
    Moment { name: "sushi-loss", begin: loss, frames: 50 },
    Moment { name: "sushi-finale", begin: finale, frames: 200 },
    Moment { name: "sushi-chapter-1", begin: |driver| level(driver, 8), frames: 5 },
    Moment { name: "sushi-chapter-2", begin: |driver| level(driver, 15), frames: 5 },
    Moment { name: "sushi-chapter-3", begin: |driver| level(driver, 17), frames: 5 },
    Moment { name: "sushi-chapter-4", begin: |driver| level(driver, 32), frames: 5 },
    Moment { name: "sushi-chapter-5", begin: |driver| level(driver, 40), frames: 5 },
];

/// One of everything. A swap of the first two tiles of the third row lines up three on jelly.
const PANTRY: &str = "kinds = 8\nwasabi = true\ngrid = '''
?  ?  ?  @  ?  ?  ?
C  D  E  F  G  H  C
A  B~ A~ A~~ E~~ D- C|
D  E  #  !  F+ *  G
?  ~  ~~ ?  ?  ?  ?
W  W~ #  ## ### #~ .'''
goal = { jelly = true, ingredients = true, collect = { A = 12 } }";

fn start(driver: &mut Driver, toml: &str) {
    driver.start(&*GameId::Match3.read_level(toml).unwrap(), Player::Person);
    driver.wait(60);
}

fn level(driver: &mut Driver, number: u16) {
    let level = GameId::Match3.level(LevelNumber::new(number).unwrap()).unwrap();
    driver.start(&*level, Player::Person);
    driver.wait(60);
}

fn swap_with_right(driver: &mut Driver, x: i16, y: i16) {
    driver.click(Target::Cell(Pos::new(x, y)));
    driver.click(Target::Cell(Pos::new(x + 1, y)));
}

fn sushi(app: &App) -> &SushiPresenter {
    let Scene::Match3(presenter) = app.play_view().unwrap().scene else { panic!() };
    presenter
}

fn combo(driver: &mut Driver, pair: &str) {
    let rows = "? ? ? ? ? ? ?\n".repeat(4);
    start(driver, &format!("mode = 'classic'\ngrid = '''\n{rows}? ? {pair} ? ? ?\n{rows}'''"));
    swap_with_right(driver, 2, 4);
    driver.wait(4);
}

fn collect(driver: &mut Driver) {
    start(driver, PANTRY);
    swap_with_right(driver, 0, 2);
}

fn refusal(driver: &mut Driver) {
    start(driver, PANTRY);
    driver.key(Key::H);
    swap_with_right(driver, 1, 3);
}

fn spread(driver: &mut Driver) {
    collect(driver);
    let spreads = |flourish| matches!(flourish, SushiFlourish::Spread { .. });
    driver.wait_until(|app| sushi(app).flourishes().iter().any(|timed| spreads(timed.what)));
}

fn loss(driver: &mut Driver) {
    start(driver, &format!("moves = 1\n{PANTRY}"));
    swap_with_right(driver, 0, 2);
    driver.wait_until(|app| sushi(app).leftovers().is_some());
}

fn finale(driver: &mut Driver) {
    let goal = PANTRY.lines().last().unwrap();
    start(driver, &format!("moves = 9\n{}", PANTRY.replace(goal, "goal.score = 1")));
    swap_with_right(driver, 0, 2);
    driver.wait_until(|app| app.play_view().unwrap().hud.callout.is_some());
}

use arcade::GameId;

use super::Moment;

pub const ALL: &[Moment] = &[
    Moment { name: "lesson-onet", begin: |it| it.begin_lesson(GameId::Onet), frames: 110 },
    Moment { name: "lesson-blocks", begin: |it| it.begin_lesson(GameId::Tetris), frames: 110 },
    Moment { name: "lesson-sushi", begin: |it| it.begin_lesson(GameId::Match3), frames: 110 },
    Moment { name: "lesson-snake", begin: |it| it.begin_lesson(GameId::Snake), frames: 110 },
    Moment { name: "lesson-card", begin: |it| it.play_first_game(GameId::Match3), frames: 180 },
];

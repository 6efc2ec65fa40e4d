use anyhow::Result;
use arcade::{
    GameId,
    game_kit::ModeInfo,
    play::{MatchSetup, Setup},
    text::{Language, Phrase},
};
use serde_json::json;

use crate::{input, output::Output};

pub fn run(game: GameId, show: Option<u16>, output: Output) -> Result<()> {
    let name = |level, language| {
        game.level(level).and_then(|setup| setup.level_name(language)).unwrap_or_default()
    };
    let (modes, levels) = (game.modes(), game.levels());
    let match_modes = Vec::from_iter(MatchSetup::own_mode(game).map(|setup| setup.mode()));
    let mut json = json!({
        "match_modes": match_modes.iter().map(|mode| mode.name).collect::<Vec<_>>(),
        "modes": modes.iter().map(|mode| mode.name).collect::<Vec<_>>(),
        "levels": (levels.iter())
            .map(|&level| json!({ "number": level, "name": name(level, Language::English) }))
            .collect::<Vec<_>>(),
    });

    if show.is_some() {
        let file = input::built_in(game, show, |level| game.level_file(level))?;
        json["file"] = file.into();
        return output.report(json, |_| vec![file.into()]);
    }
    output.report(json, |language| {
        let mut lines = vec![format!("{}:", language.say(Phrase::Modes))];
        let describe = |mode: &ModeInfo| format!("  {:12}{}", mode.name, language.say(mode.blurb));
        lines.extend(modes.iter().map(describe));
        lines.extend(
            match_modes.first().map(|_| format!("\n{}:", language.say(Phrase::MatchModes))),
        );
        lines.extend(match_modes.iter().map(describe));
        lines.extend(levels.first().map(|_| format!("\n{}:", language.say(Phrase::Levels))));
        lines
            .extend(levels.iter().map(|&level| format!("  {level:>2}  {}", name(level, language))));
        lines
    })
}

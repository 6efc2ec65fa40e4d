use super::{
    command::PageId, context::Context, dialogs, end_card, game_pages, history_pages, level_card,
    page::Page, settings_pages,
};

pub(crate) fn build(id: &PageId, context: &Context) -> Page {
    match *id {
        PageId::Home => game_pages::home(context),
        PageId::Modes(game) => game_pages::modes(context, game),
        PageId::SuspendedGames(game) => game_pages::suspended_games(context, game),
        PageId::Options(ref setup) => game_pages::options(context, setup),
        PageId::Levels(game) => game_pages::levels(context, game),
        PageId::Guide(game) => game_pages::guide(context, game),
        PageId::Records(game, category) => history_pages::records(context, game, category),
        PageId::Replays => history_pages::replays(context),
        PageId::Settings => settings_pages::settings(context),
        PageId::GameSettings(game, page) => settings_pages::game_settings(context, game, page),
        PageId::Controls => settings_pages::controls(context),
        PageId::Rebind(control) => settings_pages::rebind(context, control),
        PageId::Credits => settings_pages::credits(context),
        PageId::LevelCard => level_card::level_card(context),
        PageId::Paused => dialogs::paused(context),
        PageId::ConfirmRestart => dialogs::confirm_restart(context),
        PageId::EndCard => end_card::end_card(context),
    }
}

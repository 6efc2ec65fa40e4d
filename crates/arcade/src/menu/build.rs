use super::{
    campaign, command::PageId, context::Context, controls, daily, dialogs, end_card, entry,
    game_page, guide, home, level_card, my_levels, new_level, online, page::Page, records, replays,
    settings_pages, sharing, suspended, together,
};

pub(crate) fn build(id: &PageId, context: &Context) -> Page {
    let of_match = online::dialog(id, context).or_else(|| together::dialog(id, context));
    if let Some(dialog) = of_match.or_else(|| daily::dialog(id, context)) {
        return dialog;
    }
    match *id {
        PageId::Home => home::home(context),
        PageId::Game(game) => game_page::game_page(context, game),
        PageId::SuspendedGames(game) => suspended::suspended_games(context, game),
        PageId::Daily(view) => daily::page(context, view),
        PageId::Options(ref setup) => game_page::options(context, setup),
        PageId::Together(ref plan, ref page) => together::build(context, plan, page),
        PageId::Online(ref page) => online::build(context, page),
        PageId::Levels(game) => campaign::levels(context, game),
        PageId::Guide(game) => guide::guide(context, game),
        PageId::Records(game, ref mode) => records::records(context, game, mode.as_deref()),
        PageId::Table(game, ref category) => records::table(context, game, category),
        PageId::Replays(game, filter, purpose) => replays::replays(context, game, filter, purpose),
        PageId::MyLevels => my_levels::my_levels(context),
        PageId::MyLevel(ref file) => my_levels::my_level(context, file),
        PageId::NewLevel => new_level::new_level(context),
        PageId::LevelsToCopy(game) => new_level::levels_to_copy(context, game),
        PageId::WhichGame(ref games, ref text) => new_level::which_game(context, games, text),
        PageId::Entry(ref entry) => entry::entry(context, entry),
        PageId::Sharing(ref page) => sharing::build(context, page),
        PageId::Settings => settings_pages::settings(context),
        PageId::GameSettings(game, page) => settings_pages::game_settings(context, game, page),
        PageId::Controls => controls::controls(context),
        PageId::Control(control) => controls::control(context, control),
        PageId::Rebind(control, _) => controls::rebind(context, control),
        PageId::Credits => settings_pages::credits(context),
        PageId::LevelCard => level_card::level_card(context),
        PageId::Paused => dialogs::paused(context),
        PageId::ConfirmRestart => dialogs::confirm_restart(context),
        PageId::EndCard => end_card::end_card(context),
    }
}

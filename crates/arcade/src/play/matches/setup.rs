use std::{any::Any, collections::BTreeMap, fmt, sync::Arc};

use arcade_match::{Contest, ContestConfig, GhostReplay, MatchRecord, Player, RoundConfig, Who};
use grid_core::{
    Game, LevelNumber, Playback, ReplayError, Session,
    matches::{MatchConfig, Seat, Skill},
};
use tetris::Handling;

use super::{
    live::LiveMatch,
    local::{LocalSource, Programs},
    players::Players,
    racing::{race_of, solo_of},
    source::MatchSource,
    viewer::MatchViewer,
};
use crate::{
    game_id::GameId,
    game_kit::{ModeInfo, StartError},
    games::{
        blocks,
        matches::{self, MatchOption},
    },
    input::Step,
    play::{
        simulator::Simulator,
        traits::{self, Playing, Setup, Watching},
    },
    settings::Settings,
    store::Category,
    text::Language,
};

/// The [`Setup`] of a match: its rules, how many wins it takes, and who plays.
#[derive(Clone)]
pub struct MatchSetup {
    config: ContestConfig,
    players: Players,
    /// Kept, since finding out whether it is a built-in level takes reading that level.
    solo: Option<Arc<dyn Setup>>,
    /// The seats whose handling is chosen. Other people get the settings' when the match starts.
    has_handling: [bool; Seat::MOST],
    /// A setup that is read from a file has none.
    launcher: Option<Arc<Launcher>>,
}

/// Starts the programs of a match.
type Launcher = dyn Fn(&Contest) -> Result<Programs, StartError> + Send + Sync;

/// Why the players do not suit a match that its rules would take.
#[derive(Debug, thiserror::Error)]
enum LineUpError {
    #[error("the match has {seats} seats, but {players} players")]
    Count { seats: usize, players: usize },
    #[error("a ghost can only run a race of its own game, mode and deal")]
    StrayGhost,
    #[error("some of its players sit elsewhere, so it can be played only in a room")]
    Absent,
}

impl GameId {
    /// Its own kind of match if it has one, and then a race of its first mode.
    pub fn match_modes(self) -> Vec<MatchSetup> {
        let race = self.presets().first().and_then(|solo| MatchSetup::race(&**solo).ok());
        MatchSetup::own_mode(self).into_iter().chain(race).collect()
    }
}

impl MatchSetup {
    /// Exactly this config, with its handling.
    pub fn new(config: ContestConfig, players: Vec<Player>) -> Self {
        let solo = solo_of(&config.round);
        let players = Players(players.into());
        Self { config, solo, players, has_handling: [true; Seat::MOST], launcher: None }
    }

    pub fn of(setup: &dyn Setup) -> Option<&Self> {
        (setup as &dyn Any).downcast_ref()
    }

    pub fn own_mode(game: GameId) -> Option<Self> {
        Some(Self::against(Who::Bot(Skill::Easy), matches::own_mode(game)?))
    }

    pub fn race(solo: &dyn Setup) -> Result<Self, StartError> {
        Ok(Self::against(Who::Bot(Skill::Easy), race_of(solo)?))
    }

    /// A race against a solo game's replay, on its deal.
    pub fn against_ghost(replay_json: &str) -> Result<Self, ReplayError> {
        let ghost = GhostReplay::from_json(replay_json)?;
        let round = ghost.race_config(2, Seat(1));
        Ok(Self::against(Who::Ghost(Arc::new(ghost)), round))
    }

    fn against(who: Who, round: RoundConfig) -> Self {
        let players = vec![Player::at(Seat(0), Who::Human), Player::at(Seat(1), who)];
        Self::new(ContestConfig::new(round, 1), Vec::new()).with_players(players)
    }

    /// A ghost among them brings its own mode, and runs one round. Each seat's handling is forgotten,
    /// and so are the programs.
    #[must_use]
    pub fn with_players(mut self, players: Vec<Player>) -> Self {
        let forget = |round: RoundConfig, seat| round.with_handling(seat, Handling::new());
        let plain = self.players.seats().fold(self.config.round.clone(), forget);
        let seats = players.len();
        (self.players, self.has_handling) = (Players(players.into()), [false; Seat::MOST]);
        self.launcher = None;
        let ghosts_own = self.ghosts().next().map(|(seat, ghost)| ghost.race_config(seats, seat));
        let mut round = (ghosts_own.filter(|own| own.kind() == plain.kind()))
            .unwrap_or_else(|| plain.with_seats(seats));
        for (seat, ghost) in self.ghosts() {
            if let GhostReplay::Tetris(replay) = ghost {
                round = round.with_handling(seat, replay.config().handling());
            }
        }
        (self.solo, self.config.round) = (solo_of(&round), round);
        let wins = self.config.wins;
        self.with_wins(wins)
    }

    #[must_use]
    pub fn with_wins(mut self, wins: u8) -> Self {
        self.config.wins = if self.ghost_seed().is_some() { 1 } else { wins };
        self
    }

    /// With what starts a bot for each [`Who::Program`], whenever a match begins.
    #[must_use]
    pub fn with_programs(
        mut self,
        launcher: impl Fn(&Contest) -> Result<Programs, StartError> + Send + Sync + 'static,
    ) -> Self {
        self.launcher = Some(Arc::new(launcher));
        self
    }

    /// Only Blocks has any.
    #[must_use]
    pub fn with_handling(mut self, seat: Seat, handling: Handling) -> Self {
        if let Some(has_handling) = self.has_handling.get_mut(seat.index()) {
            *has_handling = true;
            self.config.round = self.config.round.with_handling(seat, handling);
        }
        self
    }

    /// With the next or the previous value of one of its [`options`](Setup::options).
    #[must_use]
    pub fn with_step(&self, option: usize, step: Step) -> Self {
        let round = match self.solo() {
            Some(solo) => race_of(&*solo.stepped(option, step)).ok(),
            None => MatchOption::stepped(&self.config.round, step),
        };
        let Some(round) = round else { return self.clone() };
        let config = ContestConfig::new(round, self.wins());
        Self::new(config, Vec::new()).with_players(self.players().into())
    }

    /// Whether it can be started, and if not, why.
    pub fn check(&self) -> Result<(), StartError> {
        let (seats, players) = (self.config.seats(), self.players().len());
        Contest::new(&self.config, self.ghost_seed().unwrap_or_default())?;
        let own = self.solo().map(|solo| (solo.game(), solo.category(), self.ghost_seed()));
        let fits = |(seat, ghost): (Seat, &GhostReplay)| {
            let solo = solo_of(&ghost.race_config(seats, seat));
            own == solo.map(|solo| (solo.game(), solo.category(), Some(ghost.seed())))
        };
        if seats != players {
            Err(LineUpError::Count { seats, players }.into())
        } else if !self.ghosts().all(fits) {
            Err(LineUpError::StrayGhost.into())
        } else {
            Ok(())
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players.0
    }

    pub fn wins(&self) -> u8 {
        self.config.wins
    }

    pub fn most_seats(&self) -> usize {
        self.config.round.most_seats()
    }

    pub fn contest_config(&self) -> &ContestConfig {
        &self.config
    }

    /// Its name in the tally, such as `tetris-versus`.
    pub fn kind(&self) -> &'static str {
        self.config.round.kind()
    }

    /// What a race is of.
    pub fn solo(&self) -> Option<Arc<dyn Setup>> {
        self.solo.clone()
    }

    /// The deal that its ghost had, which the match then has too.
    pub fn ghost_seed(&self) -> Option<u64> {
        self.ghosts().next().map(|(_, ghost)| ghost.seed())
    }

    pub fn is_by_turns(&self) -> bool {
        matches!(self.config.round, RoundConfig::Turns(_))
    }

    /// The seats of the people at this machine.
    pub fn local_seats(&self) -> impl Iterator<Item = Seat> {
        self.players.local()
    }

    /// Such a match can be played only in a room.
    pub(crate) fn has_remote_players(&self) -> bool {
        self.players.has_remote()
    }

    pub fn name_of(&self, seat: Seat, language: Language) -> String {
        self.players.name(seat, language)
    }

    /// The source's match must have a seat for each player.
    pub fn play_from(&self, source: Box<dyn MatchSource>) -> Box<dyn Playing> {
        Box::new(LiveMatch::new(Arc::new(self.clone()), self.players.clone(), source))
    }

    pub(in crate::play) fn of_record(record: &MatchRecord) -> Self {
        Self::new(record.replay.config().clone(), record.players.clone())
    }

    /// Goes on with a session from where it stands. It starts no program: our best bot stands in,
    /// and the match is then not counted against that bot.
    pub(in crate::play) fn play_on(&self, mut session: Session<Contest>) -> Box<dyn Playing> {
        let players = self.players.with_stand_ins();
        if players.0 != self.players.0 {
            session.mark_bot();
        }
        let source = LocalSource::new(session, players.clone(), Vec::new());
        Self { players, ..self.clone() }.play_from(Box::new(source))
    }

    pub(in crate::play) fn watch(self, playback: Playback<Contest>) -> Box<dyn Watching> {
        let players = self.players.clone();
        Box::new(MatchViewer::new(playback, Arc::new(self), players))
    }

    fn ghosts(&self) -> impl Iterator<Item = (Seat, &GhostReplay)> {
        self.players.seats().filter_map(|seat| match self.players.who(seat)? {
            Who::Ghost(ghost) => Some((seat, &**ghost)),
            _ => None,
        })
    }
}

impl Setup for MatchSetup {
    fn game(&self) -> GameId {
        matches::game_of(&self.config.round)
    }

    fn mode(&self) -> ModeInfo {
        matches::mode_of(&self.config.round)
    }

    fn level(&self) -> Option<LevelNumber> {
        self.solo()?.level()
    }

    fn title(&self, language: Language) -> String {
        let mode = language.say(self.mode().title);
        self.solo().map_or(mode.into(), |solo| format!("{mode} · {}", solo.title(language)))
    }

    /// A race of a day's challenge is not that challenge, so it does not take a level's name.
    fn level_name(&self, _: Language) -> Option<String> {
        None
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        match self.solo() {
            Some(_) if self.ghost_seed().is_some() => Vec::new(),
            Some(solo) => solo.options(),
            None => Vec::from_iter(
                MatchOption::of(&self.config.round).map(|it| (it.key, it.value.into())),
            ),
        }
    }

    fn stepped(&self, option: usize, step: Step) -> Arc<dyn Setup> {
        Arc::new(self.with_step(option, step))
    }

    /// No record is filed under it.
    fn category(&self) -> Category {
        Category { mode: self.kind().into(), level: None, options: BTreeMap::new() }
    }

    fn config(&self) -> serde_json::Value {
        serde_json::json!(self.config)
    }

    fn suits_lesson(&self, _: u64) -> bool {
        true
    }

    fn start(
        &self,
        seed: u64,
        _: traits::Player,
        settings: &Settings,
    ) -> Result<Box<dyn Playing>, StartError> {
        self.check()?;
        if self.has_remote_players() {
            return Err(LineUpError::Absent.into());
        }
        let unset = self.local_seats().filter(|seat| !self.has_handling[seat.index()]);
        let usual = blocks::handling(settings);
        let config = unset.fold(self.clone(), |it, seat| it.with_handling(seat, usual)).config;
        let session = Session::new(config, self.ghost_seed().unwrap_or(seed))?;
        let Some(launch) = &self.launcher else { return Ok(self.play_on(session)) };
        let programs = launch(session.game())?;
        Ok(self.play_from(Box::new(LocalSource::new(session, self.players.clone(), programs))))
    }

    /// That of the game which its boards play, alone.
    fn simulator(&self) -> Box<dyn Simulator> {
        self.solo().unwrap_or_else(|| self.game().presets().swap_remove(0)).simulator()
    }
}

impl fmt::Debug for MatchSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MatchSetup")
            .field("config", &self.config().to_string())
            .finish_non_exhaustive()
    }
}

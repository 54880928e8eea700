//! A step of a finished game as a case file.

use twister_protocol::CaseQuery;
use twister_rules::{Game, Seat};
use twister_text::{Language, Text, text};

use super::{finished_game::FinishedGame, steps};
use crate::{
    api::limits::ClientKey,
    app::App,
    error::{Result, request_error},
    store::{Cause, StoreError, StoredStep, StoredSteps},
};

/// More timeouts than any setup takes.
const LONGEST_SETUP: usize = 1000;

/// The case, under comments in `language` that say where it comes from.
pub(crate) async fn write(
    app: &App,
    client: ClientKey,
    game: FinishedGame,
    query: CaseQuery,
    language: &Language,
) -> Result<String> {
    let seq = game.check_step(query.seq.unwrap_or(game.last))?;
    let players = Text::list(game.meta.players.iter().flatten().map(|it| it.name.as_str()));
    let source = text!("case-source", seq, players, version = env!("CARGO_PKG_VERSION"));
    let read = move |game: FinishedGame, steps: &_| game.case_near(steps, seq, query.report);
    let unwritable = || request_error!(NotFound, "case-unwritable");
    let (case, note) = game.read(app, client, read).await?.ok_or_else(unwritable)?;
    let notes = [Some(source), note, query.report.then(|| text!("case-report"))];
    let comment = |note| format!("# {}\n", language.say(&note).replace(char::is_control, " "));
    Ok(notes.into_iter().flatten().map(comment).chain([case]).collect())
}

impl FinishedGame {
    /// A case starts between two actions. This one starts as near to `seq` as it can, or before it
    /// for a report, and comes with a note unless that is `seq` itself.
    fn case_near(
        &self,
        steps: &StoredSteps,
        seq: u32,
        is_report: bool,
    ) -> Result<Option<(String, Option<Text>)>, StoreError> {
        let case_at = |step: &StoredStep, commands: &[_]| {
            Ok(self.game_at(&step.scene()?).and_then(|game| game.to_case(commands)))
        };
        let (earlier, mut commands) = (steps::back_from(steps, seq)?, Vec::new());
        for (at, step) in &earlier {
            if !(is_report && *at == seq && seq > 1)
                && let Some(case) = case_at(step, &commands)?
            {
                return Ok(Some((case, (*at < seq).then(|| text!("case-earlier", seq = *at)))));
            }
            match step.entry()?.cause {
                Cause::Command { seat, command, .. }
                | Cause::Timeout { seat, command }
                | Cause::Standing { seat, command } => {
                    commands.insert(0, (seat, command));
                }
                Cause::AddedTime { .. } | Cause::TimeCalled | Cause::Vacation { .. } => {}
                // The commands that follow would not be played on the same position.
                _ => commands.clear(),
            }
        }
        let before = seq - u32::from(is_report);
        if let Some((at, case)) = steps::first_after(steps, before, |step| case_at(step, &[]))? {
            return Ok(Some((case, (at > seq).then(|| text!("case-later", seq = at)))));
        }
        let dealt = earlier.iter().find_map(|(_, step)| self.game_at(&step.scene().ok()?));
        let game = dealt.unwrap_or_else(|| Game::new(self.setup.clone(), [0; 32]));
        Ok(after_setup(game).map(|case| (case, Some(text!("case-setup")))))
    }
}

/// The case of a game whose setup is finished at random.
fn after_setup(mut game: Game) -> Option<String> {
    for _ in 0..LONGEST_SETUP {
        let is_in_setup = |&seat: &Seat| {
            let elevation = usize::from(game.setup().elevation(seat));
            game.position().elevations[elevation].turn.number == 0
        };
        let Some(seat) = game.prompts().map(|prompt| prompt.seat).find(is_in_setup) else { break };
        game.apply(seat, &game.default_command(seat)?).ok()?;
    }
    game.to_case(&[])
}

//! Reveals rooms, and runs for the far side.

use twister_client::{Bot, Client, Decision, Error, protocol::NewTable, rules::Command};

fn choose(asked: Decision<'_>) -> Command {
    let tokens = || asked.view.elevations.iter().flat_map(|board| &board.tokens);
    let forward = if asked.seat.0 == 0 { 1 } else { -1 };
    let worth = |option: &&Command| match option {
        Command::Move(run) => match (tokens().find(|token| token.id == run.by), run.path.last()) {
            (Some(runner), Some(goal)) => forward * (goal.y - runner.at.y),
            _ => 0,
        },
        Command::Reveal { .. } => 10,
        _ => 0,
    };
    asked.prompt.options.iter().max_by_key(worth).expect("a prompt has options").clone()
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    let url = std::env::var("TWISTER_URL").unwrap_or("http://127.0.0.1:8080".into());
    let client = Client::new(&url)?.guest("Runner").await?;
    let terms = NewTable::default().with_bots(vec!["random".into()]).with_bot_pace_ms(0);
    let table = client.create_table(&terms).await?.id;
    println!("Watch at {url}/tables/{table}");
    println!("{:?}", Bot::new(&client, choose).await?.play(table).await?);
    Ok(())
}

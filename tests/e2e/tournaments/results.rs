//! Reading a tournament's standings and rounds.

use twister_protocol::{EntrantId, EntrantStatus, TournamentInfo};

use crate::harness::{TestServer, table_of};

pub(super) fn points(info: &TournamentInfo, entrant: EntrantId) -> f64 {
    info.standings.iter().find(|line| line.entrant == entrant).unwrap().points
}

pub(super) fn status(info: &TournamentInfo, entrant: EntrantId) -> EntrantStatus {
    info.entrants[entrant.0 as usize - 1].status
}

/// Works the points out from what each table itself says, and holds the standings to them.
pub(super) async fn assert_each_result_counts_once(
    server: &TestServer,
    info: &TournamentInfo,
    bye: f64,
) {
    let mut expected = vec![0.0; info.entrants.len()];
    for round in &info.rounds {
        round.byes.iter().for_each(|entrant| expected[entrant.0 as usize - 1] += bye);
        for pairing in &round.tables {
            let ranks =
                server.client().table(table_of(pairing)).await.unwrap().result.unwrap().ranks;
            let ranks = Vec::from_iter(pairing.seats.iter().map(|seats| ranks[seats[0].index()]));
            for (entrant, rank) in pairing.entrants.iter().zip(&ranks) {
                let beaten = ranks.iter().filter(|&other| other > rank).count();
                let tied = ranks.iter().filter(|&other| other == rank).count() - 1;
                expected[entrant.0 as usize - 1] +=
                    (2 * beaten + tied) as f64 / (ranks.len() - 1) as f64;
            }
        }
    }
    for line in &info.standings {
        let expected = expected[line.entrant.0 as usize - 1];
        assert!((line.points - expected).abs() < 1e-9, "{line:?} should have {expected}");
    }
}

/// Every duel, each as its two entrants in order.
pub(super) fn meetings(info: &TournamentInfo) -> Vec<(u32, u32)> {
    let tables = info.rounds.iter().flat_map(|round| &round.tables);
    tables
        .map(|t| (t.entrants[0].min(t.entrants[1]).0, t.entrants[0].max(t.entrants[1]).0))
        .collect()
}

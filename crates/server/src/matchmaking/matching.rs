//! Who in the queue plays whom. Pure.

use std::collections::HashSet;

use twister_protocol::{AccountId, AccountKind};

use crate::{store::Ticket, util::time::Millis};

const FIRST_WINDOW: Millis = 100;
const WIDENING_PER_SECOND: Millis = 20;
/// Wider than any two ratings lie apart.
const WIDEST_WINDOW: Millis = 4000;

/// Who has blocked whom.
type Blocks = HashSet<(AccountId, AccountId)>;

/// How far from its own rating a ticket accepts opponents at `now`.
pub(super) fn window(ticket: &Ticket, now: Millis) -> u32 {
    let waited = (now - ticket.since).max(0) / 1000;
    (FIRST_WINDOW + waited * WIDENING_PER_SECOND).min(WIDEST_WINDOW) as u32
}

/// The tables that can be filled at `now`, each in order of rating. Whoever has waited longest gets
/// the closest opponents, all at a table are within each other's windows, and none has blocked
/// another.
pub(super) fn tables<'a>(
    tickets: &'a [Ticket],
    blocks: &Blocks,
    now: Millis,
) -> Vec<Vec<&'a Ticket>> {
    let mut pools: Vec<Vec<&Ticket>> = Vec::new();
    for ticket in tickets {
        match pools.iter_mut().find(|pool| may_meet(pool[0], ticket)) {
            Some(pool) => pool.push(ticket),
            None => pools.push(vec![ticket]),
        }
    }
    pools.into_iter().flat_map(|pool| fill(pool, blocks, now)).collect()
}

fn may_meet(a: &Ticket, b: &Ticket) -> bool {
    let is_bot = |ticket: &Ticket| ticket.account.kind == AccountKind::Bot;
    a.seek == b.seek && is_bot(a) == is_bot(b)
}

fn fill<'a>(mut pool: Vec<&'a Ticket>, blocks: &Blocks, now: Millis) -> Vec<Vec<&'a Ticket>> {
    let seats = usize::from(pool[0].seek.seats.unwrap_or(2));
    let mut by_age = pool.clone();
    by_age.sort_by_key(|ticket| ticket.since);
    pool.sort_by_key(|ticket| (ticket.rating, ticket.since));
    let mut tables = Vec::new();
    for first in by_age {
        let Some(at) = pool.iter().position(|ticket| ticket.id == first.id) else { continue };
        let reach = |a: &Ticket, b: &Ticket| {
            a.rating.abs_diff(b.rating) <= window(a, now)
                && !blocks.contains(&(a.account.id, b.account.id))
        };
        let agree = |a: &Ticket, b: &Ticket| reach(a, b) && reach(b, a);
        let mut others: Vec<_> = pool.iter().copied().filter(|other| agree(first, other)).collect();
        others.sort_by_key(|other| (first.rating.abs_diff(other.rating), other.since));
        let mut table = vec![pool[at]];
        for other in others.into_iter().filter(|other| other.id != first.id) {
            if table.len() < seats && table.iter().all(|seated| agree(seated, other)) {
                table.push(other);
            }
        }
        if table.len() == seats {
            pool.retain(|ticket| table.iter().all(|seated| seated.id != ticket.id));
            table.sort_by_key(|ticket| ticket.rating);
            tables.push(table);
        }
    }
    tables
}

#[cfg(test)]
mod tests {
    use twister_protocol::{Account, Seek, TimeControl};
    use uuid::Uuid;

    use super::*;

    fn ticket(rating: i32, since_seconds: Millis) -> Ticket {
        let account = Account::builder()
            .id(AccountId::random())
            .name(rating.to_string())
            .kind(AccountKind::Person)
            .administrator(false)
            .build();
        let seek = Seek::default().with_seats(Some(2));
        Ticket { id: Uuid::new_v4(), account, seek, rating, since: since_seconds * 1000 }
    }

    fn ratings(tickets: &[Ticket], seconds: Millis) -> Vec<Vec<i32>> {
        let rated = |table: Vec<&Ticket>| table.iter().map(|ticket| ticket.rating).collect();
        tables(tickets, &Blocks::new(), seconds * 1000).into_iter().map(rated).collect()
    }

    #[test]
    fn a_gap_of_300_closes_once_both_have_waited_ten_seconds() {
        let tickets = [ticket(1500, 0), ticket(1800, 60)];
        assert!(ratings(&tickets, 69).is_empty());
        assert_eq!(ratings(&tickets, 70), [[1500, 1800]]);
    }

    #[test]
    fn whoever_has_waited_longest_gets_the_closest_opponent() {
        let tickets = [ticket(1590, 2), ticket(1500, 0), ticket(1560, 1), ticket(1410, 3)];
        assert_eq!(ratings(&tickets, 3), [[1500, 1560]]);
    }

    #[test]
    fn a_newcomer_between_two_who_have_waited_does_not_keep_them_apart() {
        let tickets = [ticket(1200, 0), ticket(1500, 60), ticket(1800, 0)];
        assert_eq!(ratings(&tickets, 60), [[1200, 1800]]);
    }

    #[test]
    fn bots_and_other_clocks_wait_apart_but_guests_meet_people() {
        let mut tickets = [1500, 1501, 1502, 1503].map(|rating| ticket(rating, 0));
        tickets[1].account.kind = AccountKind::Bot;
        tickets[2].seek.clock = TimeControl::turns_of(30);
        tickets[3].account.kind = AccountKind::Guest;
        assert_eq!(ratings(&tickets, 600), [[1500, 1503]]);
    }

    #[test]
    fn all_at_a_larger_table_are_within_each_others_windows() {
        let mut tickets = [1500, 1420, 1590].map(|rating| ticket(rating, 0));
        tickets.iter_mut().for_each(|ticket| ticket.seek.seats = Some(3));
        assert!(ratings(&tickets, 3).is_empty());
        assert_eq!(ratings(&tickets, 4), [[1420, 1500, 1590]]);
    }
}

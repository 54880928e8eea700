//! Challenges. A settled one is kept for a day, or a week if its game is slow, so that a repeated
//! answer gets the same reply and the challenger can still learn of it.

use sqlx::AnyConnection;
use twister_protocol::{AccountId, Challenge, ChallengeId, ChallengeQuery};

use super::{Reader, decoded, page_size, query};
use crate::{
    store::error::Result,
    util::{
        codec::encode,
        time::{DAY, Millis},
    },
};

pub enum ChallengeChange {
    /// A conflict if the challenger already waits for an answer from the same account.
    Issue {
        challenge: Box<Challenge>,
        /// For a live game: when the challenger was last online, or 0.
        seen_at: Option<Millis>,
    },
    /// Notes that the maker of challenges to live games is still online.
    MarkSeen {
        challenger: AccountId,
        at: Millis,
    },
    /// A conflict unless the stored challenge is still pending.
    Settle {
        challenge: Box<Challenge>,
        at: Millis,
    },
    /// Stores new names, unless it has been settled meanwhile.
    Rewrite(Box<Challenge>),
    Forget(ChallengeId),
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &ChallengeChange) -> Result<()> {
    match change {
        ChallengeChange::Issue { challenge, seen_at } => {
            let Challenge { id, from, to, created_at, expires_at, .. } = &**challenge;
            let sql = "INSERT INTO challenges
                     (id, challenger, challenged, status, created_at, due_at, challenge, seen_at)
                 VALUES ($1, $2, $3, 'pending', $4, $5, $6, $7)";
            let record = encode(challenge)?;
            let insert =
                query(sql, &[id, &from.id, &to.id, created_at, expires_at, &record, seen_at]);
            insert.execute(db).await
        }
        ChallengeChange::MarkSeen { challenger, at } => {
            let sql = "UPDATE challenges SET seen_at = $2
                       WHERE challenger = $1 AND status = 'pending' AND seen_at IS NOT NULL";
            query(sql, &[challenger, at]).execute(db).await
        }
        ChallengeChange::Settle { challenge, at } => {
            let sql = "UPDATE challenges SET status = $2, due_at = $3, challenge = $4
                       WHERE id = $1 AND status = 'pending'";
            let (Challenge { id, status, .. }, record) = (&**challenge, encode(challenge)?);
            let kept_for = if challenge.terms.clock.is_slow() { 7 * DAY } else { DAY };
            query(sql, &[id, status, &(at + kept_for), &record]).change_rows(1, db).await
        }
        ChallengeChange::Rewrite(challenge) => {
            let sql = "UPDATE challenges SET challenge = $3 WHERE id = $1 AND status = $2";
            query(sql, &[&challenge.id, &challenge.status, &encode(challenge)?]).execute(db).await
        }
        ChallengeChange::Forget(id) => {
            query("DELETE FROM challenges WHERE id = $1", &[id]).execute(db).await
        }
    }
}

impl Reader<'_> {
    pub async fn challenge(self, id: ChallengeId) -> Result<Option<Challenge>> {
        let sql = "SELECT challenge FROM challenges WHERE id = $1";
        query(sql, &[&id]).row(self.pool).await?.map(|row| row.decode("challenge")).transpose()
    }

    /// A page of the challenges from and to `account` that are pending at `now`.
    pub async fn challenges(
        self,
        account: AccountId,
        page: ChallengeQuery,
        now: Millis,
    ) -> Result<Vec<Challenge>> {
        let (before_time, before_id) = match page.before {
            Some(id) => match self.challenge(id).await? {
                Some(challenge) => (challenge.created_at, id.to_string()),
                None => return Ok(Vec::new()),
            },
            None => (Millis::MAX, String::new()),
        };
        let sql = "SELECT id, challenge FROM (
                       SELECT * FROM challenges WHERE challenger = $1 AND status = 'pending'
                       UNION ALL
                       SELECT * FROM challenges WHERE challenged = $1 AND status = 'pending'
                   ) AS own WHERE due_at > $2 AND (created_at, id) < ($3, $4)
                   ORDER BY created_at DESC, id DESC LIMIT $5";
        let select =
            query(sql, &[&account, &now, &before_time, &before_id, &page_size(page.limit)]);
        Ok(decoded("challenges", "challenge", &select.rows(self.pool).await?))
    }

    /// The challenges from and to `account` that are kept, settled or not.
    pub async fn all_challenges(self, account: AccountId) -> Result<Vec<Challenge>> {
        let sql = "SELECT id, challenge FROM challenges WHERE challenger = $1 OR challenged = $1";
        Ok(decoded("challenges", "challenge", &query(sql, &[&account]).rows(self.pool).await?))
    }

    /// How many of `challenger`'s challenges wait for an answer.
    pub async fn challenges_issued(self, challenger: AccountId) -> Result<i64> {
        let sql = "SELECT count(*) FROM challenges WHERE challenger = $1 AND status = 'pending'";
        query(sql, &[&challenger]).one(self.pool).await
    }

    /// How many challenges from one account to another have come to nothing, among those made after
    /// `since` and after the last that either accepted.
    pub async fn challenges_failed(
        self,
        (from, to): (AccountId, AccountId),
        since: Millis,
    ) -> Result<u32> {
        let sql = "SELECT count(*) FROM challenges WHERE challenger = $1 AND challenged = $2
                       AND status IN ('declined', 'withdrawn', 'expired') AND created_at > (
                           SELECT coalesce(max(created_at), $3) FROM challenges
                           WHERE challenger IN ($1, $2) AND challenged IN ($1, $2)
                               AND status = 'accepted' AND created_at > $3)";
        query(sql, &[&from, &to, &since]).one(self.pool).await
    }

    /// The makers of pending challenges to live games who were last seen before `time`, in order.
    pub async fn challengers_unseen(self, time: Millis) -> Result<Vec<AccountId>> {
        let sql = "SELECT DISTINCT challenger FROM challenges
                   WHERE status = 'pending' AND seen_at IS NOT NULL AND seen_at < $1
                   ORDER BY challenger";
        query(sql, &[&time]).all(self.pool).await
    }

    /// Some of the pending challenges to live games whose makers were online, but not since `time`.
    pub async fn abandoned_challenges(self, time: Millis) -> Result<Vec<Challenge>> {
        let sql = "SELECT id, challenge FROM challenges
                   WHERE status = 'pending' AND seen_at IS NOT NULL AND seen_at BETWEEN 1 AND $1
                   LIMIT 200";
        Ok(decoded("challenges", "challenge", &query(sql, &[&time]).rows(self.pool).await?))
    }

    /// Some of the challenges that are to expire, or to be forgotten, by `now`.
    pub async fn challenges_due(self, now: Millis) -> Result<Vec<Challenge>> {
        let sql =
            "SELECT id, challenge FROM challenges WHERE due_at <= $1 ORDER BY due_at LIMIT 200";
        Ok(decoded("challenges", "challenge", &query(sql, &[&now]).rows(self.pool).await?))
    }
}

//! One table of standings for several events.

use std::cmp::Reverse;

/// What a season's events earn.
#[derive(Clone, Copy, Debug)]
pub struct SeasonScoring<'a> {
    /// The points for first place, for second and so on. A later place earns none.
    pub points: &'a [u16],
    /// How many results of each competitor count, if not all.
    pub best: Option<usize>,
}

/// One line of a season's standings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeasonStanding {
    /// The index of the competitor whose line it is.
    pub competitor: usize,
    /// From 1. Those whom no tie-break parts share a place.
    pub place: usize,
    /// The sum of the results that count.
    pub points: u64,
    /// One for each of the competitor's places, in the same order.
    pub results: Vec<SeasonResult>,
}

/// What one event gave a competitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeasonResult {
    /// The place in that event, from 1.
    pub place: usize,
    /// What the place earns. All who share it get them in full.
    pub points: u16,
    /// Whether it is among the best. Of equal results, the earlier ones are.
    pub counts: bool,
}

impl SeasonScoring<'_> {
    /// Ranks competitors, best first, given the places that each has taken.
    ///
    /// Points decide. Then more first places do, then more second places and so on, among all of a
    /// competitor's results.
    ///
    /// ```
    /// use twister_tournament::SeasonScoring;
    ///
    /// let scoring = SeasonScoring { points: &[10, 6, 4], best: Some(2) };
    /// let table = scoring.standings(&[vec![2, 2, 2], vec![1, 3]]);
    /// assert_eq!((table[0].competitor, table[0].points, table[1].points), (1, 14, 12));
    /// ```
    pub fn standings(self, places: &[Vec<usize>]) -> Vec<SeasonStanding> {
        let line = |(competitor, places): (usize, &Vec<usize>)| {
            let results = self.results(places);
            let counted = results.iter().filter(|result| result.counts);
            let points = counted.map(|result| u64::from(result.points)).sum();
            SeasonStanding { competitor, place: 0, points, results }
        };
        let mut lines = Vec::from_iter(places.iter().enumerate().map(line));
        lines.sort_by_cached_key(merit);
        for index in 0..lines.len() {
            let is_tied = index > 0 && merit(&lines[index - 1]) == merit(&lines[index]);
            lines[index].place = if is_tied { lines[index - 1].place } else { index + 1 };
        }
        lines
    }

    fn results(self, places: &[usize]) -> Vec<SeasonResult> {
        let result = |&place: &usize| {
            let points = place.checked_sub(1).and_then(|index| self.points.get(index));
            SeasonResult { place, points: points.copied().unwrap_or(0), counts: false }
        };
        let mut results = Vec::from_iter(places.iter().map(result));
        let mut best_first = Vec::from_iter(&mut results);
        best_first.sort_by_key(|result| (Reverse(result.points), result.place));
        for result in best_first.into_iter().take(self.best.unwrap_or(usize::MAX)) {
            result.counts = true;
        }
        results
    }
}

/// Sorts the better line first.
fn merit(line: &SeasonStanding) -> (Reverse<u64>, Vec<usize>) {
    let mut places = Vec::from_iter(line.results.iter().map(|result| result.place));
    places.sort_unstable();
    // Any further result is better than none.
    places.push(usize::MAX);
    (Reverse(line.points), places)
}

//! Points by place, the best results, and the tie-break of a season.

use twister_tournament::SeasonScoring;

const POINTS: &[u16] = &[10, 6, 4, 2];

/// Each line's competitor, place and points.
fn table(best: Option<usize>, places: &[Vec<usize>]) -> Vec<(usize, usize, u64)> {
    let lines = SeasonScoring { points: POINTS, best }.standings(places);
    lines.iter().map(|line| (line.competitor, line.place, line.points)).collect()
}

#[test]
fn a_place_past_the_list_earns_nothing() {
    assert_eq!(table(None, &[vec![5, 4], vec![1, 9]]), [(1, 1, 10), (0, 2, 2)]);
}

#[test]
fn only_the_best_results_count_and_of_equal_ones_the_earlier() {
    let places = [vec![2, 4, 2, 1, 2]];
    let line = &SeasonScoring { points: POINTS, best: Some(3) }.standings(&places)[0];
    let counted = Vec::from_iter(line.results.iter().map(|result| result.counts));
    assert_eq!((line.points, counted), (22, vec![true, false, true, true, false]));
    assert_eq!(table(Some(9), &places), [(0, 1, 30)]);
}

#[test]
fn equal_points_are_parted_by_the_better_places() {
    assert_eq!(table(None, &[vec![2, 2], vec![4, 1]]), [(1, 1, 12), (0, 2, 12)]);
}

#[test]
fn a_result_that_does_not_count_still_breaks_a_tie() {
    let places = [vec![1], vec![1, 7], vec![3, 1]];
    assert_eq!(table(Some(1), &places), [(2, 1, 10), (1, 2, 10), (0, 3, 10)]);
}

#[test]
fn those_with_the_same_places_share_one_and_the_next_is_skipped() {
    let places = [vec![3, 3], vec![1, 2], vec![2, 1]];
    assert_eq!(table(None, &places), [(1, 1, 16), (2, 1, 16), (0, 3, 8)]);
}

//! A tick of a series and the clone before it allocate nothing once warm.

#[test]
fn every_kind_of_match_rolls_back_without_allocating() {
    for mut contest in arcade_benches::match_ticks() {
        contest.check();
        let allocations = allocation_counter::measure(|| contest.check());
        assert_eq!(allocations.count_total, 0, "{contest:?}");
    }
}

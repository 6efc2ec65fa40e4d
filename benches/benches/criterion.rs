//! Times every contest, and its baseline where it has one.

use std::time::Duration;

use arcade_benches::Baseline;
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

fn contests(criterion: &mut Criterion) {
    for mut contest in arcade_benches::contests() {
        contest.check();
        let mut group = criterion.benchmark_group(contest.name);
        group.throughput(Throughput::Elements(contest.items));
        group.bench_function(BenchmarkId::new("product", contest.case), |bencher| {
            bencher.iter(&mut contest.product);
        });
        if let Baseline::Timed(baseline) = &mut contest.baseline {
            group.bench_function(BenchmarkId::new("baseline", contest.case), |bencher| {
                bencher.iter(&mut *baseline);
            });
        }
        group.finish();
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = contests
}
criterion_main!(benches);

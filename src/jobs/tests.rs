use std::sync::mpsc;
use std::time::Duration;

use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::pool::THREAD_BYTES;
use super::*;
use crate::api::Problem;
use crate::budget::{Budget, MIB, Stopped};

const BRIEF: Duration = Duration::from_millis(2);

fn one_slot() -> Jobs {
    Jobs::new(Capacity {
        threads: 1,
        simd: fearless_simd::Level::new(),
        jobs: 1,
        streams: 1,
        memory: 64 * MIB,
        queue_memory: THREAD_BYTES,
    })
}

/// Burns CPU time until it is stopped.
fn endless(budget: Budget) -> Result<(), Problem> {
    loop {
        budget.check()?;
    }
}

fn spawn<T: Send + 'static>(
    jobs: &Jobs,
    lane: Lane,
    work: impl FnOnce(Budget) -> Result<T, Problem> + Send + 'static,
) -> JoinHandle<Result<T, Problem>> {
    let jobs = jobs.clone();
    tokio::spawn(async move { jobs.run(lane, work).await })
}

async fn until(condition: impl Fn() -> bool) {
    let wait = async {
        while !condition() {
            sleep(BRIEF).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), wait).await.expect("it comes true");
}

/// Takes the only slot, and `bytes` of memory, until the sender is dropped.
async fn occupy(jobs: &Jobs, bytes: usize) -> mpsc::Sender<()> {
    let (release, released) = mpsc::channel();
    spawn(jobs, Lane::Light, move |budget| Ok((budget.reserve(bytes)?, released.recv()).1.ok()));
    until(|| jobs.memory().reserved() == bytes).await;
    assert_eq!(jobs.long_jobs(), 1);
    release
}

fn assert_busy<T: std::fmt::Debug>(outcome: Result<T, Problem>, phrase: &str) {
    let problem = outcome.unwrap_err();
    assert!(problem.is_transient() && problem.to_string().contains(phrase), "{problem}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_server_refuses_what_outgrows_its_allowance_and_runs_the_rest() {
    let jobs = one_slot();
    let _held = occupy(&jobs, 56 * MIB).await;
    assert_busy(jobs.run(Lane::Light, endless).await, "long jobs");
    assert_busy(jobs.run(Lane::Light, |budget| Ok(budget.reserve(5 * MIB)?)).await, "long jobs");
    let small = jobs.run(Lane::Light, |budget| Ok(budget.reserve(MIB)?.bytes())).await;
    assert_eq!(small.unwrap(), MIB);
}

#[tokio::test(flavor = "multi_thread")]
async fn time_without_the_cpu_promotes_nothing() {
    let jobs = one_slot();
    let _held = occupy(&jobs, 5 * MIB).await;
    let descheduled = |budget: Budget| {
        std::thread::sleep(Duration::from_millis(100));
        Ok(budget.check()?)
    };
    assert!(jobs.run(Lane::Light, descheduled).await.is_ok());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_waits_for_a_slot_with_its_clock_stopped_and_the_queue_is_bounded() {
    let jobs = one_slot();
    let held = occupy(&jobs, 5 * MIB).await;
    let waiter = spawn(&jobs, Lane::Light, |budget| {
        let budget = budget.within(Duration::from_millis(300));
        let _memory = budget.reserve(5 * MIB)?;
        Ok(budget.check()?)
    });
    until(|| jobs.waiting_jobs() == 1).await;
    assert_busy(jobs.run(Lane::Light, |budget| Ok(budget.reserve(5 * MIB)?)).await, "long jobs");
    sleep(Duration::from_millis(300)).await;
    drop(held);
    waiter.await.unwrap().unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn memory_that_will_never_be_there_is_refused_for_good() {
    let refusal = one_slot().run(Lane::Light, |budget| Ok(budget.reserve(57 * MIB)?)).await;
    let problem = refusal.unwrap_err();
    assert!(!problem.is_transient() && problem.to_string().contains("at most 56 MiB"), "{problem}");
}

#[tokio::test(flavor = "multi_thread")]
async fn streams_with_no_slot_take_turns() {
    let jobs = one_slot();
    let _held = occupy(&jobs, 5 * MIB).await;
    let hogs: Vec<_> = (0..4).map(|_| spawn(&jobs, Lane::Stream, endless)).collect();
    until(|| jobs.competitors() == 5).await;
    assert_eq!(jobs.run(Lane::Stream, |_| Ok(1)).await.unwrap(), 1);
    assert!(!hogs.iter().any(JoinHandle::is_finished));
    hogs.iter().for_each(JoinHandle::abort);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_abandoned_job_is_cancelled_and_holds_its_slot_until_it_ends() {
    let jobs = one_slot();
    let (report, reported) = mpsc::sync_channel(0);
    let job = spawn(&jobs, Lane::Light, move |budget| {
        endless(budget.clone()).ok();
        Ok(report.send(budget.check()))
    });
    until(|| jobs.long_jobs() == 1).await;
    job.abort();
    assert!(job.await.unwrap_err().is_cancelled());
    assert_eq!(jobs.long_jobs(), 1);
    assert_eq!(reported.recv(), Ok(Err(Stopped::Cancelled)));
    until(|| jobs.long_jobs() == 0).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn stopping_cancels_running_and_later_jobs() {
    let jobs = one_slot();
    let running = spawn(&jobs, Lane::Light, endless);
    until(|| jobs.long_jobs() == 1).await;
    jobs.stop();
    assert_busy(running.await.unwrap(), "shutting down");
    assert_busy(jobs.run(Lane::Light, endless).await, "shutting down");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_is_a_500_and_loses_no_capacity() {
    let jobs = one_slot();
    let faulty = |budget: Budget| {
        let _memory = budget.reserve(5 * MIB)?;
        panic!("a faulty solver")
    };
    assert_eq!(jobs.run::<()>(Lane::Light, faulty).await.unwrap_err().status(), 500);
    assert_eq!((jobs.long_jobs(), jobs.memory().reserved()), (0, 0));
}

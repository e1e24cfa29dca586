use std::sync::mpsc;

use tokio::time::{sleep, timeout};

use super::*;
use crate::budget::Stopped;

const LONG: Duration = Duration::from_secs(60);
const BRIEF: Duration = Duration::from_millis(20);
const HEAVY: Load = Load::Heavy { bytes: 60 };

fn one_slot() -> Jobs {
    Jobs::new(Capacity { threads: 1, jobs: 1, streams: 1, memory: 200 })
}

fn until_stopped(budget: &Budget) -> Stopped {
    loop {
        match budget.check() {
            Ok(()) => std::thread::sleep(Duration::from_millis(1)),
            Err(why) => return why,
        }
    }
}

#[tokio::test]
async fn a_full_server_refuses_heavy_work_and_still_runs_light_work() {
    let jobs = one_slot();
    let _held = jobs.admit(HEAVY).unwrap();
    assert_eq!(jobs.run(HEAVY, LONG, |_| 1).await, Err(JobError::Full("long jobs")));
    assert_eq!(jobs.run(Load::Light, LONG, |_| 1).await, Ok(1));
}

#[test]
fn memory_that_is_busy_differs_from_memory_that_will_never_be_there() {
    let jobs = one_slot();
    let _held = jobs.admit(HEAVY).unwrap();
    let refusal = |bytes| jobs.admit(Load::Stream { bytes }).err();
    assert_eq!(refusal(141), Some(JobError::MemoryInUse));
    assert_eq!(refusal(201), Some(JobError::TooBig { needed: 201, capacity: 200 }));
    assert_eq!(refusal(140), None);
}

#[tokio::test]
async fn the_deadline_reaches_the_solver() {
    assert_eq!(one_slot().run(HEAVY, BRIEF, until_stopped).await, Ok(Stopped::OutOfTime));
}

#[tokio::test]
async fn an_abandoned_job_is_cancelled_and_holds_its_slot_until_it_ends() {
    let jobs = one_slot();
    let (report, reported) = mpsc::sync_channel(0);
    let job = jobs.run(HEAVY, LONG, move |budget| report.send(until_stopped(budget)));
    assert!(timeout(BRIEF, job).await.is_err());
    assert_eq!(jobs.heavy_jobs(), 1);
    assert_eq!(reported.recv(), Ok(Stopped::Cancelled));
}

#[tokio::test]
async fn stopping_cancels_running_and_later_jobs() {
    let jobs = one_slot();
    let stop = async {
        sleep(BRIEF).await;
        jobs.stop();
    };
    let (running, ()) = tokio::join!(jobs.run(HEAVY, LONG, until_stopped), stop);
    assert_eq!(running, Ok(Stopped::Cancelled));
    assert_eq!(jobs.run(HEAVY, LONG, Budget::check).await, Ok(Err(Stopped::Cancelled)));
}

#[tokio::test]
async fn a_panic_loses_no_capacity() {
    let jobs = one_slot();
    assert_eq!(
        jobs.run::<()>(HEAVY, LONG, |_| panic!("a faulty solver")).await,
        Err(JobError::Panicked)
    );
    assert_eq!((jobs.heavy_jobs(), jobs.memory().reserved()), (0, 0));
}

#[test]
fn an_unread_reply_keeps_its_memory_but_not_its_slot() {
    let jobs = one_slot();
    let reply = jobs.admit(HEAVY).unwrap().reply(vec![0; 25]);
    assert_eq!((jobs.heavy_jobs(), jobs.memory().reserved()), (0, 25));
    drop(reply);
    assert_eq!(jobs.memory().reserved(), 0);
}

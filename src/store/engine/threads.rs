//! The threads that own the connections, and the queue from which they take their work.
//!
//! SQLite has one writer, which commits all the waiting writes together. PostgreSQL has several,
//! which take one piece of work each. Reads have threads of their own, and long reads another, so that
//! none holds up a move.

use std::{
    collections::VecDeque,
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use futures_util::FutureExt;
use parking_lot::{Condvar, Mutex};
use tokio::{sync::oneshot, time::timeout};
use tokio_util::task::TaskTracker;

use super::{Access, Db, Logged, PATIENCE};
use crate::store::{Error, Location, Result, error::failed};

const POSTGRES_WRITERS: usize = 5;
const POSTGRES_READERS: usize = 2;
const COMMITTED_TOGETHER: usize = 256;
/// Once a caller has waited in vain, those who queued behind it hardly wait for a while.
const SHORT_PATIENCE: Duration = Duration::from_millis(100);
const SHORT_PATIENCE_LASTS: Duration = Duration::from_secs(5);
const RETRY_LOCK_EVERY: Duration = Duration::from_millis(2);
/// How long to wait for a lock in long work, whose caller sets no limit.
const RETRY_LOCK_FOR: Duration = Duration::from_secs(5);

/// The threads end when this is closed or dropped.
pub(in crate::store) struct DbThreads {
    writers: Lane,
    readers: Lane,
    long_reader: Lane,
    /// A database in memory has one connection. Nothing can hold it up, so it needs no timer.
    is_in_memory: bool,
    gave_up_at: Mutex<Option<Instant>>,
}

/// Some threads, and the work that waits for them.
#[derive(Default)]
struct Lane {
    queue: Arc<Queue>,
    running: TaskTracker,
}

#[derive(Default)]
struct Queue {
    waiting: Mutex<Waiting>,
    changed: Condvar,
}

#[derive(Default)]
struct Waiting {
    jobs: VecDeque<QueuedWork>,
    is_closed: bool,
}

struct QueuedWork {
    access: Access,
    asked_at: Instant,
    work: Box<dyn Work>,
}

trait Work: Send {
    fn run(&mut self, db: &mut Db) -> Result<()>;
    fn is_wanted(&self) -> bool;
    fn answer(self: Box<Self>, outcome: Result<()>);
}

struct Call<F, T> {
    function: F,
    value: Option<T>,
    caller: oneshot::Sender<Result<T>>,
    say: Say,
    has_the_say: bool,
}

/// The right to decide what becomes of a piece of work. Its caller takes this to give the work up,
/// and its thread to commit it, so that no caller is told of a failure that is then stored.
#[derive(Clone, Default)]
struct Say(Arc<AtomicBool>);

impl Say {
    /// Only the first to try succeeds.
    fn take(&self) -> bool {
        !self.0.swap(true, SeqCst)
    }
}

impl<F: Fn(&mut Db) -> Result<T> + Send, T: Send> Work for Call<F, T> {
    fn run(&mut self, db: &mut Db) -> Result<()> {
        let done = catch_unwind(AssertUnwindSafe(|| (self.function)(db)));
        self.value = Some(done.map_err(|_| failed("a query panicked, which is a bug"))??);
        self.has_the_say |= self.say.take();
        if self.has_the_say && self.is_wanted() { Ok(()) } else { Err(Error::NoAnswer) }
    }

    fn is_wanted(&self) -> bool {
        !self.caller.is_closed()
    }

    fn answer(self: Box<Self>, outcome: Result<()>) {
        let Self { caller, value, .. } = *self;
        let _ = caller.send(outcome.and_then(|()| value.ok_or(Error::NoAnswer)));
    }
}

impl DbThreads {
    /// Starts the threads. Each connects when it first has work.
    pub fn start(location: &Location) -> Result<Self> {
        let threads = Self {
            writers: Lane::default(),
            readers: Lane::default(),
            long_reader: Lane::default(),
            is_in_memory: *location == Location::Memory,
            gave_up_at: Mutex::default(),
        };
        let logged = Logged::default();
        let (writers, readers, long_readers) = match location {
            Location::Memory => (1, 0, 0),
            Location::File(_) => (1, 1, 1),
            Location::Postgres(_) => (POSTGRES_WRITERS, POSTGRES_READERS, 1),
        };
        let lanes = iter::repeat_n(&threads.writers, writers)
            .chain(iter::repeat_n(&threads.readers, readers))
            .chain(iter::repeat_n(&threads.long_reader, long_readers));
        for lane in lanes {
            let db_thread =
                DbThread { location: location.clone(), logged: logged.clone(), db: None };
            let queue = Arc::clone(&lane.queue);
            let running = lane.running.token();
            let serve = move || {
                db_thread.serve(&queue);
                drop(running);
            };
            thread::Builder::new().name("store".to_owned()).spawn(serve).map_err(failed)?;
        }
        Ok(threads)
    }

    /// `function` may run more than once, and only its last run counts.
    pub async fn call<T: Send + 'static>(
        &self,
        access: Access,
        function: impl Fn(&mut Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (caller, answer) = oneshot::channel();
        let say = Say::default();
        let call = Call { function, value: None, caller, say: say.clone(), has_the_say: false };
        let work = Box::new(call);
        let queue = &self.lane_for(access).queue;
        match &mut *queue.waiting.lock() {
            Waiting { is_closed: true, .. } => return Err(failed("the database has been closed")),
            Waiting { jobs, .. } => {
                jobs.push_back(QueuedWork { access, asked_at: Instant::now(), work });
            }
        }
        // Waking a thread is dear, so every task that is ready adds its work first.
        tokio::task::yield_now().await;
        queue.changed.notify_one();
        let mut answer = answer.map(|sent| sent.unwrap_or(Err(Error::NoAnswer)));
        if access.is_long() || self.is_in_memory {
            return answer.await;
        }
        let is_failing =
            self.gave_up_at.lock().is_some_and(|at| at.elapsed() < SHORT_PATIENCE_LASTS);
        let patience = if is_failing { SHORT_PATIENCE } else { PATIENCE };
        let answer = match timeout(patience, &mut answer).await {
            Ok(in_time) => in_time,
            Err(_) if say.take() => Err(Error::NoAnswer),
            // It is being committed, so only its thread can tell how that ends.
            Err(_) => answer.await,
        };
        match answer {
            Ok(_) if access.writes() => *self.gave_up_at.lock() = None,
            Err(Error::NoAnswer) if !is_failing => *self.gave_up_at.lock() = Some(Instant::now()),
            _ => {}
        }
        answer
    }

    fn lane_for(&self, access: Access) -> &Lane {
        match access {
            _ if self.is_in_memory => &self.writers,
            Access::Read => &self.readers,
            Access::LongRead | Access::Snapshot => &self.long_reader,
            Access::Write | Access::WriteAlone | Access::LongWrite => &self.writers,
        }
    }

    /// SQLite's last connection folds the log in, so they close one by one with the writer last.
    fn lanes(&self) -> [&Lane; 3] {
        [&self.long_reader, &self.readers, &self.writers]
    }

    /// Finishes the work that is waiting, and closes the connections.
    pub async fn close(&self) {
        for lane in self.lanes() {
            lane.queue.close();
            lane.running.close();
            lane.running.wait().await;
        }
    }
}

impl Drop for DbThreads {
    fn drop(&mut self) {
        for lane in self.lanes() {
            lane.queue.close();
        }
    }
}

impl Queue {
    fn close(&self) {
        self.waiting.lock().is_closed = true;
        self.changed.notify_all();
    }

    /// Adds up to `most` to the jobs that wait for a lock. Returns false when all is over.
    fn take(&self, jobs: &mut Vec<QueuedWork>, most: usize) -> bool {
        let mut waiting = self.waiting.lock();
        if jobs.is_empty() {
            self.changed.wait_while(&mut waiting, |now| now.jobs.is_empty() && !now.is_closed);
        } else if waiting.jobs.is_empty() {
            self.changed.wait_for(&mut waiting, RETRY_LOCK_EVERY);
        }
        let count = most.min(waiting.jobs.len());
        jobs.extend(waiting.jobs.drain(..count));
        !jobs.is_empty()
    }
}

struct DbThread {
    location: Location,
    logged: Logged,
    db: Option<Db>,
}

impl DbThread {
    fn serve(mut self, queue: &Queue) {
        let most = if self.location.is_postgres() { 1 } else { COMMITTED_TOGETHER };
        let mut jobs = Vec::new();
        while queue.take(&mut jobs, most) {
            let wanted = jobs.drain(..).filter(|job| job.work.is_wanted());
            let (writes, reads): (Vec<_>, _) = wanted.partition(|job| job.access.writes());
            self.settle(writes, &mut jobs);
            for read in reads {
                self.settle(vec![read], &mut jobs);
            }
        }
    }

    /// Answers each job, or leaves it among those that wait for a lock.
    fn settle(&mut self, mut jobs: Vec<QueuedWork>, locked_out: &mut Vec<QueuedWork>) {
        let outcome = self.run_together(&mut jobs);
        match outcome {
            Err(Error::Locked) => {
                locked_out
                    .extend(jobs.extract_if(.., |job| job.asked_at.elapsed() < RETRY_LOCK_FOR));
            }
            // One job's failure must not undo the others. A second try would hide a doubt about the first.
            Err(ref error) if jobs.len() > 1 && !matches!(error, Error::Unconfirmed(_)) => {
                jobs.drain(..).for_each(|job| self.settle(vec![job], locked_out));
            }
            // The connection may be broken, and a file that was opened read-only stays so.
            Err(_) if self.location != Location::Memory => self.db = None,
            Ok(()) | Err(_) => {}
        }
        for job in jobs {
            job.work.answer(outcome.clone());
        }
    }

    fn run_together(&mut self, jobs: &mut [QueuedWork]) -> Result<()> {
        let Some(access) = jobs.first().map(|job| job.access) else { return Ok(()) };
        let db = self.begin(access)?;
        let done = jobs.iter_mut().try_for_each(|job| job.work.run(db));
        db.end(access, done)
    }

    fn begin(&mut self, access: Access) -> Result<&mut Db> {
        match self.db.as_mut().map(|db| db.driver.begin(access)) {
            // The server may have restarted since this connection was last used.
            Some(Err(Error::Failed(_))) if self.location.is_postgres() => self.db = None,
            Some(begun) => begun?,
            None => {}
        }
        match &mut self.db {
            Some(db) => Ok(db),
            none => {
                let mut db = Db { logged: self.logged.clone(), ..Db::open(&self.location)? };
                if db.is_postgres {
                    db.join_users()?;
                } else {
                    // Locks are waited for in `serve`, which drops the work that is no longer wanted.
                    db.script("PRAGMA busy_timeout = 0")?;
                }
                let db = none.insert(db);
                db.driver.begin(access).map(|()| db)
            }
        }
    }
}

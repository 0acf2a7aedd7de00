//! The ways in which a system asks a program to stop.

use std::io;

use futures_util::{FutureExt, future::select_all};

/// Listens from now on, and not only from the first poll.
#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut kinds = vec![SignalKind::terminate(), SignalKind::interrupt()];
    if !outlives_its_terminal() {
        kinds.push(SignalKind::hangup());
    }
    let mut arrivals = Vec::new();
    for kind in kinds {
        let mut listener = signal(kind)?;
        arrivals.push(async move { listener.recv().await }.boxed());
    }
    Ok(select_all(arrivals).map(drop))
}

/// Whether the program was started to ignore SIGHUP, as by `nohup`. Listening would undo that.
#[cfg(unix)]
fn outlives_its_terminal() -> bool {
    use std::{fs, io::IsTerminal};

    const HANGUP_BIT: u64 = 1;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & HANGUP_BIT != 0,
        // Only Linux tells. `nohup` never leaves the log on a terminal.
        None => !io::stderr().is_terminal(),
    }
}

/// Listens from now on, and not only from the first poll. A closed window allows five seconds.
#[cfg(windows)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let mut interrupt = ctrl_c()?;
    let mut break_key = ctrl_break()?;
    let mut closed_window = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    let arrivals = [
        async move { interrupt.recv().await }.boxed(),
        async move { break_key.recv().await }.boxed(),
        async move { closed_window.recv().await }.boxed(),
        async move { shutdown.recv().await }.boxed(),
    ];
    Ok(select_all(arrivals).map(drop))
}

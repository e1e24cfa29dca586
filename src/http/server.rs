//! Accepting connections, closing the ones that stall, and shutting down.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;

use super::{App, observe};

/// Further connections wait in the kernel's backlog.
const MAX_CONNECTIONS: usize = 2048;

/// The most that is buffered for a connection in each direction, so also the largest head.
const CONNECTION_BUFFER_BYTES: usize = 128 * 1024;

/// On shutdown, requests get this long to finish, and then as long again to say that they did not.
const DRAIN: Duration = Duration::from_secs(3);

/// Serves `router` until `shutdown` completes, then ends the open requests and returns.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    app: App,
    shutdown: impl Future<Output = ()>,
) {
    let patience = app.config.client_timeout;
    let mut http = http1::Builder::new();
    // The header timer also runs between requests, so it closes idle connections too.
    http.timer(TokioTimer::new())
        .header_read_timeout(patience)
        .max_header_size(CONNECTION_BUFFER_BYTES)
        .max_buf_size(CONNECTION_BUFFER_BYTES);
    let connections = GracefulShutdown::new();
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let accept = async {
        loop {
            let place = places.clone().acquire_owned().await;
            // Unlike tokio's, axum's `accept` waits and retries when descriptors run out.
            let (socket, _) = Listener::accept(&mut listener).await;
            let Ok(socket) = tuned(socket, patience) else { continue };
            let service = TowerToHyperService::new(router.clone());
            let connection =
                connections.watch(http.serve_connection(TokioIo::new(Box::pin(socket)), service));
            tokio::spawn(async move { (connection.await, place) });
        }
    };
    tokio::select! {
        () = accept => {}
        () = observe::collect_metrics() => {}
        () = shutdown => {}
    }
    drop(listener);
    let mut drained = pin!(connections.shutdown());
    if timeout(DRAIN, &mut drained).await.is_err() {
        app.jobs.stop();
        if timeout(DRAIN, drained).await.is_err() {
            tracing::warn!("dropping connections whose clients are not reading");
        }
    }
}

fn tuned(socket: TcpStream, patience: Duration) -> std::io::Result<TimeoutStream<TcpStream>> {
    socket.set_nodelay(true)?;
    // Left alone, Linux queues megabytes for each stalled reader, and calls the socket writable
    // only once a third of them has gone, which makes a slow reader look like a stalled one.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_notsent_lowat(CONNECTION_BUFFER_BYTES as u32)?;
    let mut socket = TimeoutStream::new(socket);
    socket.set_write_timeout(Some(patience));
    Ok(socket)
}

//! Accepting connections, serving each to its end, and shutting down.

use std::convert::Infallible;
use std::error::Error;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{Request, Version};
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;

use super::admission::{Admission, Admitted};
use super::app::App;
use super::connection::{Connection, MAX_BUFFER_BYTES, Transport};
use super::observe;
use super::router::router;

/// Connections that the kernel holds until they are accepted. Past it, a client waits a second.
const BACKLOG: u32 = 4096;

/// On shutdown, requests get this long to finish, and then as long again to say that they did not.
const DRAIN: Duration = Duration::from_secs(3);

/// Binds `address`.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until `shutdown` completes, then ends the open requests and returns.
pub async fn serve(mut listener: TcpListener, app: App, shutdown: impl Future<Output = ()>) {
    let server = Arc::new(Server {
        router: router(&app),
        admission: Arc::new(Admission::new(app.config.connections)),
        patience: app.config.client_timeout,
    });
    let connections = GracefulShutdown::new();
    let accept = async {
        loop {
            // Unlike tokio's, axum's `accept` waits and retries when descriptors run out.
            let (socket, _) = Listener::accept(&mut listener).await;
            app.jobs.expect_request();
            let Ok(connection) = Connection::new(socket, app.jobs.clone()) else { continue };
            let admitted = server.admission.admit(connection).await;
            tokio::spawn(server.clone().attend(admitted, connections.watcher()));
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

struct Server {
    router: Router,
    admission: Arc<Admission>,
    patience: Duration,
}

impl Server {
    async fn attend(self: Arc<Self>, admitted: Admitted, shutdown: Watcher) {
        let (connection, patience) = (&admitted.connection, self.patience);
        let exchange_and_close = async {
            let outcome = tokio::select! {
                biased;
                outcome = self.exchange(connection.clone(), shutdown) => outcome,
                () = connection.client_left() => return,
            };
            if outcome.err().is_none_or(|error| has_refused_head(&error)) {
                timeout(patience, connection.close()).await.ok();
            }
        };
        tokio::select! {
            biased;
            () = exchange_and_close => {}
            () = connection.evicted.notified() => {}
        }
    }

    /// Answers requests until one side has had enough.
    async fn exchange(
        self: Arc<Self>,
        connection: Arc<Connection>,
        shutdown: Watcher,
    ) -> hyper::Result<()> {
        let mut transport = TimeoutStream::new(Transport(connection.clone()));
        transport.set_write_timeout(Some(self.patience));
        let mut http = http1::Builder::new();
        // The header timer also runs between requests, so it closes idle connections too.
        http.timer(TokioTimer::new())
            .header_read_timeout(self.patience)
            .max_header_size(MAX_BUFFER_BYTES)
            .max_buf_size(MAX_BUFFER_BYTES);
        let routes = TowerToHyperService::new(self.router.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            self.admission.begin(&connection, &mut request);
            // HTTP/1.0 has no chunks, so only a reset can tell a cut body from a whole one.
            if request.version() == Version::HTTP_10 {
                connection.reset_unless_closed();
            }
            let (response, queued) = (routes.call(request), Queued(connection.clone()));
            async move {
                let until_queued = move |error| (&queued, error).1;
                Ok::<_, Infallible>(response.await?.map(|body| body.map_err(until_queued)))
            }
        });
        shutdown.watch(http.serve_connection(TokioIo::new(Box::pin(transport)), service)).await
    }
}

/// Whether a status has been sent for a head that was malformed, or that there was no room for.
fn has_refused_head(error: &hyper::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    error.is_parse() || cause.is_some_and(|cause| cause.kind() == io::ErrorKind::OutOfMemory)
}

/// Goes with a reply's body, which hyper drops once it has queued all of it.
struct Queued(Arc<Connection>);

impl Drop for Queued {
    fn drop(&mut self) {
        self.0.reply_is_queued();
    }
}

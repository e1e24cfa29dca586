//! One client's socket, as hyper reads and writes it and as the server watches it.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use bytes::BufMut;
use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::{Notify, OwnedSemaphorePermit};
use tokio::time::timeout;

use crate::budget::{Memory, Reservation};
use crate::jobs::Jobs;

/// What an open connection takes: its task, two small buffers, and a short reply or problem.
pub const CONNECTION_BYTES: usize = 24 * 1024;

/// The most that is buffered for a connection in each direction, so also the largest head.
pub(super) const MAX_BUFFER_BYTES: usize = 128 * 1024;

/// hyper's read buffer starts at 8 KiB, and doubles whenever a read fills it. These two don't.
const SMALL_READ_BYTES: usize = 8 * 1024 - 1;
const LARGE_READ_BYTES: usize = 32 * 1024 - 1;

/// What is read is in the buffer, with as much room again, and a query is then decoded.
const BYTES_PER_BYTE_READ: usize = 3;

/// A head that has not arrived whole cannot be routed, so it gets this instead of a problem.
const NO_ROOM_FOR_HEAD: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 1\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

/// A client that is told no more gets this long to send something, before it is closed on.
const LINGER: Duration = Duration::from_secs(2);

pub(super) struct Connection {
    socket: TcpStream,
    jobs: Jobs,
    account: Memory,
    state: Mutex<State>,
    /// Tells the connection's task to make room for another.
    pub evicted: Notify,
}

struct State {
    /// Held from a request's head until the last byte of its reply has been written.
    request: Option<OwnedSemaphorePermit>,
    is_reply_queued: bool,
    last_used: Instant,
    read_since_reply: usize,
    buffer: Reservation,
}

impl Connection {
    pub fn new(socket: TcpStream, jobs: Jobs) -> io::Result<Self> {
        socket.set_nodelay(true)?;
        // Left alone, Linux queues megabytes for each stalled reader, and calls the socket writable
        // only once a third of them has gone, which makes a slow reader look like a stalled one.
        #[cfg(target_os = "linux")]
        SockRef::from(&socket).set_tcp_notsent_lowat(MAX_BUFFER_BYTES as u32)?;
        let state = Mutex::new(State {
            request: None,
            is_reply_queued: false,
            last_used: Instant::now(),
            read_since_reply: 0,
            buffer: Reservation::default(),
        });
        Ok(Self {
            socket,
            account: jobs.memory().new_account(),
            jobs,
            state,
            evicted: Notify::new(),
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no panic under the lock")
    }

    /// Since when it has been waiting for a request, if it is.
    pub fn idle_since(&self) -> Option<Instant> {
        let state = self.state();
        state.request.is_none().then_some(state.last_used)
    }

    pub fn begin_request(&self, place: Option<OwnedSemaphorePermit>) {
        let mut state = self.state();
        (state.request, state.is_reply_queued, state.last_used) = (place, false, Instant::now());
    }

    /// The request ends with the next flush.
    pub fn reply_is_queued(&self) {
        let mut state = self.state();
        (state.is_reply_queued, state.read_since_reply) = (true, 0);
    }

    /// Makes any end but [`Connection::close`] a reset, the death of this process too.
    pub fn reset_unless_closed(&self) {
        SockRef::from(&self.socket).set_linger(Some(Duration::ZERO)).ok();
    }

    /// Waits until the client has closed its side, even if some of what it sent is still unread.
    /// hyper stops looking for that while it has unread bytes, such as a stray line end.
    pub async fn client_left(&self) {
        cfg_select! {
            // Nothing here has priority data, so only a close can meet this interest.
            target_os = "linux" => _ = self.socket.ready(tokio::io::Interest::PRIORITY).await,
            _ => std::future::pending().await,
        }
    }

    /// Says that no more will come, and reads on until the client has seen it. Closing on data
    /// that is still arriving would reset the connection, and lose the reply (RFC 9112, 9.6).
    pub async fn close(&self) -> io::Result<()> {
        self.begin_request(None);
        self.state().buffer.shrink_to(0);
        let socket = SockRef::from(&self.socket);
        socket.set_linger(None)?;
        socket.shutdown(std::net::Shutdown::Write)?;
        loop {
            timeout(LINGER, self.socket.readable()).await??;
            // Bound first, so that the buffer is no part of every connection's future.
            let read = self.socket.try_read(&mut [0; LARGE_READ_BYTES]);
            match read {
                Ok(0) => return Ok(()),
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                _ => tokio::task::consume_budget().await,
            }
        }
    }

    /// How much to read next. A buffer that outgrows the connection's share goes in the ledger.
    fn room_to_read(&self) -> io::Result<usize> {
        let mut state = self.state();
        if state.read_since_reply < SMALL_READ_BYTES {
            return Ok(SMALL_READ_BYTES);
        }
        // A body passes through the buffer, but a head gathers there.
        let is_head = state.request.is_none();
        let buffered =
            if is_head { state.read_since_reply.min(MAX_BUFFER_BYTES) } else { LARGE_READ_BYTES };
        let needed = state.buffer.bytes().max(buffered * BYTES_PER_BYTE_READ);
        let reserve = |more| self.jobs.memory_for_input(&self.account, more).reserve(more);
        match (state.buffer.resize(needed, reserve), is_head) {
            (Ok(()), false) => Ok(LARGE_READ_BYTES),
            (Ok(()), true) | (Err(_), false) => Ok(SMALL_READ_BYTES),
            (Err(_), true) => {
                self.socket.try_write(NO_ROOM_FOR_HEAD)?;
                Err(io::ErrorKind::OutOfMemory.into())
            }
        }
    }
}

/// hyper's handle on a connection.
pub(super) struct Transport(pub Arc<Connection>);

impl Transport {
    fn poll_send(
        &self,
        context: &mut Context,
        send: impl Fn(&TcpStream) -> io::Result<usize>,
    ) -> Poll<io::Result<usize>> {
        loop {
            ready!(self.0.socket.poll_write_ready(context))?;
            match send(&self.0.socket) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                sent => return Poll::Ready(sent),
            }
        }
    }
}

impl AsyncRead for Transport {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        loop {
            ready!(self.0.socket.poll_read_ready(context))?;
            match self.0.socket.try_read_buf(&mut buffer.limit(self.0.room_to_read()?)) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                read => {
                    return Poll::Ready(read.map(|bytes| self.0.state().read_since_reply += bytes));
                }
            }
        }
    }
}

impl AsyncWrite for Transport {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_send(context, |socket| socket.try_write(bytes))
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        self.poll_send(context, |socket| socket.try_write_vectored(slices))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper flushes once it has written all that it had queued.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        let mut state = self.0.state();
        if std::mem::take(&mut state.is_reply_queued) {
            (state.request, state.last_used) = (None, Instant::now());
        }
        Poll::Ready(Ok(()))
    }

    /// That is left to [`Connection::close`].
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

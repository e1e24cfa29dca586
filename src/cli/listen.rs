//! Where the service listens.

use std::net::{SocketAddr, ToSocketAddrs};

use clap::{ArgMatches, parser::ValueSource};

#[derive(clap::Args)]
pub struct Listen {
    /// Address and port
    #[arg(long, env = "QUEENSIDE_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR", value_parser = resolve)]
    listen: SocketAddr,
    /// Replaces the port of that address
    #[arg(long, env = "PORT")]
    port: Option<u16>,
}

impl Listen {
    /// The address. As everywhere, a flag wins over a variable, so `--listen` wins over `PORT`.
    pub fn address(&self, flags: &ArgMatches) -> SocketAddr {
        let is_flag = |name| flags.value_source(name) == Some(ValueSource::CommandLine);
        let port = self.port.filter(|_| is_flag("port") || !is_flag("listen"));
        SocketAddr::new(self.listen.ip(), port.unwrap_or(self.listen.port()))
    }
}

fn resolve(text: &str) -> Result<SocketAddr, &'static str> {
    let first = text.trim().to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    first.ok_or("expected a host and a port, such as 0.0.0.0:8080")
}

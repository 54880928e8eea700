//! The machines of `scripts/check-partitions`: network namespaces, joined by a router. Without that
//! script, they are all this one.

use std::{env, ffi::OsStr, net::Ipv4Addr, sync::LazyLock};

use tokio::process::Command;

/// What the names of the namespaces start with.
static PREFIX: LazyLock<Option<String>> = LazyLock::new(|| env::var("TWISTER_TEST_NETWORK").ok());

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Machine {
    /// The test's own.
    Players,
    Postgres,
    Nats,
    Node(usize),
}

pub(crate) fn has_separate_machines() -> bool {
    PREFIX.is_some()
}

impl Machine {
    const fn number(self) -> u8 {
        match self {
            Self::Players => 1,
            Self::Postgres => 2,
            Self::Nats => 3,
            Self::Node(index) => 4 + index as u8,
        }
    }

    pub(super) fn ip(self) -> Ipv4Addr {
        if has_separate_machines() { [10, 0, self.number(), 2].into() } else { Ipv4Addr::LOCALHOST }
    }

    /// `ip` replaces itself with the program, so signals reach it.
    pub(super) fn command(self, program: impl AsRef<OsStr>) -> Command {
        let Some(prefix) = &*PREFIX else { return Command::new(program) };
        let mut ip = Command::new("ip");
        ip.args(["netns", "exec", &format!("{prefix}{}", self.number())]).arg(program);
        ip
    }

    /// Has the router drop this machine's packets to `other` in silence, or carry them again.
    pub(crate) async fn set_cut_off_from(self, other: Self, is_cut_off: bool) {
        let router = format!("{}router", PREFIX.as_ref().unwrap());
        let (from, to) = (self.ip().to_string(), other.ip().to_string());
        let mut ip = Command::new("ip");
        ip.args(["-netns", &router, "rule", if is_cut_off { "add" } else { "delete" }]);
        assert!(ip.args(["from", &from, "to", &to, "blackhole"]).status().await.unwrap().success());
    }
}

//! What the tests share: a server, raw sockets to it, and a table played one command at a time.

mod accidents;
mod answers;
mod binary;
mod brawler;
mod cluster;
mod greedy;
mod lossy;
mod metrics;
mod network;
mod nodes;
mod openapi;
mod people;
mod proxy;
mod raw;
mod rehearsal;
mod relay;
mod server;
mod smtp;
mod store;
mod table;
mod time;
mod tournament;
mod waiting;
mod wire;

pub(crate) use self::{
    answers::{column, id, refusal, verdict},
    binary::{build, complaint, printed_url, twister},
    brawler::{brawl, nearest_move},
    cluster::{Cluster, Nats},
    greedy::{greedy_choice, play_out},
    lossy::Loss,
    network::{Machine, has_separate_machines},
    nodes::Nodes,
    openapi::{OpenApi, check},
    people::{Holder, NO_BODY, PASSWORD},
    proxy::{Passage, Proxy},
    raw::{Answer, Raw},
    rehearsal::Rehearsal,
    relay::Relay,
    server::TestServer,
    smtp::{Mail, SITE, SmtpServer},
    store::Store,
    table::{Table, arena, rated_arena},
    time::{DAY, HOUR},
    tournament::{Tournament, table_of},
    waiting::{eventually, hold_for, soon},
    wire::Wire,
};

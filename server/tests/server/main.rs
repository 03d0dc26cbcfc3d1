#[cfg(unix)]
mod capacity;
#[allow(dead_code, reason = "shared with the engine's tests")]
#[path = "../../../tests/rust/support/device.rs"]
mod device;
mod durability;
mod erasure;
mod harness;
mod health;
mod origins;
mod owner;
mod players;
mod previews;
mod rankings;
mod refusals;
mod rounds;
mod store;
mod sync {
    mod cookie;
    mod devices;
    mod limits;
    mod model;
    mod storage;
}
mod syncing;
mod upgrades;
mod web;

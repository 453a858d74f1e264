//! The session, driven as the page's host drives it.

mod actions;
mod backup;
mod browser;
mod coaching;
mod counting;
mod enter;
mod friends;
mod games;
mod links;
mod migration;
mod mock_engine;
mod properties;
mod publishing;
mod review;
mod review_all;
mod storage;
mod studies;
mod study;
mod tab;
mod trainer;

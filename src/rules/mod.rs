//! The rule modules. Nothing outside this folder names one, and none imports another.

mod aggression;
mod decimo;
mod dies_martis;
mod hispania;
mod hubris;
pub mod shared;

use crate::engine::Module;
use crate::model::{Refusal, name};

pub fn modules() -> impl Iterator<Item = Module> + Clone {
    [
        Some(Module::of::<aggression::Aggression>()),
        hispania::MODULE,
        dies_martis::MODULE,
        decimo::MODULE,
        hubris::MODULE,
    ]
    .into_iter()
    .flatten()
}

pub fn module(typed: &str) -> Result<Module, Refusal> {
    name::find(typed, "a rule module", modules().map(|module| (module, module.about.name)))
}

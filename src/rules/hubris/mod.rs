pub const MODULE: Option<crate::engine::Module> = None;

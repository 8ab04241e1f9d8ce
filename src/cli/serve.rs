use std::net::IpAddr;
use std::path::Path;

use super::Done;
use super::screen::{self, Screen};
use crate::server::{Hosting, Server};

const USUAL_PORT: u16 = 8401;

/// Show the campaign in a browser, with a map to click on
///
/// Only this computer can reach it, unless you give --club. The terminal can be used on the campaign at the same time.
#[derive(clap::Args)]
pub struct Serve {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// Serve a trusted network, with a secret link for the referee and for each player
    #[arg(long)]
    club: bool,
    /// Listen on this one of the computer's addresses; by default, on all of them
    #[arg(long, value_name = "IP", requires = "club")]
    listen: Option<IpAddr>,
    /// How the players' links begin, if they use a name or a proxy: https://campaign.example.org
    #[arg(long, value_name = "URL", requires = "club")]
    address: Option<String>,
    /// Show it in your browser once it is ready
    #[arg(long)]
    open: bool,
}

impl Serve {
    pub fn run(self, folder: &Path) -> Done {
        let Self { port, club, listen, address, open } = self;
        serve(Server::open(folder, Hosting { port, club, listen, address })?, club, open)
    }
}

/// Nobody can be asked for another port, so any will do if the usual one is taken.
pub fn for_the_wizard(folder: &Path) -> Done {
    let on = |port| Server::open(folder, Hosting { port, ..Hosting::default() });
    serve(on(USUAL_PORT).or_else(|_| on(0))?, false, true)
}

fn serve(server: Server, club: bool, open: bool) -> Done {
    let link = server.link()?;
    let mut screen = Screen::new();
    screen.line(if club { "The referee's link, which is for you alone:" } else { "The campaign table is at:" });
    screen.item("  ", &link);
    if club {
        screen.line("Its Club page has each player's link and QR code. Use them only on a network that you trust.");
    }
    if open && open::that_detached(&link).is_err() {
        screen.line("No browser could be started here, so open that address yourself.");
    }
    screen.line("Leave this window open while you play. Ctrl-C stops it. All that you confirm is saved at once.");
    screen.print_anyway();
    server.run(screen::warn)
}

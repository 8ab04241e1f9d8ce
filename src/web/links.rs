//! The referee's page of links: who plays which power, and how they get in.

use qrcode::{Color, QrCode};
use serde::Serialize;

use super::club::{Club, token};
use super::confirmation::{self, Confirmation};
use super::fields::seal;
use super::reply::{Answered, Denial};
use super::visit::Visit;
use crate::model::{PowerId, Refusal};

#[derive(Serialize)]
struct ClubPage<'a> {
    seats: Vec<SeatCard<'a>>,
    /// The referee's link.
    own: LinkView,
}

#[derive(Serialize)]
struct SeatCard<'a> {
    power: &'a str,
    player: Option<&'a str>,
    played: bool,
    seal: String,
    link: Option<LinkView>,
}

#[derive(Serialize)]
struct LinkView {
    address: String,
    code: Option<QrView>,
}

#[derive(Serialize)]
struct QrView {
    width: usize,
    /// The column and row of each dark square.
    dark: Vec<[usize; 2]>,
}

/// A player who was seated at the terminal is given a link as the page is opened.
pub fn open(visit: &Visit) -> Answered {
    let _writing = visit.site.lock();
    let mut club = Club::read(&visit.site.folder())?;
    if club.give_missing_links(visit.view())? {
        club.keep(&visit.site.folder())?;
    }
    render(visit, &club)
}

/// After a form that was refused.
pub fn show(visit: &Visit) -> Answered {
    render(visit, &visit.club)
}

fn render(visit: &Visit, club: &Club) -> Answered {
    let campaign = visit.view();
    let seat = |power: PowerId| SeatCard {
        power: visit.name(power),
        player: campaign.player(power),
        played: campaign.is_played(power),
        seal: seal_of(visit, club, power),
        link: club.token_of(campaign, power).map(|token| link(visit, token)),
    };
    let mut powers = campaign.board().powers_on_map();
    powers.sort_by_key(|&power| !campaign.is_played(power));
    visit.page("club", ClubPage { seats: powers.into_iter().map(seat).collect(), own: link(visit, &club.referee) })
}

fn link(visit: &Visit, token: &str) -> LinkView {
    let address = visit.site.gate.link(token);
    let code = QrCode::new(&address).ok().map(|code| {
        let width = code.width();
        let dark = code.into_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
        QrView { width, dark: dark.map(|(at, _)| [at % width, at / width]).collect() }
    });
    LinkView { address, code }
}

/// So that a second click does not replace a link that has just been made.
fn seal_of(visit: &Visit, club: &Club, power: PowerId) -> String {
    seal((visit.view().player(power), club.token_of(visit.view(), power)))
}

fn power_meant(visit: &Visit) -> Result<PowerId, Denial> {
    let power = visit.view().find_power(visit.fields.text("power"))?;
    visit.fields.check_seal(&seal_of(visit, &visit.club, power)).map(|()| power)
}

fn set_link(visit: &mut Visit, power: PowerId, token: Option<String>) -> Result<(), Refusal> {
    visit.club.set_link(visit.campaign.referee(), power, token);
    visit.keep_club()
}

/// Hands a power to a player or to the computer.
pub fn seat(visit: &mut Visit) -> Answered {
    let power = power_meant(visit)?;
    let no_name = || Refusal::new("No name was given.").hint("Write a player's name, or “computer”.");
    let handed = [(visit.name(power).to_owned(), visit.fields.get("player").ok_or_else(no_name)?.to_owned())];
    let hand_over = visit.campaign.preview_hand_over(&handed)?;
    let mut effects = hand_over.effects;
    if hand_over.displaces && !confirmation::is_given(visit.fields) {
        effects.push("The old link stops working.".to_owned());
        return Confirmation { question: "Hand it over?", effects, form: "seat", yes: "Hand it over", back: "club" }
            .show(visit, &["power", "seal", "player"]);
    }
    visit.campaign.hand_over(&handed)?;
    visit.site.tell("club", effects)
}

pub fn rename(visit: &mut Visit) -> Answered {
    let old = visit.view().player(power_meant(visit)?).unwrap_or_default().to_owned();
    let new = visit.fields.text("player").trim();
    visit.campaign.rename_player(&old, new)?;
    visit.site.tell("club", [format!("{old} is now called {new}, and keeps the same link and results.")])
}

/// With no power, the referee's own.
pub fn renew(visit: &mut Visit) -> Answered {
    let power = visit.fields.get("power").map(|_| power_meant(visit)).transpose()?;
    let holder = power.map_or("the referee".to_owned(), |power| visit.view().player_and_power(power));
    let has_link = power.is_none_or(|power| visit.club.token_of(visit.view(), power).is_some());
    if has_link && !confirmation::is_given(visit.fields) {
        let effects = vec![format!("The link that {holder} has now stops working. This cannot be undone.")];
        return Confirmation { question: "Make a new link?", effects, form: "renew", yes: "Make it", back: "club" }
            .show(visit, &["power", "seal"]);
    }
    let notice = [format!("The new link for {holder} is ready, and any earlier one no longer works.")];
    let Some(power) = power else {
        visit.club.referee = token()?;
        visit.keep_club()?;
        return visit.site.tell(&format!("/{}/club", visit.club.referee), notice);
    };
    set_link(visit, power, Some(token()?))?;
    visit.site.tell("club", notice)
}

pub fn revoke(visit: &mut Visit) -> Answered {
    let power = power_meant(visit)?;
    set_link(visit, power, None)?;
    visit.site.tell("club", [format!("The link of {} no longer works.", visit.view().setup().who(power))])
}

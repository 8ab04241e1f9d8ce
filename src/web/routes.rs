//! Every page and form, and who may use it.

use super::club::{Club, Link};
use super::gate::Call;
use super::pages::WaysBack;
use super::reply::{Answered, Denial, Reply};
use super::site::Site;
use super::visit::Visit;
use super::{
    agenda, battle, companion, files, forms, history, links, orders, papers, photos, proposals, question, reload,
    result, roll, staff, start, table,
};
use crate::campaign::{Campaign, Viewer};
use crate::model::Refusal;
use crate::storage::Location;

type Page = fn(&Visit) -> Answered;
type Form = fn(&mut Visit) -> Answered;

#[derive(Clone, Copy)]
enum For {
    /// The page or form itself sees to what belongs to whom.
    Anyone,
    Referee,
    ClubReferee,
}

fn page(name: &str) -> Option<(For, Page)> {
    Some(match name {
        "" => (For::Anyone, table::show),
        "pulse" => (For::Anyone, |visit| Ok(Reply::text(visit.pulse()))),
        "map.svg" => (For::Anyone, table::map),
        "battle" => (For::Anyone, battle::show),
        "companion" => (For::Anyone, companion::show),
        "stakes" => (For::Anyone, battle::stakes),
        "total" => (For::Anyone, agenda::total),
        "orders" => (For::Anyone, orders::show),
        "staff" => (For::Anyone, staff::show),
        "standings" => (For::Anyone, papers::standings),
        "roll" => (For::Anyone, roll::show),
        "career" => (For::Anyone, roll::page),
        "history" => (For::Anyone, history::show),
        "set-aside" => (For::Anyone, papers::set_aside),
        "photo" => (For::Anyone, photos::show),
        "ledger" => (For::Anyone, papers::ledger),
        "ledger.csv" => (For::Anyone, papers::spreadsheet),
        "rules" => (For::Anyone, papers::rules),
        "report" => (For::Anyone, papers::report),
        "chronicle" => (For::Anyone, papers::chronicle),
        "sheet" => (For::Anyone, papers::sheet),
        "referee" => (For::Referee, forms::desk),
        "form" => (For::Referee, forms::show),
        "solo" => (For::Referee, papers::solo),
        "club" => (For::ClubReferee, links::open),
        _ => return None,
    })
}

/// Each with the page that is shown again if it is refused.
fn form(name: &str) -> Option<(For, Form, Page)> {
    Some(match name {
        "answer" => (For::Anyone, question::answer, table::show),
        "plan" => (For::Anyone, agenda::post, table::show),
        "staff" => (For::Anyone, staff::instruct, staff::show),
        "battle" => (For::Anyone, |visit| battle::show(visit), battle::show),
        "companion" => (For::Anyone, companion::step, companion::show),
        "preview" => (For::Anyone, result::preview, battle::show),
        "photo" => (For::Anyone, photos::add, battle::show),
        "propose" => (For::Anyone, proposals::propose, battle::show),
        "agree" => (For::Anyone, proposals::agree, battle::show),
        "dispute" => (For::Anyone, proposals::dispute, battle::show),
        "take-back" => (For::Anyone, proposals::withdraw, battle::show),
        "mission" => (For::Referee, battle::choose_mission, battle::show),
        "field" => (For::Anyone, battle::choose_field, battle::show),
        "orders" => (For::Anyone, orders::send, orders::show),
        "withdraw" => (For::Anyone, orders::withdraw, orders::show),
        "rename-unit" => (For::Anyone, roll::rename, roll::page),
        "result" => (For::Referee, result::record, battle::show),
        "form" => (For::Referee, forms::submit, forms::show),
        "review" => (For::Referee, result::review, battle::show),
        "amend" => (For::Referee, result::amend, battle::show),
        "close" => (For::Referee, orders::close, orders::show),
        "terms" => (For::Referee, orders::change_terms, orders::show),
        "undo" => (For::Referee, table::undo, table::show),
        "redo" => (For::Referee, table::redo, table::show),
        "skip" => (For::Referee, table::skip_ahead, table::show),
        "delegate" => (For::Referee, table::dice_computers_battles, table::show),
        "reload" => (For::Referee, reload::take, table::show),
        "dice" => (For::Referee, table::change_dice, table::show),
        "turn-down" => (For::ClubReferee, proposals::turn_down, battle::show),
        "seat" => (For::ClubReferee, links::seat, links::show),
        "rename" => (For::ClubReferee, links::rename, links::show),
        "renew" => (For::ClubReferee, links::renew, links::show),
        "revoke" => (For::ClubReferee, links::revoke, links::show),
        _ => return None,
    })
}

/// The campaign that a path leads to, and as whom its secret, if it needs one, lets the visitor in.
struct Entrance<'a> {
    folder: Location,
    club: Club,
    /// None for the referee.
    link: Option<Link>,
    /// The table's own path, with a slash at each end.
    home: String,
    /// What follows it.
    page: &'a str,
}

pub fn answer(site: &Site, call: &Call) -> Answered {
    if let Some(asset) = site.pages.asset(&call.path).filter(|_| !call.is_post) {
        return Ok(asset);
    }
    let _writing = call.is_post.then(|| site.lock());
    let entrance = if site.gate.club { Some(by_link(site, &call.path)?) } else { at_this_computer(site, &call.path) };
    let home = entrance.as_ref().map(|entrance| entrance.home.clone());
    let ways_back = WaysBack {
        table: home.as_deref(),
        has_start_page: !site.gate.club,
        is_referee: entrance.as_ref().is_none_or(|entrance| entrance.link.is_none()),
        sent: call.is_post.then_some(&call.fields),
    };
    let reply = match entrance {
        Some(entrance) if entrance.home == format!("/{}/", call.path) => Ok(Reply::see(entrance.home)),
        Some(entrance) => serve(site, call, entrance),
        None => start::serve(site, call),
    };
    Ok(reply.unwrap_or_else(|denial| site.pages.refusal(&denial, ways_back)))
}

/// None for the start page, its forms, and any path that leads to no campaign.
fn at_this_computer<'a>(site: &Site, path: &'a str) -> Option<Entrance<'a>> {
    let (folder, home, page) = match path.split_once('/') {
        Some((start::PAGE, rest)) => {
            let (name, page) = rest.split_once('/').unwrap_or((rest, ""));
            let home = format!("/{}/{name}/", start::PAGE);
            (start::folder_at(site, &home)?, home, page)
        }
        _ if start::owns(path) || !Campaign::exists_in(site.folder()) => return None,
        _ => (site.folder(), "/".to_owned(), path),
    };
    Some(Entrance { folder, club: Club::default(), link: None, home, page })
}

fn by_link<'a>(site: &Site, path: &'a str) -> Result<Entrance<'a>, Denial> {
    let club = Club::read(&site.folder())?;
    let (token, page) = path.split_once('/').unwrap_or((path, ""));
    let link = if club.is_referee(token) { None } else { Some(club.link_with(token).ok_or_else(no_link)?) };
    Ok(Entrance { folder: site.folder(), club, link, home: format!("/{token}/"), page })
}

fn no_link() -> Denial {
    Denial::forbidden(
        Refusal::new("This table is open only to those who have a link, and this is not one that is in use.")
            .hint("Ask the referee for yours. A campaign that has been copied to another computer has new links."),
    )
}

fn serve(site: &Site, call: &Call, entrance: Entrance) -> Answered {
    if let Some(reply) = files::serve(site, call, &entrance.folder, entrance.page) {
        return reply;
    }
    let serve = |campaign| serve_campaign(site, call, &entrance, campaign);
    if call.is_post { serve(Campaign::open_locked(&entrance.folder)?) } else { Campaign::read(&entrance.folder, serve) }
}

fn serve_campaign(site: &Site, call: &Call, entrance: &Entrance, campaign: Campaign) -> Answered {
    let Entrance { club, link, page: name, .. } = entrance;
    let player = link.as_ref().map(|link| link.power(campaign.referee()).ok_or_else(no_link)).transpose()?;
    let mut visit = Visit::at_the_keyboard(site, &call.fields, campaign);
    if site.gate.club {
        visit = Visit { viewer: player.map_or(Viewer::Referee, Viewer::Power), club: club.clone(), player, ..visit };
    }
    if !call.is_post {
        let (whom, show) = page(name).ok_or_else(Denial::no_such_page)?;
        return check(&visit, whom).and_then(|()| show(&visit));
    }
    let (whom, act, show_again) = form(name).ok_or_else(Denial::no_such_page)?;
    check(&visit, whom)?;
    act(&mut visit).or_else(|denial| {
        visit.denial = Some(denial.explained(visit.view().reversal()));
        show_again(&visit).map_err(|other| visit.denial.take().unwrap_or(other))
    })
}

fn check(visit: &Visit, whom: For) -> Result<(), Denial> {
    match whom {
        For::Anyone => Ok(()),
        For::ClubReferee if !visit.site.gate.club => Err(Denial::no_such_page()),
        _ if visit.is_referee() => Ok(()),
        _ => Err(Denial::forbidden(Refusal::new("That is for the referee alone."))),
    }
}

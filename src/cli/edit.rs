use std::path::Path;

use clap::Subcommand;

use super::Done;
use super::screen::Screen;
use crate::campaign::{self, Campaign, Change};
use crate::model::{Fog, Refusal};

/// Overrule the rules, as referee: change armies, land, powers, leaders, sieges, retreats or battles
///
/// Each edit goes into the log and the ledger with its reason, and can be undone.
#[derive(clap::Args)]
pub struct Edit {
    #[command(subcommand)]
    what: What,
    /// Why, for the log and the ledger; every edit but news needs one. Players read the reason of any edit that they can
    /// see, such as an alliance
    #[arg(long, global = true, value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Subcommand)]
enum What {
    /// Set a power's gold: 300, or +50 or -50
    Gold {
        power: String,
        #[arg(allow_negative_numbers = true)]
        amount: String,
    },
    /// Set an army's points: 1800, or +50 or -50
    Points {
        army: String,
        #[arg(allow_negative_numbers = true)]
        amount: String,
    },
    /// Give an army units: "2 x Libyan spearmen, 1xCv"
    AddUnits { army: String, units: String },
    /// Take units from an army, by number, name or type
    RemoveUnits { army: String, units: String },
    /// Give a region, or several with commas between, to a power or to `nobody`
    Owner { region: String, power: String },
    /// Move an army
    Position { army: String, region: String },
    /// Put a leader, a new name or `nobody` at an army's head
    Leader { army: String, leader: String },
    /// Make a leader change sides, without his army
    Side { leader: String, power: String },
    /// Put two powers at war
    War { power: String, other: String },
    /// Put two powers at peace
    Peace { power: String, other: String },
    /// Make a new army
    #[command(group = clap::ArgGroup::new("strength").required(true))]
    Raise {
        power: String,
        region: String,
        /// What it is called
        #[arg(long)]
        name: String,
        /// Its points. Where armies are made of units, they buy units of its power's list
        #[arg(long, value_name = "N", group = "strength")]
        points: Option<String>,
        /// Its units: "1xCv (Gen), 6xSp, 2xPs"
        #[arg(long, value_name = "LIST", group = "strength")]
        army: Option<String>,
    },
    /// Take an army or a garrison off the map
    Disband { army: String },
    /// Make a new army from part of another
    Split {
        army: String,
        /// What the new one is called
        #[arg(long)]
        name: String,
        /// The points that it takes
        #[arg(long, value_name = "N")]
        points: Option<String>,
        /// The units that it takes, by number, name or type
        #[arg(long, value_name = "LIST")]
        units: Option<String>,
    },
    /// Join one army to another
    Merge { army: String, into: String },
    /// Bring a new power on to the map, in these regions
    Found { name: String, regions: String },
    /// Take a power off the map
    End {
        power: String,
        /// Who takes its land; by default, nobody
        #[arg(long, value_name = "POWER")]
        heir: Option<String>,
    },
    /// Begin or advance a siege. The army goes there, even beside its enemy
    Siege {
        army: String,
        /// By default, where the army is
        region: Option<String>,
        /// How many turns it has lasted; by default, one more
        #[arg(long, value_name = "N")]
        turns: Option<String>,
    },
    /// Lift a siege
    Lift { region: String },
    /// Kill a ruler or a general
    Kill { leader: String },
    /// Free a captive, or heal the wounded
    Free { leader: String },
    /// Bring in a new man, or promote one: to an army, or as `ruler`
    Appoint { power: String, name: String, post: Option<String> },
    /// Set what only these rules keep, such as a capital or a rating. With no value, list what there is
    Set {
        what: Option<String>,
        whose: Option<String>,
        #[arg(allow_negative_numbers = true)]
        value: Option<String>,
    },
    /// Send a beaten army elsewhere; or, before its battle's result, say where it goes if it is beaten
    Retreat { army: String, region: String },
    /// Let an army slip away from its battle, which is then off
    Slip { army: String, region: String },
    /// Call a battle off. The attacker goes back
    CallOff { battle: String },
    /// Set up a battle, with commas between the armies of a side
    Battle {
        attackers: String,
        defenders: String,
        /// Where; by default, where the first defender is
        #[arg(long = "in", value_name = "REGION")]
        region: Option<String>,
        /// Its mission; by default, the campaign chooses
        #[arg(long, value_name = "NAME")]
        mission: Option<String>,
    },
    /// Make two powers allies
    Alliance {
        power: String,
        other: String,
        /// End their alliance instead
        #[arg(long)]
        end: bool,
    },
    /// Let a power raid a region, for its holder's gold
    Raid {
        power: String,
        region: String,
        /// How much; by default, a year's tax
        #[arg(long, value_name = "N")]
        gold: Option<String>,
    },
    /// Set a power's prestige: 12, or +2 or -2
    Prestige {
        power: String,
        #[arg(allow_negative_numbers = true)]
        amount: String,
    },
    /// Add a piece of news to the report
    News { text: String },
}

impl Edit {
    pub fn run(self, folder: &Path) -> Done {
        let mut reason = self.reason;
        let or_none = Option::<String>::unwrap_or_default;
        let change = match self.what {
            What::Gold { power, amount } => Change::Gold { power, amount },
            What::Points { army, amount } => Change::Points { army, amount },
            What::AddUnits { army, units } => Change::AddUnits { army, units },
            What::RemoveUnits { army, units } => Change::RemoveUnits { army, units },
            What::Owner { region, power } => Change::Owner { region, power },
            What::Position { army, region } => Change::Position { army, region },
            What::Leader { army, leader } => Change::Leader { army, leader },
            What::Side { leader, power } => Change::Side { leader, power },
            What::War { power, other } => Change::War { power, other, war: true },
            What::Peace { power, other } => Change::War { power, other, war: false },
            What::Raise { power, region, name, points, army } => {
                Change::Raise { power, region, name, points: or_none(points), army: or_none(army) }
            }
            What::Disband { army } => Change::Disband { army },
            What::Split { army, name, points, units } => {
                Change::Split { army, name, points: or_none(points), units: or_none(units) }
            }
            What::Merge { army, into } => Change::Merge { army, into },
            What::Found { name, regions } => Change::Found { name, regions },
            What::End { power, heir } => Change::End { power, heir: or_none(heir) },
            What::Siege { army, region, turns } => {
                Change::Siege { army, region: or_none(region), rounds: or_none(turns) }
            }
            What::Lift { region } => Change::Lift { region },
            What::Kill { leader } => Change::Kill { leader },
            What::Free { leader } => Change::Free { leader },
            What::Appoint { power, name, post } => Change::Appoint { power, name, post: or_none(post) },
            What::Set { what: Some(what), whose: Some(whose), value: Some(value) } => {
                Change::Set { what, whose, value }
            }
            What::Set { what, .. } => {
                return Screen::new().table(&Campaign::open(folder)?.referee().dials_table(what.as_deref())).print();
            }
            What::Retreat { army, region } => Change::Retreat { army, region },
            What::Slip { army, region } => Change::Slip { army, region },
            What::CallOff { battle } => Change::CallOff { battle },
            What::Battle { attackers, defenders, region, mission } => {
                Change::Battle { attackers, defenders, region: or_none(region), mission: or_none(mission) }
            }
            What::Alliance { power, other, end } => Change::Alliance { power, other, allied: !end },
            What::Raid { power, region, gold } => Change::Raid { power, region, gold: or_none(gold) },
            What::Prestige { power, amount } => Change::Prestige { power, amount },
            What::News { text } => {
                reason = Some(text);
                Change::News
            }
        };
        let reason =
            reason.ok_or(Refusal::new("An edit needs a reason, for the log.").hint("Add --reason \"TEXT\"."))?;
        let mut campaign = Campaign::open_locked(folder)?;
        campaign.edit(campaign::Edit { change, reason })?;
        let mut screen = Screen::new();
        // Fog keeps some edits out of the news that follows.
        if campaign.referee().setup().fog != Fog::Off {
            screen.line(campaign.referee().confirmation());
        }
        screen.print_after_change(&campaign)
    }
}

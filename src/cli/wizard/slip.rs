//! The result slip, asked line by line. Each line opens as the slip has it.

use std::path::Path;

use super::drafts;
use super::prompt::{Asked, Leave, in_steps, mended, menu, select, tick_marked_places, tick_places, until_accepted};
use crate::campaign::{
    Asks, BattleFile, Campaign, DISTINCTION, Fate, GeneralsFate, Mark, Photo, Slip, SlipForm, SlipLine, TABLE_MARK,
};
use crate::cli::screen::Screen;
use crate::engine::Label;
use crate::model::{Refusal, Score, sum};

#[derive(Clone)]
enum Step {
    Line(SlipLine),
    Remarks,
    Confirm,
}

#[derive(Clone, Copy, PartialEq)]
enum LastWord {
    Yes,
    Fate,
    Distinguish,
    AddPhoto,
    RemovePhotos,
    Back,
}

/// It ends by saying what will change, and asking whether that is right. Going back keeps all that was filled in.
pub fn fill_in(campaign: &mut Campaign, file: &BattleFile, slip: &mut Slip) -> Asked<()> {
    let is_fought = slip.report.outcome.is_some();
    let lines = if is_fought { campaign.at_the_keyboard().slip_form(file)?.lines(slip) } else { Vec::new() };
    let remarks = (is_fought || slip.note.is_some()).then_some(Step::Remarks);
    let steps: Vec<Step> = lines.into_iter().map(Step::Line).chain(remarks).chain([Step::Confirm]).collect();
    in_steps(steps.len(), |at| {
        let asked = until_accepted(|| match &steps[at] {
            Step::Line(line) => ask_line(campaign, file, line, slip),
            Step::Remarks => ask_remarks(campaign, file, slip),
            Step::Confirm => confirm(campaign, file, slip),
        });
        if file.fate == Fate::Open {
            drafts::keep_slip(campaign.at_the_keyboard(), file, slip)?;
        }
        asked
    })
}

fn ask_line(campaign: &Campaign, file: &BattleFile, line: &SlipLine, slip: &mut Slip) -> Asked<()> {
    let form = campaign.at_the_keyboard().slip_form(file)?;
    let prompt = &line.inquiry.prompt;
    let known = form.mark(slip, line);
    let mark = match &line.inquiry.about {
        Asks::Units { roster } => {
            let ticked = if let Some(Mark::Ticks(ticks)) = known { ticks } else { Vec::new() };
            let units: Vec<String> = roster.iter().map(Label::in_full).collect();
            let mark = if line.on_the_table { TABLE_MARK.to_string() } else { String::new() };
            Mark::Ticks(tick_marked_places(prompt, &units, &ticked, &mark)?)
        }
        Asks::Points { brought } => {
            let typed = if let Some(Mark::Points(left)) = known { left.to_string() } else { String::new() };
            Mark::Points(mended(prompt, &format!("A number, or a sum such as {brought}-450"), &typed, |typed| {
                let left = sum::read(typed)?;
                Ok(form.check_left(&slip.report, line.inquiry.side, left).map(|()| left)?)
            })?)
        }
        Asks::General => {
            let fell = known.map_or(form.has_lost_generals_unit(slip, line.inquiry.side), |it| it == Mark::Fell(true));
            Mark::Fell(select(prompt, &["No", "Yes"], usize::from(fell))? == 1)
        }
    };
    form.fill(slip, line, Some(mark));
    Ok(())
}

/// One line takes both, the score first.
fn ask_remarks(campaign: &Campaign, file: &BattleFile, slip: &mut Slip) -> Asked<()> {
    let form = campaign.at_the_keyboard().slip_form(file)?;
    let note = slip.note.as_deref().unwrap_or_default().replace('\n', " ");
    let known = slip.report.score.map_or(note.clone(), |score| format!("{score} {note}"));
    let help = match known.is_empty() {
        true => "The winner first, such as: 4G-2 The elephants ran amok. Enter skips this.",
        false => "Enter keeps this. Change it, or rub it out.",
    };
    let help = format!("A score counts {}. {help}", form.score_counts());
    *slip = mended("The score and a note, if you wish:", &help, known.trim(), |typed| {
        let mut changed = slip.clone();
        if typed != known.trim() {
            let (score, rest) = score_and_note(&form, typed)?;
            changed.report.score = score;
            if rest != note {
                changed.set_note(rest)?;
            }
        }
        Ok(form.check(&changed).map(|()| changed)?)
    })?;
    Ok(())
}

/// A beginning that looks like a score must be one.
fn score_and_note<'a>(form: &SlipForm, typed: &'a str) -> Result<(Option<Score>, &'a str), Refusal> {
    let ends = typed.match_indices(' ').map(|(at, _)| at).chain([typed.len()]).take(3);
    let beginnings = ends.map(|end| (typed[..end].trim_end_matches([',', '.', ':', ';']), typed[end..].trim()));
    let scored =
        [(typed, "")].into_iter().chain(beginnings.clone()).find_map(|(it, rest)| Some((it.parse().ok()?, rest)));
    match (scored, beginnings.into_iter().find(|(beginning, _)| looks_like_a_score(beginning))) {
        (Some((score, rest)), _) => Ok((Some(score), rest)),
        (None, Some((mistyped, rest))) => Ok((Some(form.read_score(mistyped)?), rest)),
        (None, None) => Ok((None, typed)),
    }
}

/// It has a figure and a dash or the like, and no word.
fn looks_like_a_score(text: &str) -> bool {
    let has_a_word = text.split(|letter: char| !letter.is_alphabetic()).any(|letters| letters.chars().count() > 2);
    text.contains(char::is_numeric) && text.contains(['-', '–', '—', ':', '/']) && !has_a_word
}

fn confirm(campaign: &mut Campaign, file: &BattleFile, slip: &mut Slip) -> Asked<()> {
    loop {
        let (question, yes) = preview(campaign, file, slip)?;
        let mut choices = vec![(LastWord::Yes, yes), (LastWord::Back, "No, go back")];
        let has_fates = !campaign.at_the_keyboard().slip_form(file)?.fates_asked().is_empty();
        let fate = (LastWord::Fate, "Say what became of a general first");
        choices.extend(slip.report.outcome.filter(|_| has_fates).map(|_| fate));
        let has_records = file.battle.forces.iter().any(|force| !force.regiments.is_empty());
        let distinguish = (LastWord::Distinguish, "Name a unit that distinguished itself first");
        choices.extend(slip.report.outcome.filter(|_| has_records).map(|_| distinguish));
        choices.extend(slip.report.outcome.map(|_| (LastWord::AddPhoto, "Add a photograph first")));
        choices.extend(slip.photos.first().map(|_| (LastWord::RemovePhotos, "Take a photograph off first")));
        let changed = match menu(question, &choices)? {
            LastWord::Yes => return Ok(()),
            LastWord::Back => return Err(Leave::Back),
            LastWord::Distinguish => distinguish_a_unit(campaign, file, slip),
            LastWord::Fate => ask_fate(campaign, file, slip),
            LastWord::AddPhoto => add_photo(campaign, slip),
            LastWord::RemovePhotos => remove_photos(slip),
        };
        if !matches!(changed, Err(Leave::Back)) {
            changed?;
        }
    }
}

/// Shows what the slip says and what it will change. Gives the question to ask of that, and the word for yes.
fn preview(campaign: &mut Campaign, file: &BattleFile, slip: &Slip) -> Asked<(&'static str, &'static str)> {
    let mut screen = Screen::new();
    let view = campaign.at_the_keyboard();
    let form = view.slip_form(file)?;
    let queries = form.queries(slip);
    screen.line("").read_back(&form, slip);
    let words = if file.fate == Fate::Open {
        screen.effects(&view.preview(file.battle.key, &slip.for_the_rules()));
        ("Is that right?", if slip.report.outcome.is_none() { "Yes, roll the dice" } else { "Yes, record it" })
    } else {
        screen.amendment(&campaign.amend_slip(view.viewer(), file.number, slip, |_| false)?.0);
        ("Make the correction?", "Yes, correct it")
    };
    screen.paragraphs(queries).gap().print()?;
    Ok(words)
}

fn distinguish_a_unit(campaign: &Campaign, file: &BattleFile, slip: &mut Slip) -> Asked<()> {
    let is_chosen = |mark: &_| slip.report.distinguished.as_ref() == Some(mark);
    let candidates = campaign.at_the_keyboard().slip_form(file)?.candidates_on_the_sheet(is_chosen);
    let mut entries: Vec<_> = candidates.into_iter().map(|unit| (Some(unit.mark), unit.label)).collect();
    entries.push((None, "None".to_owned()));
    slip.report.distinguished = menu(DISTINCTION, &entries)?;
    Ok(())
}

fn ask_fate(campaign: &Campaign, file: &BattleFile, slip: &mut Slip) -> Asked<()> {
    let view = campaign.at_the_keyboard();
    let asked = view.slip_form(file)?.fates_asked();
    let generals: Vec<String> =
        asked.iter().map(|(side, _)| view.force_card(&file.battle.forces[*side]).in_brief()).collect();
    let (side, prompt) = &asked[select("Which side's general?", &generals, 0)?];
    let known = GeneralsFate::ALL.iter().position(|&fate| fate == GeneralsFate::on(slip, *side));
    let chosen = select(prompt, &GeneralsFate::ALL.map(GeneralsFate::label), known.unwrap_or(0))?;
    GeneralsFate::ALL[chosen].write(slip, *side);
    Ok(())
}

fn add_photo(campaign: &mut Campaign, slip: &mut Slip) -> Asked<()> {
    let photo = mended("Which file?", "Type its name, or drag it here", "", |typed| {
        Ok(Photo::read(Path::new(typed.trim_matches(['"', '\''])))?)
    })?;
    slip.photos.push(campaign.add_photo(&photo)?);
    Ok(())
}

fn remove_photos(slip: &mut Slip) -> Asked<()> {
    let photos = Vec::from_iter((1..=slip.photos.len()).map(|number| format!("Photograph {number}")));
    tick_places("Which are to be taken off?", &photos, &[])?
        .into_iter()
        .rev()
        .for_each(|at| _ = slip.photos.remove(at));
    Ok(())
}

//! Every screen can be read and worked without its picture.

pub mod support;

use arcade::{input::Region, text::Language};
use arcade_paint::{AppPainter, Description};
use support::{driver::settle, tour::tour};

#[test]
fn every_button_of_every_screen_is_described_in_its_place() {
    let (mut painter, mut results) = (AppPainter::default(), 0);
    tour(Language::Vietnamese, &mut |name, app| {
        let targets = &settle(&mut painter, app, [390, 844], |_| {}).targets;
        let Description { title, elements, news } = Description::of(app, targets);
        assert!(!title.is_empty() && elements.iter().all(|it| !it.label.is_empty()), "{name}");

        for (_, region) in targets.regions() {
            let &Region::Button(target) = region else { continue };
            let element = elements.iter().find(|element| element.target == Some(target));
            let place = element.and_then(|element| element.place);
            let [min, max] = place.unwrap_or_else(|| panic!("{name}: nothing for {target:?}"));
            let centre = [0, 1].map(|axis| min[axis].midpoint(max[axis]));
            assert_eq!(targets.target_at(centre), Some(target), "{name}");
        }
        if let Some(page) = app.page().filter(|page| page.verdict.is_some()) {
            assert!(page.facts.iter().all(|fact| news[0].contains(&fact.value)), "{name}");
            results += 1;
        }
    });
    assert!(results > 0);
}

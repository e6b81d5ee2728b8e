//! What every puzzle's scenes must keep to, in every form that they are drawn in.

use std::fmt::Write;

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::scene::{Ink, Refusal, Replay, Role, Scene, Theme};
use gridjudge_core::{Budget, Lang, lab};
use gridjudge_render::ansi::{Colours, Screen};
use gridjudge_render::{Unfit, gif, plain, svg};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

/// A test that runs once for each puzzle, which it knows as `P`.
macro_rules! for_every_puzzle {
    ($name:ident, $body:block) => {
        #[test]
        fn $name() {
            struct Check;
            impl Task for Check {
                type Output = ();
                fn run<P: Complete>(self) $body
            }
            for kind in Kind::ALL {
                kind.run(Check);
            }
        }
    };
}

fn boards<P: Complete>(seeds: u64) -> impl Iterator<Item = P::Input> {
    let family =
        move |family| (0..seeds).map(move |seed| lab::generate::<P>(family, 2 + seed as usize % 7, seed));
    P::FAMILIES.iter().flat_map(family).chain([P::example()])
}

fn right<P: Complete>(input: &P::Input) -> Replay {
    Replay::of_solution::<P>(input, &P::solution(input), &Budget::unlimited()).unwrap()
}

fn pair<P: Complete>(input: &P::Input, mistake: &lab::Mistake<P::Model>) -> Replay {
    Replay::of_mistake::<P>(input, &P::solution(input), mistake, &Budget::unlimited()).unwrap()
}

fn telling_pair<P: Complete>() -> Replay {
    pair::<P>(&lab::telling_input::<P>(&P::MISTAKES[0]), &P::MISTAKES[0])
}

fn assert_whole(scene: &Scene) {
    let steps = scene.steps.len();
    assert!(scene.counters.iter().all(|counter| counter.values.len() == steps));
    for actor in &scene.actors {
        assert_eq!(actor.path.len(), steps);
        assert!([actor.labels.len(), actor.mirrored.len()].iter().all(|&len| len == 0 || len == steps));
    }
    assert!(scene.marks.is_sorted_by_key(|mark| mark.role));
    assert!(scene.marks.iter().all(|mark| (mark.steps.start as usize) < steps));
}

fn assert_ends_on<P: Complete>(scene: &Scene, answer: Option<u64>) {
    assert_whole(scene);
    if let Some(answer) = answer {
        assert_eq!(scene.counters[0].values.last(), Some(&answer));
    }
    for (lang, before) in [(Lang::En, "answer is "), (Lang::Ko, "답은 ")] {
        let verdict = scene.verdict.as_ref().unwrap().text(lang);
        let said = verdict.split_once(before).unwrap().1.split(['.', '입']).next();
        assert_eq!(said, Some(&*P::INFO.output(answer)), "{verdict}");
    }
}

for_every_puzzle!(a_scene_and_its_narration_end_on_the_answer, {
    for input in boards::<P>(25) {
        let solution = P::solution(&input);
        let scene = &right::<P>(&input).sides[0].scene;
        assert_ends_on::<P>(scene, solution.answer());
        let lines = P::narrate(&input, &solution);
        assert!(lines.len() <= 8, "{input}");
        assert_eq!(lines.last(), scene.verdict.as_ref());
        assert!(lines.iter().all(|line| line.text(Lang::En) != line.text(Lang::Ko)));
    }
});

for_every_puzzle!(a_persons_play_gives_nothing_away_and_reaches_its_value, {
    for input in boards::<P>(8) {
        let bare = Replay::of_play::<P>(&input, &P::parse_witness("").unwrap()).unwrap();
        assert_eq!((bare.last_step(), &bare.sides[0].answer), (0, &None));
        let solution = P::solution(&input);
        let Some(witness) = solution.witness() else { continue };
        let scene = P::scene_of_play(&input, witness).unwrap();
        assert_whole(&scene);
        assert_eq!(scene.counters[0].values.last().copied(), solution.answer());
        assert!([Role::Target, Role::Tied, Role::Reach].iter().all(|role| !scene.roles().contains(role)));
    }
});

for_every_puzzle!(a_mistake_is_labelled_a_model_and_parts_from_the_right_play, {
    for mistake in P::MISTAKES {
        let telling = lab::telling_input::<P>(mistake);
        assert!(pair::<P>(&telling, mistake).parting.is_some(), "{}", mistake.id);
        for input in boards::<P>(3).filter(lab::is_contest::<P>).chain([telling]) {
            let replay = pair::<P>(&input, mistake);
            let [right, model] = &replay.sides[..] else { panic!("two sides") };
            assert_ends_on::<P>(&right.scene, P::solution(&input).answer());
            assert_whole(&model.scene);
            assert_eq!(model.answer, Some(P::INFO.output(lab::act_out::<P>(mistake, &input).answer)));
            let note = replay.note.as_ref().unwrap().text(Lang::En);
            assert!(note.contains("not a trace of your program"));
            assert_eq!(note.contains("gives the right answer"), right.answer == model.answer);
            assert!(replay.parting.is_some() || right.answer == model.answer);
            assert!(
                replay
                    .scenes()
                    .all(|scene| scene.roles().contains(&Role::Parting) == replay.parting.is_some())
            );
            assert!(plain::steps(&replay, Lang::Ko).contains("실수 모델"));
        }
    }
});

for_every_puzzle!(what_is_too_large_is_refused, {
    let input = lab::generate::<P>(&P::FAMILIES[0], 101, 1);
    let modelled =
        Replay::of_mistake::<P>(&input, &P::solution(&P::example()), &P::MISTAKES[0], &Budget::unlimited());
    assert_eq!(modelled, Err(Refusal::TooLargeToModel));
    let replay = Replay::of_play::<P>(&input, &P::parse_witness("").unwrap()).unwrap();
    assert!(matches!(svg::picture(&replay, "", Lang::En, Theme::Light), Err(Unfit::Board { .. })));
    assert!(matches!(gif::picture(&replay, Lang::En, Theme::Light), Err(Unfit::Board { .. })));
});

for_every_puzzle!(the_json_holds_every_caption_in_both_languages, {
    for replay in boards::<P>(3).map(|input| right::<P>(&input)).chain([telling_pair::<P>()]) {
        let json = serde_json::to_value(&replay).unwrap();
        for (side, scene) in replay.scenes().enumerate() {
            for (index, step) in scene.steps.iter().enumerate() {
                let (phrase, numbers) =
                    json["sides"][side]["captions"][index].as_array().unwrap().split_first().unwrap();
                for lang in Lang::ALL {
                    let phrase =
                        json["phrases"][phrase.as_u64().unwrap() as usize][lang.code()].as_str().unwrap();
                    let fill = |text: String, (slot, number): (usize, &Value)| {
                        text.replace(&format!("{{{slot}}}"), &number.to_string())
                    };
                    assert_eq!(
                        numbers.iter().enumerate().fold(phrase.to_owned(), fill),
                        step.caption.text(lang)
                    );
                }
            }
        }
    }
});

for_every_puzzle!(an_svg_is_well_formed_stands_alone_and_rests_on_its_ending, {
    const NAME: &str = "</title><script>alert(1)</script>&\"상어\"";
    for replay in boards::<P>(2).map(|input| right::<P>(&input)).chain([telling_pair::<P>()]) {
        let text = svg::picture(&replay, &format!("{NAME}\u{1}\u{ffff}"), Lang::Ko, Theme::Dark).unwrap();
        let document = roxmltree::Document::parse(&text).unwrap();
        let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
        assert!(named("title").next().unwrap().text().unwrap().contains(NAME));
        assert_eq!(named("script").count(), 0);
        let ids: Vec<_> = document.descendants().filter_map(|node| node.attribute("id")).collect();
        for link in named("use").map(|node| node.attribute(("http://www.w3.org/1999/xlink", "href")).unwrap())
        {
            assert!(ids.contains(&link.strip_prefix('#').unwrap()), "{link}");
        }
        // A browser drops an animation whose times do not fit its values.
        for node in named("animate").chain(named("animateTransform")) {
            let times: Vec<f64> =
                node.attribute("keyTimes").unwrap().split(';').map(|time| time.parse().unwrap()).collect();
            assert_eq!(times.len(), node.attribute("values").unwrap().split(';').count());
            assert!(times.is_sorted() && times[0] == 0.0 && times[times.len() - 1] <= 1.0);
            assert!(node.has_attribute("calcMode") || times[times.len() - 1] >= 1.0);
        }
        let shown =
            named("text").filter(|node| node.ancestors().all(|node| !node.has_attribute("visibility")));
        let still = shown.map(|node| node.text().unwrap()).collect::<Vec<_>>().join(" ");
        for scene in replay.scenes() {
            assert!(still.contains(&scene.verdict.as_ref().unwrap().text(Lang::Ko)), "{still}");
            assert_eq!(
                still.contains(&scene.steps[0].caption.text(Lang::Ko)),
                replay.scenes().any(|other| other.steps[other.last_step()].caption == scene.steps[0].caption)
            );
        }
    }
});

for_every_puzzle!(a_gif_decodes_moves_and_is_in_the_palette, {
    let replay = right::<P>(&P::example());
    let bytes = gif::picture(&replay, Lang::Ko, Theme::Dark).unwrap();
    let mut decoder = ::gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let (width, palette) = (usize::from(decoder.width()), decoder.global_palette().unwrap().to_vec());
    let mut canvas = vec![None; width * usize::from(decoder.height())];
    let (mut frames, mut first) = (0, None);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers slow down a shorter frame");
        for (at, &index) in
            frame.buffer.iter().enumerate().filter(|&(_, &index)| Some(index) != frame.transparent)
        {
            let across = usize::from(frame.width);
            let (row, col) = (usize::from(frame.top) + at / across, usize::from(frame.left) + at % across);
            canvas[row * width + col] = Some(&palette[3 * usize::from(index)..][..3]);
        }
        first.get_or_insert_with(|| canvas.clone());
        frames += 1;
    }
    assert!(frames > replay.last_step());
    let first = first.unwrap();
    assert!(!first.contains(&None) && first != canvas);
    assert_eq!(canvas[0], Some(&Ink::Paper.colour(Theme::Dark).0[..]));
    for (role, _) in replay.legend() {
        assert!(canvas.contains(&Some(&role.look().ink.colour(Theme::Dark).0[..])), "{role:?}");
    }
});

for_every_puzzle!(a_screen_never_overflows_its_terminal, {
    let large = right::<P>(&lab::generate::<P>(&P::FAMILIES[0], 20, 3));
    for (replay, lang) in [(&large, Lang::En), (&large, Lang::Ko), (&telling_pair::<P>(), Lang::Ko)] {
        let mut screen = Screen::new(replay, lang, Colours::None);
        for (width, height) in [0, 1, 7, 19, 40, 79, 200]
            .into_iter()
            .flat_map(|width| [1, 9, 14, 24, 60].map(|height| (width, height)))
        {
            for step in [0, replay.last_step() / 2, replay.last_step()] {
                screen.look([width as i32 - 30, 11]);
                let lines = screen.draw(step, "멈춤", width, height);
                assert!(
                    lines.len() <= height && lines.iter().all(|line| line.width() <= width),
                    "{lines:#?}"
                );
            }
        }
    }
});

#[test]
fn every_role_has_its_words() {
    for name in Role::ALL.iter().filter_map(|role| role.legend()) {
        assert!(Lang::ALL.iter().all(|&lang| name.try_text(lang).is_some()), "{}", name.id());
    }
}

#[test]
fn a_long_play_on_a_large_board_makes_a_small_page_and_no_picture() {
    struct Page(String);
    impl Task for Page {
        type Output = Replay;
        fn run<P: Complete>(self) -> Replay {
            right::<P>(&P::parse(&self.0, gridjudge_core::text::Strictness::Lenient).unwrap())
        }
    }
    // The ball winds along the top 59 rows, and the obstacles circle below.
    let mut text = "511 511\n".to_owned();
    for row in 0..512 {
        let gap = if row % 4 == 1 { 511 } else { 0 };
        text.extend((0..512).map(|col| match (row, col) {
            (0, 0) => 'S',
            (58, 0) => 'E',
            _ if row < 58 && row % 2 == 1 && col != gap => '#',
            _ => '.',
        }));
        text.push('\n');
    }
    text += "20000\n";
    for index in 0..20_000 {
        writeln!(text, "{} {} {}", 1 + index % 5, 100 + index / 100, 100 + index % 100 * 4).unwrap();
    }
    let replay = Kind::find("dodge").unwrap().run(Page(text));
    assert!(replay.last_step() > 15_000);
    assert!(gridjudge_render::html::page(&replay, "board.txt", Lang::Ko).len() < 3_000_000);
    assert!(gif::picture(&replay, Lang::En, Theme::Light).is_err());
}

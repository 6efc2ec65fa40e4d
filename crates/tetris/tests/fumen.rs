//! The pages of a fumen. The fumens here were written by the tetris-fumen package.

pub mod common;

use common::{board, puzzle, zen_on};
use tetris::{Board, Fumen, FumenError, FumenPage, Named, Piece, QueueError, Rotation};

/// A quiz of T, I, O and S, played as I, T, S and O, and then one of J with L in hold.
const QUIZ: &str =
    "v115@bhF8NexRYvAFLDmClcJSAVDEHBEooRBUoAVBJ3rSAT?D88AzZUABEYfzBMYP6BFbmOCFr4AAvhD1uBXrBTtBAAA";

fn read(text: &str) -> Fumen {
    Fumen::from_pasted(text).unwrap().unwrap()
}

fn pages(text: &str) -> Vec<FumenPage> {
    let fumen = read(text);
    (1..=fumen.page_count()).map(|number| fumen.page(number).unwrap()).collect()
}

#[test]
fn every_piece_is_read_in_every_rotation() {
    // Each turns about column 4, row 5, and none locks.
    let pages = pages(
        "v115@vhbR3mJXfhWfZSfTSfLXfjWf7RfVXfNXfFXfdXfXSf?vXfHXffXfUSfMXfEXf8WfWXfOXfGXfeXfSXfKXfCXfaXf",
    );
    assert_eq!(pages.len(), 28);
    for (&piece, pages) in Piece::ALL.iter().zip(pages.chunks(4)) {
        let corners = match piece {
            Piece::I => [(3, 5), (4, 3), (2, 5), (4, 4)],
            Piece::O => [(4, 5), (4, 4), (3, 4), (3, 5)],
            _ => [(3, 5), (4, 4), (3, 4), (3, 4)],
        };
        for ((page, &rotation), corner) in pages.iter().zip(Rotation::ALL).zip(corners) {
            let at = page.piece().unwrap();
            assert_eq!(
                (at.piece(), at.rotation(), (at.column(), at.row())),
                (piece, rotation, corner)
            );
            assert_eq!(page.board(), &Board::default());
        }
    }
}

#[test]
fn each_page_of_a_quiz_is_a_puzzle_with_what_is_left() {
    let levels = [
        puzzle("TIOS").with_grid("XXXXXX...."),
        puzzle("OS").with_hold(Piece::T).with_grid(".........."),
        puzzle("S").with_hold(Piece::O).with_grid(".T........\nTTT......."),
        puzzle("O").with_grid(".T..SS....\nTTTSS....."),
        puzzle("J").with_hold(Piece::L).with_grid(".T..SS..OO\nTTTSS...OO"),
    ];
    assert_eq!(
        pages(QUIZ).iter().map(|page| page.to_config().unwrap()).collect::<Vec<_>>(),
        levels
    );
}

#[test]
fn any_other_page_is_zen_with_its_piece_first() {
    let level = |text, number| read(text).page(number).unwrap().to_config().unwrap();
    let with_piece = zen_on("...IIII...").with_queue("O".parse().unwrap()).with_then_bags(true);
    assert_eq!(level("v115@vhBRQJTpB", 2), with_piece);
    assert_eq!(level("v115@bhzhFeJeAgH", 1), zen_on("IIII......"));
}

#[test]
fn garbage_rises_the_field_is_mirrored_and_a_comment_stays() {
    let pages = pages(
        "see v115@bhhlHeI8AeAIctACY/4ARzcRA1qz6BC188AwpTABBo\n\
         o2ARYcRAyv78AwXf8B4cJSAVHU3AQAAAAvhAAAA and more",
    );
    assert_eq!((pages.len(), pages[1].board()), (2, &board("........LL\n.XXXXXXXXX")));
    assert!(pages.iter().all(|page| page.comment() == "Bước 1: 100% 😀" && page.quiz().is_none()));
}

#[test]
fn a_line_may_be_wrapped_anywhere_even_between_pages() {
    for (place, gap) in ("v115@".len()..QUIZ.len()).flat_map(|at| [(at, "?"), (at, "\r\n")]) {
        assert_eq!(read(&[&QUIZ[..place], gap, &QUIZ[place..], " good luck"].concat()), read(QUIZ));
    }
}

#[test]
fn a_missing_page_and_a_quiz_too_long_are_refused() {
    for number in [0, 6] {
        let error = read(QUIZ).page(number).unwrap_err().to_string();
        assert_eq!(error, "the fumen has no such page; they are counted from 1");
    }
    let long = "v115@vhAAgW0AFLDmClcJSAVDEHBEooRBUoAVBJO1LCJO1L?CJO1LCJO1LCJO1LCJO1LCJO1LCJO1LC";
    assert!(matches!(pages(long)[0].to_config(), Err(QueueError::TooLong { found: 33, .. })));
    assert!(Fumen::from_pasted("XX..").is_none());
}

#[test]
fn any_one_wrong_digit_gives_pages_or_an_error() {
    let mut damaged_pages = 0;
    for (place, digit) in
        ("v115@".len()..QUIZ.len()).flat_map(|at| ["A", "9", "/", "h"].map(|d| (at, d)))
    {
        let text = [&QUIZ[..place], digit, &QUIZ[place + 1..]].concat();
        let Ok(fumen) = Fumen::from_pasted(&text).unwrap() else { continue };
        assert_eq!(Board::from_pasted(&text).as_ref(), Ok(fumen.page(1).unwrap().board()));
        if let Err(error) = fumen.page(fumen.page_count()) {
            assert_eq!(error, FumenError::Damaged);
            damaged_pages += 1;
        }
    }
    assert!(damaged_pages > 0);
}

/// The hold and the queue of the quiz in a comment, after each of these pieces has locked on a page.
fn quiz_after(comment: &str, pieces: &[Piece]) -> Option<(Option<Piece>, String)> {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits = |number: usize, count| -> String {
        (0..count).map(|place| &DIGITS[(number >> (6 * place)) % 64..][..1]).collect()
    };
    let mut text = format!("v115@vh{}", digits(pieces.len(), 1));
    for page in 0..=pieces.len() {
        let piece = pieces.get(page).map_or(0, |it| " ILOZTJS".find(it.name()).unwrap());
        let (rotation, cell, flags) = (2, 214 - 20 * page, if page == 0 { 8 } else { 0 });
        text += &digits(piece + 8 * (rotation + 4 * (cell + 240 * flags)), 3);
        if page == 0 {
            text += &digits(comment.len(), 2);
            for four in comment.as_bytes().chunks(4) {
                text += &digits(four.iter().rfold(0, |sum, c| 96 * sum + usize::from(c - 32)), 5);
            }
        }
    }
    let last = pages(&text).pop().unwrap();
    assert_eq!(last.comment(), comment);
    last.quiz().map(|quiz| (quiz.hold(), quiz.queue().iter().map(|it| it.name()).collect()))
}

#[test]
fn a_quiz_follows_the_piece_in_play_in_hold_or_next_and_no_other() {
    use Piece::*;
    let left = |hold, queue: &str| Some((hold, queue.to_owned()));
    assert_eq!(quiz_after("#Q=[T](I)OS", &[]), left(Some(T), "IOS"));
    assert_eq!(quiz_after("#Q=[T](I)OS", &[I]), left(Some(T), "OS"));
    assert_eq!(quiz_after("#Q=[T](I)OS", &[T]), left(Some(I), "OS"));
    assert_eq!(quiz_after("#Q=[T](I)OS", &[O]), left(Some(T), "IOS"));
    assert_eq!(quiz_after("#Q=[](I)OS", &[O]), left(Some(I), "S"));
    assert_eq!(quiz_after("#Q=[](I)OS", &[S]), left(None, "IOS"));
    assert_eq!(quiz_after("#Q=[T](I);#Q=[](L)", &[I]), left(None, "T"));
    assert_eq!(quiz_after("#Q=[T](I);#Q=[](L)", &[I, T]), left(None, "L"));
    assert_eq!(quiz_after("#Q=[](I)", &[I]), None);
}

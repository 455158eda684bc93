//! What differs from one script to another: its direction, its case, its final forms and its filler.

use rustc_hash::FxHashMap;
use unicode_bidi::{Direction, get_base_direction};
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::letter::Letter;
use crate::Locale;
use crate::base::text;

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

/// For each script but Latin, the letters that the languages written in it have in common. Of syllables and
/// ideographs, there is a sample of everyday ones.
const SCRIPTS: [&str; 22] = [
    "абвгдежзклмнопрстуфхцчш",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցփքօֆ",
    "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقلمنو",
    "कखगघचछजझटठडढतथदधनपफबभमयरलवशषसह",
    "কখগঘচছজঝটঠডঢতথদধনপফবভমযলশষসহ",
    "ਕਖਗਘਚਛਜਝਟਠਡਢਤਥਦਧਨਪਫਬਭਮਯਰਲਵਸਹ",
    "કખગઘચછજઝટઠડઢતથદધનપફબભમયરલવશષસહ",
    "କଖଗଘଚଛଜଝଟଠଡଢତଥଦଧନପଫବଭମଯରଲଶଷସହ",
    "கஙசஞடணதநபமயரலவழளறன",
    "కఖగఘచఛజటడణతథదధనపఫబభమయరలవశషసహ",
    "ಕಖಗಘಚಛಜಟಡಣತಥದಧನಪಫಬಭಮಯರಲವಶಷಸಹ",
    "കഖഗഘചഛജടഡണതഥദധനപഫബഭമയരലവശഷസഹ",
    "කගචජටඩණතදනපබමයරලවසහ",
    "กขคงจฉชซดตถทนบปผพฟมยรลวสหอ",
    "ກຂຄງຈຊຍດຕຖທນບປຜພຟມຢລວສຫອ",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
    "가나다라마바사아자차하고노도로모보소오조구두무부수우주기리미비시이지",
    "人大小山川水火木日月天地上下中文子女手口目心田石白雨花草米牛羊",
];

/// Whether the first letter of `text` is of a script that runs from right to left.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    !text.is_ascii() && get_base_direction(text) == Direction::Rtl
}

/// `c` as it is written inside a word. In a grid, a final form would show where a word ends.
/// Normalising has already seen to the Greek ς.
pub(super) fn medial(c: char) -> char {
    match c {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        _ => c,
    }
}

pub(super) fn capital_in(c: char, locale: Option<Locale>) -> char {
    text::capital(text::dotted(c, locale))
}

/// In most languages, a grid of capitals cannot tell ı from i.
pub(super) fn with_dot(c: char) -> char {
    if c == 'ı' { 'i' } else { c }
}

/// Filler among which `letters` do not stand out: themselves, each as often as it is used, and the
/// rest of their script, which takes the marks that they have.
pub(super) fn filler_like(letters: &[Letter], locale: Option<Locale>) -> Vec<Letter> {
    let mut marks: FxHashMap<Script, Vec<&str>> = FxHashMap::default();
    letters.iter().for_each(|letter| {
        marks.entry(script_of(letter.chars())).or_default().push(marks_of(letter))
    });
    let mut filler = letters.to_vec();
    // The language's alphabet stands in for the usual letters of its script.
    let own: String = locale.map(|locale| locale.0.alphabet.concat()).unwrap_or_default();
    let usual = [LATIN].into_iter().chain(SCRIPTS);
    for common in usual.filter(|it| script_of(it.chars()) != script_of(own.chars())).chain([&*own])
    {
        let marks = marks.get(&script_of(common.chars())).into_iter().flatten().cycle();
        for (base, marks) in common.chars().zip(marks) {
            filler.extend(Letter::of(&text::normalize(&format!("{base}{marks}"))));
        }
    }
    filler
}

fn script_of(mut text: impl Iterator<Item = char>) -> Script {
    text.next().map_or(Script::Unknown, |c| if c.is_ascii() { Script::Latin } else { c.script() })
}

/// The marks after the last base of `letter`.
fn marks_of(letter: &Letter) -> &str {
    match letter {
        Letter::Plain(_) => "",
        Letter::Cluster(text) => &text[text.trim_end_matches(is_combining_mark).len()..],
    }
}

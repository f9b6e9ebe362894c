//! Finds the prompt of a shell or an interpreter at the start of a line.

use super::spelling::count_while;

/// Only so much of a line is looked at.
const LONGEST_LINE: usize = 200;

/// The characters in the prompt that the bytes begin with, as in `$`, `ghci>` or `[me@pc ~]$`, and
/// whether a command follows it.
pub(super) fn find(bytes: &[u8]) -> Option<(usize, bool)> {
    let bytes = &bytes[..bytes.len().min(LONGEST_LINE)];
    let word_end = |start: usize| start + count_while(&bytes[start..], |byte| byte > b' ');
    let is_prompt = |&end: &usize| match &bytes[..end] {
        _ if bytes.get(end) != Some(&b' ') => false,
        b"user=>" => true,
        [.., b'-' | b'=', b'>'] | [b'<', ..] | [.., b'0'..=b'9', b'%'] => false,
        [.., b'$' | b'>' | b'%'] | b"?-" | [b'I', b'n', b' ', .., b']', b':'] => true,
        word => word == "❯".as_bytes(),
    };
    let first = word_end(0);
    let has_two_words = bytes.get(first) == Some(&b' ')
        && (matches!(bytes, [b'(' | b'[', b'a'..=b'z', ..])
            || matches!(&bytes[..first], b"PS" | b"In"));
    let second = has_two_words.then(|| word_end(first + 1));
    let (prompt, rest) = bytes.split_at([first].into_iter().chain(second).find(is_prompt)?);
    let typed = &rest[1..count_while(rest, |byte| !b"\r\n".contains(&byte))];
    Some((String::from_utf8_lossy(prompt).chars().count(), is_command(typed)))
}

/// Whether it begins with the name of a program or a function, has no label, and is whole.
fn is_command(typed: &[u8]) -> bool {
    let count = |signs: &[u8]| typed.iter().filter(|byte| signs.contains(byte)).count();
    let name = typed.strip_prefix(b"(").unwrap_or(typed);
    let letters = count_while(name, |byte| byte.is_ascii_alphabetic());
    let is_square = letters < 3 && name.get(letters).is_some_and(u8::is_ascii_digit);
    (matches!(typed, [b'.', b'/' | b'\\', ..]) || (letters > 0 && !is_square))
        && !typed.contains(&b':')
        && count(b"([{") == count(b")]}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_is_told_from_an_arrow_a_tag_and_a_square() {
        let is_one = |line: &str| matches!(find(line.as_bytes()), Some((_, true)));
        for line in [
            "$ ./a1",
            ">>> solve(8, 0, 3)\n[",
            "?- knight(8, 2/0, P).",
            "irb(main):002:0> solve 8",
            "(venv) me@pc:~/hw3$ python3 a1.py",
            "[me@pc hw3]$ g++ a1.cpp",
            "In [2]: solve(8, 0, 3)",
            "user=> (tour 8 [0 3])",
            "% ./a1 8 0 3",
            "PS C:\\hw3> .\\a1.exe",
        ] {
            assert!(is_one(line), "{line}");
        }
        for line in [
            "-> go to a1",
            "<td> go",
            "> a1",
            "> (a1 b3)",
            "50% at a1",
            "> 1 4 7",
            "a1 > go",
            ">>> Start: a1",
            ">>> path = [(0, 0),\n(1, 2)]",
            "$",
        ] {
            assert!(!is_one(line), "{line}");
        }
    }
}

//! Names that must fit a narrow space.

/// Chinese, Japanese and Korean characters start here, and are as wide as two letters.
const FIRST_WIDE: char = '\u{2e80}';

/// At most as wide as this many letters. The middle goes, since names often differ only at their ends.
pub fn shortened(name: &str, letters: usize) -> String {
    let width = |kept: &[char]| kept.iter().map(|&one| if one < FIRST_WIDE { 1 } else { 2 }).sum::<usize>();
    let all: Vec<char> = name.chars().collect();
    if width(&all) <= letters {
        return name.to_owned();
    }
    let keeping = |count: usize| [&all[..count - count / 3], &['…'], &all[all.len() - count / 3..]].concat();
    let fitting = (0..all.len().min(letters)).rev().map(keeping).find(|kept| width(kept) <= letters);
    fitting.unwrap_or_default().into_iter().collect()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_both_ends() {
        assert_eq!(shortened("Dynamische Preise", 17), "Dynamische Preise");
        assert_eq!(shortened("Day and night 2", 10), "Day an…t 2");
        assert_eq!(shortened("来自我的电表文件", 8), "来自…件");
        assert_eq!(shortened("Flat", 0), "");
    }
}

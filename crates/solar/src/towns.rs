//! Finds a town by its name, with no network.

use std::io::read_to_string;
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use itertools::Itertools;
use meterlens_core::place::Place;
use meterlens_core::profile::Town;
use unicode_normalization::UnicodeNormalization;

static FILE: &[u8] = include_bytes!("../models/towns.txt.gz");
const MOST_FOUND: usize = 6;

/// Each beside its name as it is searched. The file has a line for each, largest first: its name with its country, a tab,
/// and its place.
static TOWNS: LazyLock<Vec<(String, Town)>> = LazyLock::new(|| {
    let town = |line: &str| {
        let (name, place) = line.split_once('\t')?;
        Some((searched(name), Town { name: name.into(), place: place.parse().ok()? }))
    };
    read_to_string(GzDecoder::new(FILE)).unwrap_or_default().lines().filter_map(town).collect()
});

/// The largest towns with a word that starts with `text`, those that begin so first. Case and accents do not count.
/// A latitude and a longitude give that very place.
pub fn find_towns(text: &str) -> Vec<Town> {
    if let Ok(place) = text.parse::<Place>() {
        return vec![place.into()];
    }
    let wanted = searched(text);
    if wanted.len() < 3 {
        return Vec::new();
    }
    let rank = |name: &str| {
        let at = name.find(&wanted)?;
        Some((at > 0, wanted.len() > 4 && !name[at + wanted.len()..].starts_with(' ')))
    };
    let found = TOWNS.iter().filter_map(|(name, town)| Some((rank(name)?, town)));
    found.sorted_by_key(|&(rank, _)| rank).take(MOST_FOUND).map(|(_, town)| town.clone()).collect()
}

/// Lower-case words without accents, each after a space.
fn searched(name: &str) -> String {
    let words = name.split([' ', ',', '-']).filter(|word| !word.is_empty());
    let letters = |word: &str| word.to_lowercase().nfkd().filter(|letter| letter.is_alphanumeric()).collect::<String>();
    let plain = words.flat_map(|word| [" ".into(), letters(word)]).collect::<String>();
    plain.replace('ø', "o").replace('ł', "l").replace('ß', "ss")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(text: &str) -> Option<String> {
        find_towns(text).first().map(|town| format!("{} {}", town.name, town.place))
    }

    #[test]
    fn a_town_is_found_however_it_is_typed() {
        assert_eq!(first("austin").unwrap(), "Austin, TX, US 30.3,-97.7");
        assert!(first("SAO PAU").unwrap().starts_with("São Paulo, BR"));
        assert!(first("london ca").unwrap().starts_with("London, CA"));
        assert_eq!(first("-33.9, 151.2").unwrap(), "-33.9,151.2 -33.9,151.2");
        assert_eq!([first(""), first("a"), first("qqqq")], [None, None, None]);
    }

    #[test]
    fn the_bundled_places_are_whole_and_small() {
        let bytes =
            FILE.len() + include_bytes!("../models/climate.bin").len() + include_bytes!("../models/zones.txt").len();
        assert!(TOWNS.len() > 20_000 && bytes <= 400_000, "{} towns in {bytes} bytes", TOWNS.len());
    }
}

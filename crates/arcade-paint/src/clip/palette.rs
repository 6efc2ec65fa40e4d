//! Chooses the few colours that a frame of a GIF may have.

use std::collections::HashMap;

use foldhash::fast::FixedState;

/// A colour, and how many pixels have it.
type Counted = ([u8; 3], u32);

#[derive(Debug)]
pub(super) struct Palette {
    pub colours: Vec<[u8; 3]>,
    indices: HashMap<u32, u8, FixedState>,
}

impl Palette {
    /// Starts from one group of all the colours, and splits the most varied group until there are
    /// `most`, or each has one colour.
    pub(super) fn of(pixels: &[[u8; 3]], most: u8) -> Self {
        let mut counts = HashMap::<_, u32, FixedState>::default();
        for run in pixels.chunk_by(PartialEq::eq) {
            *counts.entry(key(run[0])).or_default() += run.len() as u32;
        }
        let mut indices = HashMap::with_capacity_and_hasher(counts.len(), FixedState::default());
        let counted = counts.into_iter().map(|(key, count)| (colour_of(key), count));
        let mut groups = vec![Group::of(counted.collect())];
        while groups.len() < most.into() {
            let varied = (0..groups.len()).filter(|&index| groups[index].colours.len() > 1);
            let Some(widest) = varied.max_by_key(|&index| groups[index].spread) else { break };
            let halves = groups.swap_remove(widest).split();
            groups.extend(halves);
        }
        for (index, group) in (0..most).zip(&groups) {
            indices.extend(group.colours.iter().map(|&(colour, _)| (key(colour), index)));
        }
        let colours = groups.iter().map(|group| group.mean.map(|level| level.round() as u8));
        Self { colours: colours.collect(), indices }
    }

    /// For a colour that some pixel had.
    pub(super) fn index_of(&self, colour: [u8; 3]) -> u8 {
        self.indices[&key(colour)]
    }
}

/// One number is much quicker to hash than three.
fn key([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_le_bytes([red, green, blue, 0])
}

fn colour_of(key: u32) -> [u8; 3] {
    let [red, green, blue, _] = key.to_le_bytes();
    [red, green, blue]
}

struct Group {
    colours: Vec<Counted>,
    mean: [f64; 3],
    /// The one of red, green and blue in which it varies most.
    channel: usize,
    /// The sum of squared distances from the mean, in that channel.
    spread: u64,
}

impl Group {
    fn of(colours: Vec<Counted>) -> Self {
        let (mut pixels, mut sums, mut squares) = (0.0, [0.0; 3], [0.0; 3]);
        for &(colour, count) in &colours {
            pixels += f64::from(count);
            for (channel, level) in colour.into_iter().map(f64::from).enumerate() {
                sums[channel] += level * f64::from(count);
                squares[channel] += level * level * f64::from(count);
            }
        }
        let mean = sums.map(|sum| sum / pixels);
        // Rounded up, so that a channel that varies at all is chosen over one that does not.
        let spread = |it: usize| (squares[it] - sums[it] * mean[it]).ceil() as u64;
        let channel = (0..3).max_by_key(|&channel| spread(channel)).unwrap_or(0);
        Self { colours, mean, channel, spread: spread(channel) }
    }

    fn split(self) -> [Self; 2] {
        let is_low =
            |(colour, _): &Counted| f64::from(colour[self.channel]) < self.mean[self.channel];
        let (low, high) = self.colours.iter().copied().partition(is_low);
        [Self::of(low), Self::of(high)]
    }
}

#[test]
fn few_colours_are_kept_exactly_and_many_nearly() {
    let worst = |pixels: &[[u8; 3]]| {
        let palette = Palette::of(pixels, 255);
        let chosen =
            pixels.iter().flat_map(|&it| palette.colours[usize::from(palette.index_of(it))]);
        chosen.zip(pixels.as_flattened()).map(|(chosen, &own)| chosen.abs_diff(own)).max()
    };
    let few: Vec<_> = (0..255).map(|level| [level, 7, level / 9]).collect();
    assert_eq!(worst(&few), Some(0));
    let many: Vec<_> = (0..=255).flat_map(|red| (0..=255).map(move |it| [red, it, 0])).collect();
    assert!(worst(&many) <= Some(16));
}

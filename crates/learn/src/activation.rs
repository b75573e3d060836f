//! Activation functions that vectorise, unlike the standard library's.

/// Lambert's continued fraction to seven terms, which is within 0.0001.
#[inline]
pub fn tanh(x: f32) -> f32 {
    // Where the fraction reaches one.
    let x = x.clamp(-4.97, 4.97);
    let square = x * x;
    x * (135_135.0 + square * (17_325.0 + square * (378.0 + square)))
        / (135_135.0 + square * (62_370.0 + square * (3150.0 + square * 28.0)))
}

/// e to the power of −`x`, for `x` from 0 to 9, to within a thousandth of itself.
#[inline]
fn decay(x: f32) -> f32 {
    // The series is short for a sixteenth of `x`, and four squarings undo that.
    let x = x / -16.0;
    let root = 1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0 + x * (1.0 / 120.0 + x / 720.0)))));
    (0..4).fold(root, |power, _| power * power)
}

/// The rectifier. In wasm, `f32::max` is a call.
#[inline]
pub fn relu(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

/// The logistic function.
#[inline]
pub fn sigmoid(x: f32) -> f32 {
    0.5 + 0.5 * tanh(0.5 * x)
}

/// Shares that add up to one. Those under about a ten-thousandth are exactly zero.
#[inline]
pub fn softmax<const N: usize>(logits: &[f32; N]) -> [f32; N] {
    let mut rows = [*logits];
    softmax_rows(&mut rows);
    rows[0]
}

/// The [`softmax`] of each row. Each step is a loop of its own, so that no row waits for the one before.
#[inline]
pub fn softmax_rows<const N: usize>(rows: &mut [[f32; N]]) {
    for rows in rows.chunks_mut(256) {
        for logits in rows.iter_mut() {
            // In wasm, `f32::max` is a call.
            let highest = logits.iter().copied().fold(f32::MIN, |a, b| if a > b { a } else { b });
            *logits = logits.map(|logit| highest - logit);
        }
        for distance in rows.as_flattened_mut() {
            // The compiler makes vector code only of a choice between values that are both worked out.
            let near = decay(*distance);
            *distance = if *distance < 9.0 { near } else { 0.0 };
        }
        for weights in rows {
            let scale = 1.0 / (weights.iter().sum::<f32>() + f32::MIN_POSITIVE);
            *weights = weights.map(|weight| weight * scale);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_follow_the_exact_functions() {
        for x in (-4000..4000).map(|hundredths| hundredths as f32 / 100.0) {
            assert!((tanh(x) - x.tanh()).abs() < 1e-4 && tanh(x).abs() <= 1.0, "at {x}");
            assert!((sigmoid(x) - 1.0 / (1.0 + (-x).exp())).abs() < 1e-4, "at {x}");
            assert!(!(0.0..=9.0).contains(&x) || (decay(x) / (-x).exp() - 1.0).abs() < 1e-3, "at {x}");
        }
    }
}

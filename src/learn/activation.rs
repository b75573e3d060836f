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

/// The logistic function.
#[inline]
pub fn sigmoid(x: f32) -> f32 {
    0.5 + 0.5 * tanh(0.5 * x)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_follow_the_exact_functions() {
        for x in (-4000..4000).map(|hundredths| hundredths as f32 / 100.0) {
            assert!((tanh(x) - x.tanh()).abs() < 1e-4 && tanh(x).abs() <= 1.0, "at {x}");
            assert!((sigmoid(x) - 1.0 / (1.0 + (-x).exp())).abs() < 1e-4, "at {x}");
        }
    }
}

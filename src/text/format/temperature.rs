//! Temperatures as the home's country gives them.

use meterlens_audit::findings::Country;

use super::decimal;

/// The engine works in Celsius alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TemperatureScale {
    /// Everywhere but in the United States.
    Celsius,
    /// In the United States.
    Fahrenheit,
}

impl TemperatureScale {
    /// From a time zone's name, such as `America/Chicago`.
    pub fn of_zone(zone: &str) -> Self {
        if Country::of_zone(zone) == Some(Country::UnitedStates) { Self::Fahrenheit } else { Self::Celsius }
    }

    /// How many of its degrees make one degree Celsius.
    pub fn per_celsius(self) -> f64 {
        if self == Self::Celsius { 1.0 } else { 1.8 }
    }

    /// A temperature in its degrees.
    pub fn convert(self, celsius: f32) -> f64 {
        f64::from(celsius) * self.per_celsius() + if self == Self::Celsius { 0.0 } else { 32.0 }
    }

    /// "°C" or "°F".
    pub fn sign(self) -> &'static str {
        if self == Self::Celsius { "°C" } else { "°F" }
    }

    /// Its own degrees, to a tenth.
    pub fn written(self, degrees: f64) -> String {
        format!("{}\u{a0}{}", decimal(degrees, 1), self.sign())
    }

    /// The whole degrees on a thermostat that come nearest to one degree Celsius.
    pub fn thermostat_step(self) -> String {
        self.written(self.per_celsius().round())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn only_the_united_states_have_fahrenheit() {
        let written = ["America/Chicago", "America/Toronto"]
            .map(TemperatureScale::of_zone)
            .map(|scale| scale.written(scale.convert(15.0)));
        assert_eq!(written, ["59\u{a0}°F", "15\u{a0}°C"]);
    }
}

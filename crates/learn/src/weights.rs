//! A network's weights as compact bytes: one for each weight, with a scale for each column.

use serde::{Deserialize, Serialize};

use crate::layers::{Matrix, Parameters};
use crate::model_file::{LoadError, Schema};

/// One matrix, row after row. A bias has one row, so it keeps its full precision.
#[derive(Serialize, Deserialize)]
struct Packed {
    scales: Vec<f32>,
    levels: Vec<i8>,
}

/// Equal weights give equal bytes, so a seeded training can be checked against its file.
pub fn to_bytes(mut network: impl Parameters, schema: &Schema) -> postcard::Result<Vec<u8>> {
    schema.encode(&network.parameters().map(|matrix| Packed::of(matrix)).collect::<Vec<_>>())
}

/// Gives `network` the stored weights.
pub fn from_bytes<P: Parameters>(mut network: P, schema: &Schema, bytes: &[u8]) -> Result<P, LoadError> {
    let mut stored = schema.decode::<Vec<Packed>>(bytes)?.into_iter();
    for matrix in network.parameters() {
        let fits =
            |packed: &Packed| packed.scales.len() == matrix.columns && packed.levels.len() == matrix.values.len();
        let Packed { scales, levels } = stored.next().filter(fits).ok_or(LoadError::WrongShape)?;
        matrix.values =
            levels.iter().zip(scales.iter().cycle()).map(|(&level, scale)| f32::from(level) * scale).collect();
    }
    if stored.len() == 0 { Ok(network) } else { Err(LoadError::WrongShape) }
}

impl Packed {
    fn of(matrix: &Matrix) -> Self {
        let scales = matrix.level_sizes();
        let levels =
            matrix.values.iter().zip(scales.iter().cycle()).map(|(value, scale)| (value / scale).round() as i8);
        Self { levels: levels.collect(), scales }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::*;
    use crate::assert_close;
    use crate::layers::Dense;

    #[test]
    fn weights_come_back_to_one_part_in_250_of_the_largest() {
        // Its weights lie within ±0.1.
        let trained = Dense::random(100, 100, &mut Pcg32::seed_from_u64(1));
        let bytes = to_bytes(trained.clone(), &Schema::default()).unwrap();
        let loaded = from_bytes(Dense::zeros(100, 100), &Schema::default(), &bytes).unwrap();
        assert!(bytes.len() < 101 * 100 + 1000);
        assert_close(loaded.weight.values, &trained.weight.values, 0.1 / 250.0);
    }

    #[test]
    fn other_shapes_and_broken_bytes_are_refused() {
        let (schema, layer) = (Schema::default(), |inputs| Dense::zeros(inputs, 100));
        let bytes = to_bytes(layer(3), &schema).unwrap();
        assert_eq!(from_bytes(layer(4), &schema, &bytes).err(), Some(LoadError::WrongShape));
        assert_eq!(from_bytes(vec![layer(3), layer(3)], &schema, &bytes).err(), Some(LoadError::WrongShape));
        assert_eq!(from_bytes(layer(3), &schema, &bytes[..20]).err(), Some(LoadError::Malformed));
    }
}

//! A network's weights as compact bytes: burn's own record format, at half precision.

use burn::module::{Module, ModuleMapper, Param, ParamId};
use burn::store::{ModuleRecord, RecordError};
use burn::tensor::{Bytes, FloatDType, Tensor};

/// Two bytes a weight. Equal weights give equal bytes, so a seeded training can be checked against its file.
pub fn to_bytes(module: &impl Module) -> Result<Vec<u8>, RecordError> {
    Ok(module.valid().map(&mut Cast::to(FloatDType::F16)).into_record().into_bytes()?.to_vec())
}

/// Gives `module` the stored weights, for inference. Bytes from a module of another shape are an error.
pub fn from_bytes<M: Module>(module: M, bytes: &[u8]) -> Result<M, RecordError> {
    let record = ModuleRecord::from_bytes(Bytes::from_bytes_vec(bytes.to_vec()))?;
    Ok(module.try_load_record(record)?.map(&mut Cast::to(FloatDType::F32)))
}

/// Changes every parameter's precision, and replaces its random id with its position.
struct Cast {
    precision: FloatDType,
    position: u64,
}

impl Cast {
    fn to(precision: FloatDType) -> Self {
        Self { precision, position: 0 }
    }
}

impl ModuleMapper for Cast {
    fn map_float<const D: usize>(&mut self, param: Param<Tensor<D>>) -> Param<Tensor<D>> {
        self.position += 1;
        let (_, tensor, mapper) = param.consume();
        Param::from_mapped_value(ParamId::from(self.position), tensor.cast(self.precision), mapper)
    }
}

#[cfg(test)]
mod tests {
    use burn::nn::{Linear, LinearConfig};
    use burn::tensor::{Device, Tolerance};

    use super::*;

    fn layer(inputs: usize) -> Linear {
        LinearConfig::new(inputs, 100).init(&Device::flex())
    }

    #[test]
    fn weights_come_back_to_half_precision() {
        let trained = layer(100);
        let bytes = to_bytes(&trained).unwrap();
        let loaded = from_bytes(layer(100), &bytes).unwrap();
        assert!(bytes.len() < 2 * trained.num_params() + 1000);
        loaded.weight.to_data().assert_approx_eq::<f32>(&trained.weight.to_data(), Tolerance::absolute(1e-4));
        assert_eq!(to_bytes(&loaded).unwrap(), bytes);
    }

    #[test]
    fn other_shapes_and_broken_bytes_are_refused() {
        let bytes = to_bytes(&layer(3)).unwrap();
        assert!(from_bytes(layer(4), &bytes).is_err());
        assert!(from_bytes(layer(3), &bytes[..20]).is_err());
    }
}

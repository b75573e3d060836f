//! The layers of Meterlens's networks, on plain matrices, so that a browser needs no tensor library to run them.
//!
//! Those that train in a browser work out their own gradients, because automatic differentiation makes a pass over
//! memory for every gate and every sum, which there takes longer than the products. Tests hold them to burn's.

mod adamw;
mod dense;
mod integer;
mod lstm;
mod matrix;
mod perceptron;

pub use adamw::AdamW;
pub use dense::Dense;
pub use integer::IntegerDense;
pub use lstm::{Lstm, LstmCache};
pub use matrix::Matrix;
pub use perceptron::{Perceptron, PerceptronCache};

/// A layer or a network. Its gradients have the same type as itself.
pub trait Parameters {
    /// Always in the same order, which is that of a model's file.
    fn parameters(&mut self) -> impl Iterator<Item = &mut Matrix>;
}

impl<P: Parameters> Parameters for Vec<P> {
    fn parameters(&mut self) -> impl Iterator<Item = &mut Matrix> {
        self.iter_mut().flat_map(P::parameters)
    }
}

/// burn, as the tests' independent reference.
#[cfg(test)]
mod reference {
    use burn::tensor::{Device, Tensor, TensorData, Tolerance};

    use super::Matrix;

    pub(super) fn tensor(matrix: &Matrix) -> Tensor<2> {
        let data = TensorData::new(matrix.values.clone(), [matrix.row_count(), matrix.columns]);
        Tensor::from_data(data, &Device::flex())
    }

    pub(super) fn tracked(matrix: &Matrix) -> Tensor<2> {
        tensor(matrix).autodiff().require_grad()
    }

    #[track_caller]
    pub(super) fn assert_close(ours: &Matrix, burns: Tensor<2>) {
        tensor(ours).into_data().assert_approx_eq::<f32>(&burns.into_data(), Tolerance::absolute(1e-4));
    }
}

//! What the lab needs to train and score the networks. It is no part of the library's interface.

pub use crate::confidence::{Score, needed_range_power};
pub use crate::disaggregate::{split_with, split_with_big_loads};
pub use crate::network::context::Context;
pub use crate::network::first_pass::FirstPass;
pub use crate::network::inputs::inputs;
pub use crate::network::kinds::{KINDS, OUTPUTS, output_index};
pub use crate::network::layer::Layer;
pub use crate::network::model::{Network, SHAPE, bundled_file};
pub use crate::network::scale::Scale;
pub use crate::network::span::{LONGEST_SPAN, Span};
pub use crate::network::unet::{Inputs, LayerShape, Shape, UNet};

pub mod big_loads {
    pub use crate::big_loads::hints::{Normals, Ownership, Setting, Told};
    pub use crate::big_loads::model::{BUNDLED, BigLoadNetwork, OUTPUTS, SHAPE, SHARES};
    pub use crate::big_loads::{BIG_LOADS, LOADS};
}

pub mod few_shot {
    pub use crate::few_shot::aggregate::Aggregate;
    pub use crate::few_shot::blocks::{BLOCK, Rise, busy_blocks, labelled_blocks, stretches};
    pub use crate::few_shot::inputs::{CANDIDATES, Encoded};
    pub use crate::few_shot::model::{FewShotNetwork, SHAPE, blend, bundled_file, to_candidate_weights};
    pub use crate::few_shot::signature::Signature;
    pub use crate::few_shot::target::Target;
}

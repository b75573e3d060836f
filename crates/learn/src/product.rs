//! Matrix products, in which the networks and the extreme learning machine spend most of their time.

use faer::linalg::matmul::matmul;
use faer::{Accum, Mat, MatMut, MatRef, Par};

/// A tile's sums fill eight of the vector registers that a browser has to spare.
const TILE_ROWS: usize = 4;
const TILE_COLUMNS: usize = 8;
/// The terms of each sum that are taken at a time, so that their factors stay in the processor's cache.
const DEPTH: usize = 256;

/// `sums` must be laid out row after row, or column after column.
pub(crate) fn add_product(sums: MatMut<f32>, left: MatRef<f32>, right: MatRef<f32>) {
    // In a browser, tiles are about 1.4 times as fast as faer's kernel or matrixmultiply's, which need more registers.
    if cfg!(target_arch = "wasm32") {
        add_product_in_tiles(sums, left, right);
    } else {
        multiply_with_faer(sums, Accum::Add, left, right);
    }
}

/// Sets at least the lower triangle of `gram` to the sum of each sample's products with itself. The samples are end to
/// end, and as wide as `gram`, which is a multiple of eight.
pub(crate) fn set_gram(gram: &mut Mat<f32>, samples: &[f32]) {
    if cfg!(target_arch = "wasm32") {
        set_gram_in_tiles(gram, samples);
    } else {
        let samples = MatRef::from_column_major_slice(samples, gram.nrows(), samples.len() / gram.nrows());
        multiply_with_faer(gram.as_mut(), Accum::Replace, samples, samples.transpose());
    }
}

fn multiply_with_faer(sums: MatMut<f32>, accumulate: Accum, left: MatRef<f32>, right: MatRef<f32>) {
    matmul(sums, accumulate, left, right, 1.0, Par::Seq);
    // Its x86 kernels leave the vector registers' upper halves in use, which slows all SSE code up to seven times.
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = pulp::x86::V3::try_new() {
        simd.avx._mm256_zeroupper();
    }
}

/// The samples already lie as a tile reads them.
fn set_gram_in_tiles(gram: &mut Mat<f32>, samples: &[f32]) {
    let width = gram.nrows();
    for left in (0..width).step_by(TILE_ROWS) {
        for top in (left - left % TILE_COLUMNS..width).step_by(TILE_COLUMNS) {
            let factors = samples
                .chunks_exact(width)
                .map_while(|sample| sample[left..].first_chunk().zip(sample[top..].first_chunk()));
            for (column, found) in (left..).zip(tile(factors)) {
                gram.col_as_slice_mut(column)[top..][..TILE_COLUMNS].copy_from_slice(&found);
            }
        }
    }
}

fn add_product_in_tiles(sums: MatMut<f32>, left: MatRef<f32>, right: MatRef<f32>) {
    let (sums, left, right) = if sums.col_stride() == 1 {
        (sums, left, right)
    } else {
        (sums.transpose_mut(), right.transpose(), left.transpose())
    };
    let mut sums = sums.try_as_row_major_mut().expect("the sums lie side by side");
    for first in (0..left.ncols()).step_by(DEPTH) {
        let depth = DEPTH.min(left.ncols() - first);
        let (left, right) = (left.subcols(first, depth), right.subrows(first, depth).transpose());
        let mut columns = vec![[0.0; TILE_COLUMNS]; depth * right.nrows().div_ceil(TILE_COLUMNS)];
        for (index, panel) in columns.chunks_exact_mut(depth).enumerate() {
            pack(right, index * TILE_COLUMNS, panel);
        }
        let mut rows = vec![[0.0; TILE_ROWS]; depth];
        for top in (0..left.nrows()).step_by(TILE_ROWS) {
            pack(left, top, &mut rows);
            for (index, columns) in columns.chunks_exact(depth).enumerate() {
                for (row, found) in (top..left.nrows()).zip(tile(rows.iter().zip(columns))) {
                    add(&mut sums.as_mut().row_mut(row).as_slice_mut()[index * TILE_COLUMNS..], found);
                }
            }
        }
    }
}

/// Interleaves `N` rows from the `first`. Past the last row, the panel keeps what it held.
fn pack<const N: usize>(matrix: MatRef<f32>, first: usize, panel: &mut [[f32; N]]) {
    let rows = matrix.subrows(first, N.min(matrix.nrows() - first));
    if let Some(rows) = rows.try_as_row_major() {
        for (lane, row) in (0..N).zip(rows.row_iter()) {
            panel.iter_mut().zip(row.as_slice()).for_each(|(lanes, &value)| lanes[lane] = value);
        }
    } else {
        for (lanes, column) in panel.iter_mut().zip(rows.col_iter()) {
            match column.try_as_col_major().and_then(|column| column.as_slice().first_chunk()) {
                Some(whole) => *lanes = *whole,
                None => lanes.iter_mut().zip(column.iter()).for_each(|(lane, &value)| *lane = value),
            }
        }
    }
}

/// A function of its own, so that a browser optimises it at once and keeps its sums in registers.
#[inline(never)]
fn tile<'a>(
    factors: impl Iterator<Item = (&'a [f32; TILE_ROWS], &'a [f32; TILE_COLUMNS])>,
) -> [[f32; TILE_COLUMNS]; TILE_ROWS] {
    let mut sums = [[0.0; TILE_COLUMNS]; TILE_ROWS];
    for (left, right) in factors {
        for row in 0..TILE_ROWS {
            for column in 0..TILE_COLUMNS {
                sums[row][column] += left[row] * right[column];
            }
        }
    }
    sums
}

fn add(sums: &mut [f32], found: [f32; TILE_COLUMNS]) {
    match sums.first_chunk_mut::<TILE_COLUMNS>() {
        Some(whole) => *whole = std::array::from_fn(|column| whole[column] + found[column]),
        None => sums.iter_mut().zip(found).for_each(|(sum, found)| *sum += found),
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::assert_close;

    #[test]
    fn tiles_agree_with_faer_in_any_shape_and_layout() {
        let matrix = |rows, columns| Mat::from_fn(rows, columns, |row, column| ((3 * row + 7 * column) as f32).sin());
        for (rows, depth, columns) in iproduct!([1, 4, 7], [0, 3, DEPTH + 5], [1, 8, 19]) {
            let (left, right) =
                ([matrix(rows, depth), matrix(depth, rows)], [matrix(depth, columns), matrix(columns, depth)]);
            for (left, right) in
                iproduct!([left[0].as_ref(), left[1].transpose()], [right[0].as_ref(), right[1].transpose()])
            {
                let (mut by_columns, mut by_rows) =
                    (matrix(rows, columns), matrix(rows, columns).transpose().to_owned());
                let values =
                    |sums: MatRef<f32>| sums.row_iter().flat_map(|row| row.iter().copied()).collect::<Vec<_>>();
                let expected = values((&by_columns + left * right).as_ref());
                add_product_in_tiles(by_columns.as_mut(), left, right);
                add_product_in_tiles(by_rows.as_mut().transpose_mut(), left, right);
                assert_close(values(by_columns.as_ref()), &expected, 1e-3);
                assert_close(values(by_rows.transpose()), &expected, 1e-3);
            }
        }
    }

    #[test]
    fn a_gram_matrix_in_tiles_has_faers_lower_triangle() {
        let samples: Vec<f32> = (0..24 * 7).map(|index| (index as f32).sin()).collect();
        let (mut expected, mut found) = (Mat::zeros(24, 24), Mat::ones(24, 24));
        set_gram(&mut expected, &samples);
        set_gram_in_tiles(&mut found, &samples);
        for column in 0..24 {
            assert_close(found.col_as_slice(column)[column..].to_vec(), &expected.col_as_slice(column)[column..], 1e-5);
        }
    }
}

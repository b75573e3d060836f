//! The page's Web Worker.

fn main() {
    meterlens::worker::serve();
}

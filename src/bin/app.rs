//! The page.

fn main() {
    meterlens::app::mount();
}

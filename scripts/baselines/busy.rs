//! Computes for about a tenth of a second, then prints 8.

fn main() {
    let step = |state: u64, _| std::hint::black_box(state * 48_271 % 2_147_483_647);
    (0..25_000_000).fold(1, step);
    println!("8");
}

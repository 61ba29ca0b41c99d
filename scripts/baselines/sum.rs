//! Reads all the input at once, and adds the numbers after the first.

fn main() -> std::io::Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let words = text.split_ascii_whitespace().skip(1);
    let sum: u64 = words.map(|word| word.parse::<u64>().unwrap()).sum();
    println!("{sum}");
    Ok(())
}

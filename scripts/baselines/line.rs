//! The least that a Rust solution can do: read a line and print.

fn main() -> std::io::Result<()> {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line)?;
    println!("{}", line.len());
    Ok(())
}

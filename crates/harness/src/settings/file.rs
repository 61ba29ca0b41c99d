//! Reads `judge.toml`. Its keys are the long names of the options.

use super::{link, partial::PartialConfig};
use crate::cases::Text;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::Path;

pub(super) const NAME: &str = "judge.toml";

pub(super) fn read(file: &Path) -> Result<PartialConfig> {
    let mut config = parse(&text(file)?).with_context(|| file.display().to_string())?;
    config.set_base_folder(file.parent().unwrap_or(file));
    Ok(config)
}

/// Reads a configuration file, which may have a BOM or CRLF line ends, or be in UTF-16.
pub(super) fn text(file: &Path) -> Result<String> {
    let is_small = Text::Raw(file).size()? <= 1 << 20 && file.is_file();
    ensure!(
        is_small,
        "{} is not a file of at most 1 MiB",
        file.display()
    );
    Text::Answer(file).load()
}

fn parse(text: &str) -> Result<PartialConfig> {
    let mut config: PartialConfig = toml::from_str(text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start).min(text.len())];
        let number = before.iter().filter(|&&byte| byte == b'\n').count();
        let line = text.lines().nth(number).unwrap_or_default();
        anyhow!("line {}, `{line:.80}`: {}", number + 1, error.message())
    })?;
    config.online_judge = link::online_judge(text);
    config.check_conflicts("")?;
    Ok(config)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::{Arguments, Command};
    use crate::settings::StressConfig;
    use clap::Args;
    use std::time::Duration;

    #[test]
    fn every_option_is_a_key() {
        let command = PartialConfig::augment_args(clap::Command::new("judge"));
        let command = StressConfig::augment_args(command);
        for key in command.get_arguments().filter_map(clap::Arg::get_long) {
            let is_read = |value| parse(&format!("{key} = {value}")).is_ok();
            assert!(["'1'", "true", "'lines'"].into_iter().any(is_read), "{key}");
        }
    }

    #[test]
    fn a_value_may_be_written_in_each_released_form() {
        for time in ["2", "2.0", "'2'", "'2e0'"] {
            let config = parse(&format!("time-limit = {time}")).unwrap();
            assert_eq!(config.time_limit, Some(Duration::from_secs(2)));
        }
        for memory in ["64", "64.0", "'64'", "'+64'", "0x40"] {
            let config = parse(&format!("memory-limit = {memory}")).unwrap();
            assert_eq!(config.memory_limit, Some(64));
        }
        for command in [r#"'a "b c" ""'"#, "['a', 'b c', '']"] {
            let config = parse(&format!("checker = {command}")).unwrap();
            assert_eq!(
                config.checker,
                Some(Command::new("a").with_args(["b c", ""]))
            );
        }
        for flags in ["''", "[]"] {
            let config = parse(&format!("flags = {flags}")).unwrap();
            assert_eq!(config.flags, Some(Arguments::default()));
        }
    }
}

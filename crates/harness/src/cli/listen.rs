//! `judge listen` receives problems from the browser, with their samples and limits.

use super::{invocation::Invocation, rerun::own_command, template::TemplateOption};
use crate::problems::checkout_root;
use crate::report::{self, visible};
use crate::workspace::{ProblemStore, companion, server};
use anyhow::{Context, Result, ensure};
use std::{collections::HashMap, path::PathBuf};

#[derive(clap::Args)]
pub(super) struct Listen {
    /// The port to listen on. The extension already knows the default; 0 picks a free port
    #[arg(long, value_name = "N", default_value_t = 4244)]
    port: u16,
    /// Make only a folder of samples for each problem in FOLDER, and no crate
    #[arg(long, value_name = "FOLDER", conflicts_with = "template")]
    into: Option<PathBuf>,
    #[command(flatten)]
    template: TemplateOption,
}

impl Listen {
    /// Returns when all the problems of one click have arrived.
    pub(super) fn run(&self, invocation: &Invocation) -> Result<()> {
        let (store, screen) = (self.store()?, invocation.screen);
        let (port, posts) = server::open(self.port, companion::parse).with_context(|| {
            format!("cannot listen on port {}; close the program that uses it, or give --port with another port that the extension knows, such as 10045", self.port)
        })?;
        screen.print(&format!(
            "listening on port {port}: click Competitive Companion on a problem or a contest\n"
        ))?;
        // For each click, this holds its time and how many of its problems have come.
        let mut clicks: HashMap<String, (u64, u32)> = HashMap::new();
        let mut next = None;
        let mut is_complete = false;
        // After the last expected problem, those that are already queued are saved too. The reply
        // comes before the queue, so a request that arrives just then may get 200 and not be saved.
        while let Some(post) = if is_complete {
            posts.try_recv().ok()
        } else {
            posts.recv().ok()
        } {
            let (info, batch) = match post {
                Ok(problem) => problem,
                Err(refusal) => {
                    screen.print(&format!("refused a request: {}\n", visible(refusal.1)))?;
                    continue;
                }
            };
            let (time, count) = clicks
                .entry(batch.id)
                .or_insert_with(|| (store.next_time(), 0));
            let added = invocation
                .on_signal
                .cancel_and(|| store.create_unless_present(&info, *time))?;
            screen.print(&(report::added(&added) + &report::problem_notes(&info)))?;
            next.get_or_insert(added);
            *count += 1;
            is_complete = *count >= batch.size;
            screen.progress(format!("{count} of {} problems", batch.size));
        }
        screen.print(&report::next_command(
            own_command(),
            &next.context("no problem came")?,
        ))
    }

    fn store(&self) -> Result<ProblemStore> {
        let Some(folder) = &self.into else {
            let root = checkout_root()
                .ok()
                .context("not inside a checkout, so give --into FOLDER")?;
            return Ok(ProblemStore::Checkout(root, self.template.read()?));
        };
        let nearest = folder.ancestors().find(|path| path.exists());
        ensure!(
            nearest.is_none_or(|path| path.is_dir()),
            "--into {} is not a folder",
            folder.display()
        );
        Ok(ProblemStore::Folder(folder.clone()))
    }
}

//! `accordion completions` and `accordion man`

/// Print a shell's completion script
#[derive(clap::Args)]
pub struct CompletionsArgs {}

impl CompletionsArgs {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not built yet")
    }
}

/// Print the man page
#[derive(clap::Args)]
pub struct ManArgs {}

impl ManArgs {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not built yet")
    }
}

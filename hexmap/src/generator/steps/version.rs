use crate::GeneratorSettings;

/// Which generator is at work. They share the steps, and each step says where they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    One,
    Two,
}

impl Version {
    pub(super) fn of(settings: &GeneratorSettings) -> Self {
        if settings.generator == 1 { Self::One } else { Self::Two }
    }
}

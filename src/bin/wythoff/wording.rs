//! Chooses between the English and the Chinese form of a sentence.

/// Formats a sentence in the chosen language, so that each stands beside its translation.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            wythoff::Language::Chinese => format!($chinese),
            _ => format!($english),
        }
    };
}
pub(crate) use say;

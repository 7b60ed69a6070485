/// Settings with some fields changed.
macro_rules! changed {
    ($settings:expr, $($field:ident = $value:expr),+) => {{
        let mut settings = $settings;
        $(settings.$field = $value;)+
        settings
    }};
}

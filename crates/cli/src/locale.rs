//! What the locale says besides the language.

/// Where the week starts on Sunday, and on Saturday, by the Unicode CLDR.
const SUNDAY: &str = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA \
    MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW";
const SATURDAY: &str = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";

/// The locale of a POSIX category, such as `LC_TIME`.
fn of(category: &str) -> Option<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// With no locale at all, as in a container, the terminal outside nearly always has UTF-8.
pub fn is_utf8() -> bool {
    of("LC_CTYPE").is_none_or(|locale| locale.to_ascii_lowercase().contains("utf"))
}

/// From 1 for Monday to 7 for Sunday.
pub fn first_weekday() -> usize {
    let locale = of("LC_TIME").or_else(sys_locale::get_locale).unwrap_or_default();
    let is_in = |regions: &str| {
        locale
            .split(['_', '-', '.', '@'])
            .skip(1)
            .any(|part| regions.split(' ').any(|it| it == part))
    };
    [(SUNDAY, 7), (SATURDAY, 6)].into_iter().find(|it| is_in(it.0)).map_or(1, |it| it.1)
}

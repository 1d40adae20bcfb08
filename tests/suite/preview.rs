//! The live preview, as a GM uses it in a browser.

use serde_json::json;

use crate::browser::{Browser, DOWN, ENTER, ESCAPE, TAB};
use crate::support::*;

const IS_DRAWN: &str = "all('.page img').some((page) => page.naturalWidth > 0 && !page.hidden)";

struct Preview {
    browser: Browser,
    watching: Option<Watching>,
    desk: Desk,
    name: &'static str,
    port: String,
}

impl Preview {
    fn of(name: &'static str, text: &str) -> Self {
        let (browser, desk) = (Browser::start(), Desk::with(name, text));
        let mut preview = Self {
            browser,
            watching: None,
            desk,
            name,
            port: "0".to_owned(),
        };
        preview.start();
        preview.open();
        preview
    }

    fn start(&mut self) {
        let watching = Watching::start(
            &self.desk,
            &["watch", self.name, "--serve", "--port", &self.port],
        );
        self.port = watching
            .until("Preview at ")
            .rsplit(':')
            .next()
            .unwrap()
            .replace('/', "");
        self.watching = Some(watching);
    }

    fn open(&self) {
        self.browser.command("url", json!({ "url": "about:blank" }));
        self.browser.command(
            "url",
            json!({ "url": format!("http://127.0.0.1:{}/", self.port) }),
        );
        self.browser
            .wait_for("/^(Up to date|Not built)/.test($('#status').textContent)");
    }

    fn choose(&self, path: &str) {
        self.browser
            .click(&format!("$('[data-path=\"{path}\"]')"), 1);
        self.browser.wait_for(&format!(
            "$('[data-path=\"{path}\"]').ariaCurrent === 'true'"
        ));
    }

    #[track_caller]
    fn sees(&self, words: &str) {
        self.browser
            .wait_for(&format!("isInView(having('.page text', {}))", json!(words)));
    }

    #[track_caller]
    fn says(&self, selector: &str, words: &str) {
        self.browser
            .wait_for(&format!("isInView(having('{selector}', {}))", json!(words)));
    }
}

/// Sixty rooms, which differ only in their number and in one line each.
fn vaults() -> String {
    let prose = "Water runs down the northern wall and gathers in a shallow, unremarkable basin. "
        .repeat(14);
    let rooms = (1..=60).map(|n| {
        format!(
            "### {n}. Vault {n}\n\nA plaque reads Sigil{n}x.\n\n\
                 The door sticks in damp weather.\n\n{prose}\n\n{prose}\n\n"
        )
    });
    format!(
        "# The Sixty Vaults\n\nBegin at [the last but one](#59-vault-59).\n\n## Locations\n\n{}",
        String::from_iter(rooms)
    )
    .replace("Sigil41x.", "Sigil41x, over a crèche.")
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_room_is_found_by_search_outline_page_number_and_link() {
    let preview = Preview::of("a.md", &vaults());
    let browser = &preview.browser;
    browser.wait_for("all('.page').length > 20");
    browser.press("/sigil41x over a CRECHE");
    preview.says("#matches", "1 of 1");
    preview.sees("Sigil41x");
    let page = browser.value("$('polygon.current').closest('.page').ariaLabel");
    browser.press(&format!("{ESCAPE}/plaque reads"));
    preview.says("#matches", " of 60");
    let first = browser.value("parseInt($('#matches').textContent)");
    browser.press(ENTER);
    browser.wait_for(&format!(
        "parseInt($('#matches').textContent) === {first} + 1 && isInView($('polygon.current'))"
    ));
    browser.press(&format!("{ESCAPE}/shallow unremarkable basin"));
    preview.says("#matches", "of 500+");
    browser.press(&format!("{ESCAPE}/doorsticks"));
    preview.says("#matches", "No match");

    browser.click("having('#outline a', 'Vault 17')", 1);
    preview.sees("Sigil17x");
    browser.press(&format!(
        "g{}{ENTER}",
        &page.as_str().unwrap()["Page ".len()..]
    ));
    browser.wait_for(&format!(
        "`Page ${{$('#page').value}}` === {page} && Boolean(having('.page text', 'Sigil41x'))"
    ));
    browser.press("p");
    browser.wait_for(&format!("`Page ${{+$('#page').value + 1}}` === {page}"));

    browser.press(&format!("/the last but one{ESCAPE}"));
    preview.sees("the last but one");
    browser.wait_for("isInView($('polygon.current'))");
    let place = browser.value("$('#main').scrollTop");
    browser.press(TAB);
    browser.wait_for(&format!(
        "document.activeElement.matches('.page a') && $('#main').scrollTop === {place}"
    ));
    browser.click("$('polygon.current')", 1);
    preview.sees("Sigil59x");
    browser.command("back", json!({}));
    preview.sees("the last but one");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn text_can_be_selected_and_a_click_shows_its_line() {
    let text = vaults();
    let preview = Preview::of("a.md", &text);
    let browser = &preview.browser;
    browser.press("/Sigil23x");
    preview.says("#matches", "1 of 1");
    browser.click("$('polygon.current')", 2);
    assert_eq!(
        browser.value("getSelection().toString().trim()"),
        "Sigil23x"
    );
    let line = text
        .lines()
        .position(|line| line.contains("Sigil23x"))
        .unwrap()
        + 1;
    preview.says("#origin", &format!("a.md:{line}"));
    // Every room has this sentence.
    browser.click("having('.page text', 'Sigil23x').nextElementSibling", 1);
    preview.says("#origin", &format!("a.md:{}", line + 2));
    browser.click("having('#outline a', 'Contents')", 1);
    browser.click("having('.page text', 'Contents')", 1);
    preview.says("#origin", "No line of your source");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn beside_an_editor_the_page_takes_the_whole_width_and_zooms() {
    let preview = Preview::of("a.yaml", FERRY);
    let browser = &preview.browser;
    browser.resize(683);
    let fits = "$('.page').offsetWidth > 640 && $('#main').scrollWidth === $('#main').clientWidth";
    browser.wait_for(&format!(
        "{fits} && document.documentElement.scrollWidth === innerWidth"
    ));
    browser.press("++");
    browser.wait_for("$('.page').offsetWidth > 900 && $('#zoom-fit').textContent === '125%'");
    browser.press("0o");
    browser.wait_for(&format!(
        "{fits} && document.activeElement.dataset.path === 'gm/booklet.pdf'"
    ));
    preview.choose("players/cards.pdf");
    browser.wait_for("$('#side').hidden");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn the_place_outlasts_a_reload_a_resize_back_an_edit_and_a_restart() {
    let mut preview = Preview::of("a.yaml", FERRY);
    let is_there = "$('#path').textContent === 'gm/booklet.pdf' && all('.page').length > 3 && \
        Math.abs(($('#main').scrollTop - all('.page')[3].offsetTop) / $('.page').offsetHeight - \
                    0.4) < 0.01";
    preview
        .browser
        .value("$('#main').scrollTop = all('.page')[3].offsetTop + 0.4 * $('.page').offsetHeight");
    preview.browser.wait_for("location.hash.includes('@4.')");
    preview.browser.command("refresh", json!({}));
    preview.browser.wait_for(is_there);
    for width in [683, 1300] {
        preview.browser.resize(width);
        preview.browser.wait_for(is_there);
    }
    preview.choose("players/cards.pdf");
    preview.browser.command("back", json!({}));
    preview.browser.wait_for(is_there);
    preview.desk.edit(
        "a.yaml",
        "Who returns the barrels",
        "Who returns the doctor",
    );
    preview.browser.wait_for(&format!(
        "Boolean(having('.page text', 'doctor')) && {is_there}"
    ));

    preview.watching = None;
    preview.says("#status", "Stopped");
    preview.start();
    preview.says("#status", "Up to date");
    preview.browser.wait_for(is_there);
    preview.choose("players/cards.pdf");
    preview.open();
    preview.says("#path", "players/cards.pdf");
    preview.choose("gm/booklet.pdf");
    preview.browser.wait_for(is_there);
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn the_status_says_building_until_the_edit_is_shown() {
    let preview = Preview::of("a.yaml", FERRY);
    preview.browser.value(
        "(window.said = new Set(), \
         new MutationObserver(() => said.add($('#status').textContent)).observe($('#status'), { \
         childList: true }))",
    );
    preview
        .desk
        .edit("a.yaml", "The Last Ferry", "The First Ferry");
    preview
        .browser
        .wait_for("said.has('Building…') && $('#status').textContent === 'Up to date'");
    preview
        .browser
        .wait_for("Boolean(having('.page text', 'First'))");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_source_that_never_built_has_no_kit_yet() {
    let preview = Preview::of("a.yaml", &replaced(FERRY, "to: Eel café", "to: Nowhere"));
    preview.says("#status", "No kit yet");
    preview.says(".finding.error mark", "Nowhere");
    preview.desk.edit("a.yaml", "to: Nowhere", "to: Eel café");
    preview
        .browser
        .wait_for(&format!("{IS_DRAWN} && !$('.finding.error')"));
    preview.desk.edit("a.yaml", "to: Eel café", "to: Nowhere");
    preview.says("#status", "last good kit");
    preview.browser.wait_for(IS_DRAWN);
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn beside_a_players_file_nothing_of_the_gms_is_on_the_page() {
    let card =
        "cards:\n  - title: Note\n    text: |\n      Come at dusk.\n\n      Keeper: Hushword.\n";
    let preview = Preview::of(
        "a.yaml",
        &format!("title: Dusk\nlocations: [{{ name: Hushroom, gm: Empty. }}]\n{card}"),
    );
    let has_secret = "/hush/i.test(document.documentElement.outerHTML + $('#search').value)";
    preview.browser.press("/hushroom");
    preview
        .browser
        .wait_for("Boolean(having('.finding', 'Hushword') && having('#outline a', 'Hushroom'))");
    preview.choose("players/cards.pdf");
    preview.says("#audience", "Safe for players");
    preview.says("#tally", "1 warning");
    preview.sees("Come at dusk");
    assert_eq!(preview.browser.value(has_secret), false);
    preview.desk.edit("a.yaml", "gm: Empty.", "hushkey: Empty.");
    preview.says("#tally", "1 error");
    assert_eq!(preview.browser.value(has_secret), false);
    preview.browser.click("$('#findings a')", 1);
    preview.says("#audience", "For the GM only");
    preview.says(".finding.error", "hushkey");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn no_other_file_stands_in_for_one_that_is_gone() {
    let cards = "cards: [{ title: Note, text: Come at dusk. }]";
    let preview = Preview::of(
        "a.yaml",
        &format!("title: Dusk\nlocations: [{{ name: Crypt, gm: Empty. }}]\n{cards}"),
    );
    preview.choose("players/cards.pdf");
    preview.desk.edit("a.yaml", cards, "# none");
    preview.says("#message", "“Cards” is not in the kit now");
    assert_eq!(
        preview
            .browser
            .value("[all('.page').length, all('#outline a').length]"),
        json!([0, 0])
    );
    preview.desk.edit("a.yaml", "# none", cards);
    preview.sees("Come at dusk");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn an_error_comes_into_view_and_wraps() {
    let warnings: String = (0..30)
        .map(|n| format!("  - {{ title: Spare {n}, text: 'Open. ||Hid||', answer: }}\n"))
        .collect();
    let preview = Preview::of(
        "a.yaml",
        &replaced(FERRY, "\ncards:\n", &format!("\ncards:\n{warnings}")),
    );
    preview.browser.resize(683);
    preview.browser.click("$('#tally')", 1);
    preview.browser.wait_for(
        "($('#findings').scrollTop = $('#main').scrollTop = 2000, $('#findings').scrollTop > 0)",
    );
    preview.desk.edit(
        "a.yaml",
        "to: Eel café",
        &format!("to: {}", "Nowhere".repeat(30)),
    );
    preview.says(".finding.error strong", "Nowhere");
    let is_cut = "all('#findings, .finding, .finding pre, html').some((own) => own.scrollWidth > \
                  own.clientWidth)";
    assert_eq!(preview.browser.value(is_cut), false);
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn advice_on_reprinting_comes_and_goes() {
    let preview = Preview::of("a.yaml", &crate::cards::deck(3));
    preview.desk.edit("a.yaml", "Body2x", "Edited");
    preview.says("#reprint", "Print again: 2 “Clue2x”");
    preview.says("#players", "Cards changed");
    preview.choose("players/cards.pdf");
    preview.says("#reprint", "Print again: 1 card");
    let beside = "[$('#reprint').textContent.includes('Clue2x'), document.title]";
    assert_eq!(preview.browser.value(beside), json!([false, "gmpress"]));
    preview.desk.ok(&["printed", "a.yaml"]);
    preview
        .browser
        .wait_for("$('#reprint').hidden && !having('#players', 'changed')");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn pages_that_cannot_be_fetched_say_why_and_come_back() {
    let mut preview = Preview::of("a.md", &vaults());
    preview.browser.wait_for(IS_DRAWN);
    preview.watching = None;
    preview.says("#stopped", "gmpress has stopped");
    preview.browser.press(&format!("g15{ENTER}"));
    preview.browser.wait_for("!all('.unavailable')[14].hidden");
    assert_eq!(
        preview
            .browser
            .value("all('img').some((page) => !page.hidden && page.naturalWidth === 0)"),
        false
    );
    preview.start();
    preview.browser.wait_for(
        "$('#stopped').hidden && !all('img')[14].hidden && all('.unavailable')[14].hidden",
    );
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn the_routes_are_tables_for_each_variant() {
    let preview = Preview::of(
        "a.yaml",
        &format!("{FERRY}\nvariants: [{{ name: <b>poor</b> & hurried, set: {{ Coins: 2 }} }}]\n"),
    );
    preview.choose("gm/routes");
    let starts = "all('#routes section').map((game) => [game.querySelector('h2').textContent, \
        [...game.querySelector('tbody tr').cells].map((cell) => cell.textContent).join(' ')])";
    let starts = preview.browser.value(starts);
    assert_eq!(starts[0][0], "Standard game");
    assert!(
        starts[1][0].as_str().unwrap().ends_with("& hurried") && starts[0][1] != starts[1][1],
        "{starts}"
    );
    assert_eq!(
        preview
            .browser
            .value("[Boolean(having('#routes td', '2. Lash a raft')), $('#routes b')]"),
        json!([true, null])
    );
    preview.browser.click("having('#outline a', 'Variant')", 1);
    preview.says("#routes h2", "Variant");
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn a_search_an_edit_and_the_outline_all_start_from_the_room_being_read() {
    let preview = Preview::of("a.md", &vaults());
    let browser = &preview.browser;
    browser.click("having('#outline a', 'Vault 50')", 1);
    preview.sees("Sigil50x");
    let page = browser.value("+$('#page').value");
    // The first letters have more matches than are sent.
    browser.press("/a plaque");
    browser.wait_for(&format!(
        "$('#matches').textContent.endsWith(' of 60') && Math.abs($('#page').value - {page}) < 2"
    ));

    browser.press(ESCAPE);
    browser.click("having('#outline a', 'Vault 50')", 1);
    browser.click("having('.page text', 'Sigil50x')", 1);
    preview.says("#origin", "a.md:");
    let more = "An added paragraph of some length, which goes on for a line or so.\n\n".repeat(150);
    preview
        .desk
        .edit("a.md", "## Locations", &format!("{more}## Locations"));
    browser.wait_for(&format!("$('#page').value > {page} && $('#origin').hidden"));
    preview.sees("Sigil50x");

    browser.press("o");
    let focused = "isInView(document.activeElement) && document.activeElement.textContent";
    browser.wait_for(&format!("{focused}.includes('Vault 50')"));
    browser.press(DOWN);
    browser.wait_for(&format!("{focused}.includes('Vault 51')"));
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn problems_are_opened_and_scrolled_by_keyboard() {
    let links: String = (0..30)
        .map(|n| format!("See [it](#gone{n}).\n\n"))
        .collect();
    let preview = Preview::of("a.md", &format!("# Links\n\n{links}"));
    preview
        .browser
        .value("$('[data-path=\"gm/problems\"]').focus()");
    preview.browser.press(&format!("{ENTER}{DOWN}{DOWN}"));
    preview
        .browser
        .wait_for("document.activeElement.id === 'findings' && $('#findings').scrollTop > 0");
}

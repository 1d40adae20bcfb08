//! The live preview, in headless Chromium.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

struct Browser {
    session: String,
    _driver: Running,
}

fn post(url: &str, body: &Value) -> Value {
    let response = minreq::post(url).with_body(body.to_string()).with_timeout(120).send().unwrap();
    serde_json::from_slice::<Value>(response.as_bytes()).unwrap()["value"].take()
}

impl Browser {
    fn start() -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .expect("chromedriver is installed");
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned()))
            .unwrap();
        std::thread::spawn(move || lines.count());
        let mut flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --window-size=1300,900".to_owned();
        // Chromium will not start as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            flags += " --no-sandbox";
        }
        let driver = Running(driver);
        let options = json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": flags.split(' ').collect::<Vec<_>>() } } } });
        let started = post(&format!("http://127.0.0.1:{port}/session"), &options);
        Self {
            session: format!(
                "http://127.0.0.1:{port}/session/{}",
                started["sessionId"].as_str().unwrap_or_else(|| panic!("{started}"))
            ),
            _driver: driver,
        }
    }

    fn value(&self, expression: &str) -> Value {
        post(
            &format!("{}/execute/sync", self.session),
            &json!({ "script": format!("const $ = (s) => document.querySelector(s); return {expression}"), "args": [] }),
        )
    }

    fn wait_for(&self, expression: &str) {
        let holds = (0..600).any(|_| {
            std::thread::sleep(Duration::from_millis(100));
            self.value(expression) == true
        });
        assert!(holds, "never true: {expression}");
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = minreq::delete(&self.session).send();
    }
}

#[test]
#[ignore = "needs Chromium and ChromeDriver"]
fn the_preview_shows_edits_errors_and_recovery() {
    let desk = Desk::with("a.yaml", FERRY);
    let watching = Watching::start(&desk, &["watch", "a.yaml", "--serve", "--port", "0"]);
    let address = watching.until("Preview at ").replace("Preview at ", "");
    let browser = Browser::start();
    post(&format!("{}/url", browser.session), &json!({ "url": address }));
    browser.wait_for("$('#pages img')?.naturalWidth > 0");
    assert_eq!(
        browser.value("[$('#gm button').textContent, $('#players').textContent.includes('Cards'), $('#pdf').pathname]"),
        json!(["Booklet", true, "/gm/booklet.pdf"])
    );

    let sources = "[...document.images].map((page) => page.src)";
    let before = browser.value(&format!("($('#main').scrollTop = 3900, {sources})"));
    desk.edit("a.yaml", "fetch a midwife", "fetch a doctor");
    browser.wait_for(&format!("{sources}[3] !== {} && document.images[3].complete", before[3]));
    assert_eq!(browser.value(&format!("[$('#main').scrollTop, {sources}[0]]")), json!([3900, before[0]]));

    desk.edit("a.yaml", "to: Eel café", "to: Nowhere");
    browser.wait_for(
        "$('#diagnostics').open && $('pre.error').textContent.includes('to: Nowhere') && document.images.length > 3",
    );
    desk.edit("a.yaml", "to: Nowhere", "to: Eel café");
    browser.wait_for("!$('pre.error') && $('#status').textContent === 'Up to date'");

    browser.value("$('[data-path=\"gm/routes\"]').click()");
    browser.wait_for("!$('#routes').hidden && $('#routes').textContent.includes('2. Lash a raft')");
    browser.value("$('[data-path=\"players/cards.pdf\"]').click()");
    browser.wait_for("$('#audience').textContent === 'Safe for players' && $('#pages img').naturalWidth > 0");
}

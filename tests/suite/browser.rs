//! Headless Chromium, driven through WebDriver.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Running;

/// WebDriver's code points for keys.
pub(crate) const DOWN: &str = "\u{e015}";
pub(crate) const ENTER: &str = "\u{e007}";
pub(crate) const ESCAPE: &str = "\u{e00c}";
pub(crate) const TAB: &str = "\u{e004}";

/// What every expression may use.
const HELPERS: &str = "
    const $ = (selector) => document.querySelector(selector);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const having = (selector, words) => all(selector).find((element) => \
                       element.textContent.includes(words));
    const middle = (element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return [Math.round(left + width / 2), Math.round(top + height / 2)];
    };
    const isInView = (element) => {
        const atMiddle = element && document.elementFromPoint(...middle(element));
        return Boolean(atMiddle && (element.closest('.page') ?? element).contains(atMiddle));
    };";

pub(crate) struct Browser {
    session: String,
    _driver: Running,
}

fn post(url: &str, body: &Value) -> Value {
    let response = minreq::post(url)
        .with_body(body.to_string())
        .with_timeout(120)
        .send()
        .unwrap();
    serde_json::from_slice::<Value>(response.as_bytes()).unwrap()["value"].take()
}

impl Browser {
    pub(crate) fn start() -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .expect("chromedriver is installed");
        let mut lines = BufReader::new(driver.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let port = lines
            .find_map(|line| {
                Some(
                    line.split_once("successfully on port ")?
                        .1
                        .trim_end_matches('.')
                        .to_owned(),
                )
            })
            .unwrap();
        std::thread::spawn(move || lines.count());
        let mut flags = "--headless --disable-gpu --disable-quic --no-first-run \
                         --disable-background-networking --disable-component-update --disable-sync \
                         --window-size=1300,900"
            .to_owned();
        // Chromium will not start as root with its sandbox on.
        if Command::new("id")
            .arg("-u")
            .output()
            .is_ok_and(|id| id.stdout == b"0\n")
        {
            flags += " --no-sandbox";
        }
        let driver = Running(driver);
        let chrome = json!({ "args": flags.split(' ').collect::<Vec<_>>() });
        let options =
            json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": chrome } } });
        let started = post(&format!("http://127.0.0.1:{port}/session"), &options);
        Self {
            session: format!(
                "http://127.0.0.1:{port}/session/{}",
                started["sessionId"]
                    .as_str()
                    .unwrap_or_else(|| panic!("{started}"))
            ),
            _driver: driver,
        }
    }

    pub(crate) fn value(&self, expression: &str) -> Value {
        post(
            &format!("{}/execute/sync", self.session),
            &json!({ "script": format!("{HELPERS} return {expression}"), "args": [] }),
        )
    }

    #[track_caller]
    pub(crate) fn wait_for(&self, expression: &str) {
        let holds = (0..400).any(|_| {
            std::thread::sleep(Duration::from_millis(100));
            self.value(expression) == true
        });
        assert!(
            holds,
            "never true: {expression}\n{}",
            self.value("location.hash + document.body.innerText.slice(0, 1500)")
        );
    }

    /// A WebDriver command, such as `url`, `refresh` or `back`.
    #[track_caller]
    pub(crate) fn command(&self, name: &str, body: Value) {
        let answer = post(&format!("{}/{name}", self.session), &body);
        assert!(answer.get("error").is_none(), "{name}: {answer}");
    }

    pub(crate) fn resize(&self, width: usize) {
        self.command("window/rect", json!({ "width": width, "height": 900 }));
        self.wait_for(&format!("innerWidth === {width}"));
    }

    pub(crate) fn press(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        self.command(
            "actions",
            json!({ "actions": [{
                "type": "key",
                "id": "keys",
                "actions": strokes.collect::<Value>(),
            }] }),
        );
    }

    /// Clicks an element with the mouse, `times` in a row.
    #[track_caller]
    pub(crate) fn click(&self, element: &str, times: usize) {
        self.wait_for(&format!(
            "({element}?.scrollIntoView({{ block: 'nearest' }}), isInView({element}))"
        ));
        let at = self.value(&format!("middle({element})"));
        let mut steps = vec![json!({ "type": "pointerMove", "x": at[0], "y": at[1] })];
        steps.extend(
            ["pointerDown", "pointerUp"]
                .repeat(times)
                .iter()
                .map(|kind| json!({ "type": kind, "button": 0 })),
        );
        self.command(
            "actions",
            json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": steps }] }),
        );
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = minreq::delete(&self.session).send();
    }
}

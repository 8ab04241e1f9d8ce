//! Headless Chromium, driven through chromedriver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use base64::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::request;

/// Most of the time goes in painting maps, so it paints at half size. The layout is the same.
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --force-device-scale-factor=0.5";

pub struct Chromium {
    driver: Child,
    session: String,
    window: (u32, u32),
    _profile: TempDir,
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}

/// With its port, unless it exits first.
fn start_driver() -> Option<(Child, String)> {
    let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut driver = driver.expect("these tests need chromedriver, which .ci/browser installs");
    let mut said = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map_while(Result::ok);
    let Some(port) = said.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))) else {
        driver.wait().unwrap();
        return None;
    };
    Some((driver, port))
}

impl Chromium {
    pub fn start(width: u32, height: u32) -> Self {
        Self::start_with(width, height, &[])
    }

    pub fn start_with(width: u32, height: u32, more_flags: &[String]) -> Self {
        // It takes a free IPv6 port, and exits if the same number is in use under IPv4.
        let (driver, port) = (0..3).find_map(|_| start_driver()).expect("chromedriver should start listening");
        let profile = TempDir::new().unwrap();
        let mut args: Vec<String> = FLAGS.split_whitespace().map(str::to_owned).collect();
        args.push(format!("--user-data-dir={}", profile.path().display()));
        args.extend_from_slice(more_flags);
        args.extend(is_root().then(|| "--no-sandbox".to_owned()));
        let wanted = json!({
            "goog:chromeOptions": {"args": args}, "goog:loggingPrefs": {"browser": "ALL", "performance": "ALL"},
            "timeouts": {"script": 30_000},
        });
        let mut browser = Self {
            driver,
            session: format!("http://127.0.0.1:{port}/session"),
            window: (width, height),
            _profile: profile,
        };
        let started = browser.call("", json!({"capabilities": {"alwaysMatch": wanted}}));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser.resize(browser.window);
        browser.open("about:blank");
        browser.requests();
        browser
    }

    #[track_caller]
    fn call(&self, command: &str, body: Value) -> Value {
        let response = request("POST", &format!("{}{command}", self.session), &[], &body.to_string());
        let mut value = serde_json::from_str::<Value>(&response.body).unwrap();
        assert_eq!(response.status, 200, "{command} {body}: {}", value["value"]["message"]);
        value["value"].take()
    }

    fn devtools(&self, command: &str, params: Value) -> Value {
        self.call("/goog/cdp/execute", json!({"cmd": command, "params": params}))
    }

    fn resize(&self, (width, height): (u32, u32)) {
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": 0, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    /// Looks at the page as it is laid out on paper that has so many pixels between its margins.
    pub fn as_printed<T>(&self, width: u32, look: impl FnOnce() -> T) -> T {
        let emulate = |media: &str, window| {
            self.devtools("Emulation.setEmulatedMedia", json!({"media": media}));
            self.devtools("Emulation.setScrollbarsHidden", json!({"hidden": media == "print"}));
            self.resize(window);
        };
        emulate("print", (width, self.window.1));
        let seen = look();
        emulate("", self.window);
        seen
    }

    /// For a page that a click has asked for.
    #[track_caller]
    pub fn wait_until_at(&self, page: &str) {
        let is_there = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            self.value(&format!("location.pathname.endsWith('/{page}') && document.readyState == 'complete'")) == true
        };
        assert!((0..600).any(is_there), "{page} never came");
    }

    pub fn open(&self, url: &str) {
        self.call("/url", json!({"url": url}));
    }

    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        self.call("/execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    #[track_caller]
    pub fn wait_for(&self, condition: &str) {
        self.value(&format!(
            "new Promise(done => (function look() {{ ({condition}) ? done() : setTimeout(look, 5) }})())"
        ));
    }

    pub fn text(&self) -> String {
        self.value("document.body.innerText").as_str().unwrap().to_owned()
    }

    /// Brought clear of the buttons that stick to the window's foot.
    #[track_caller]
    fn element(&self, selector: &str) -> String {
        let centred = "(it => (it?.scrollIntoView({block: 'center'}), it))";
        let found = self.value(&format!("{centred}(document.querySelector({}))", json!(selector)));
        let id = found.as_object().and_then(|found| found.values().next()?.as_str());
        format!("/element/{}", id.unwrap_or_else(|| panic!("no {selector} in {}", self.text())))
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.call(&format!("{}/click", self.element(selector)), json!({}));
        self.wait_for("!document.body.ariaBusy");
    }

    #[track_caller]
    pub fn press(&self, selector: &str, keys: &str) {
        self.call(&format!("{}/value", self.element(selector)), json!({"text": keys}));
        self.wait_for("!document.body.ariaBusy");
    }

    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.call(&format!("{}/clear", self.element(selector)), json!({}));
        self.press(selector, text);
    }

    #[track_caller]
    pub fn upload(&self, selector: &str, file: &Path) {
        self.press(selector, file.to_str().unwrap());
    }

    /// Presses the mouse at one point of the window, and lets go at another.
    pub fn drag(&self, from: &Value, to: &Value) {
        let go = |point: &Value| json!({"type": "pointerMove", "x": point[0], "y": point[1], "duration": 0});
        let actions =
            json!([go(from), {"type": "pointerDown", "button": 0}, go(to), {"type": "pointerUp", "button": 0}]);
        self.call("/actions", json!({"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]}));
    }

    fn log(&self, kind: &str) -> Vec<String> {
        let entries = self.call("/se/log", json!({"type": kind}));
        entries.as_array().unwrap().iter().map(|entry| entry["message"].as_str().unwrap().to_owned()).collect()
    }

    /// All that the console has said since this was last asked.
    pub fn complaints(&self) -> Vec<String> {
        self.log("browser")
    }

    /// Every address that has been fetched since this was last asked.
    pub fn requests(&self) -> Vec<String> {
        let events = self.log("performance").into_iter().map(|event| serde_json::from_str::<Value>(&event).unwrap());
        let url = |event: Value| Some(event["message"]["params"]["request"]["url"].as_str()?.to_owned());
        events.filter_map(url).filter(|url| !url.starts_with("data:")).collect()
    }

    pub fn scrolls_sideways(&self) -> bool {
        self.value("document.documentElement.scrollWidth > document.documentElement.clientWidth") == true
    }

    /// What the window shows with this element in its middle, as a PNG.
    pub fn screenshot_at(&self, selector: &str) -> Vec<u8> {
        self.element(selector);
        let taken = self.devtools("Page.captureScreenshot", json!({}));
        base64::engine::general_purpose::STANDARD.decode(taken["data"].as_str().unwrap()).unwrap()
    }

    /// On paper of this size, in inches.
    pub fn printed_pages(&self, (width, height): (f64, f64)) -> usize {
        let printed = self.devtools("Page.printToPDF", json!({"paperWidth": width, "paperHeight": height}));
        let pdf = base64::engine::general_purpose::STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
        String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        request("DELETE", &self.session, &[], "");
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}

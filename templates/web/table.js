// @ts-check
// Every form works without this script. It adds the live map, and posts forms without redrawing the whole window.

const PULSE_MS = 3000;
const CLOSEST = 10;
/** A pointer that moves further than this many pixels is dragging, not clicking. */
const SLOP = 6;

/** @type {(selector: string) => HTMLElement | null} */
const one = (selector) => document.querySelector(selector);
/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);
/** @type {(html: string) => Document} */
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

// ---- The map

/** The map that is drawn, the address that it came from, and its whole page. */
let map = /** @type {{svg: SVGSVGElement, source: string, width: number, height: number} | null} */ (null);
/** The middle of the view, as fractions of the page. */
const view = { x: 0.5, y: 0.5, zoom: 1 };

function frame() {
  if (!map) return;
  const half = 0.5 / view.zoom;
  view.x = Math.min(Math.max(view.x, half), 1 - half);
  view.y = Math.min(Math.max(view.y, half), 1 - half);
  const { svg, width, height } = map;
  const box = [(view.x - half) * width, (view.y - half) * height, width / view.zoom, height / view.zoom];
  svg.setAttribute("viewBox", box.join(" "));
  one(".glass")?.classList.toggle("zoomed", view.zoom > 1);
}

/** @type {(right: number, down: number) => void} By pixels of the screen. */
function pan(right, down) {
  const scale = map?.svg.getScreenCTM()?.a;
  if (!map || !scale) return;
  view.x -= right / scale / map.width;
  view.y -= down / scale / map.height;
  frame();
}

/** @type {(factor: number, about?: {clientX: number, clientY: number}) => void} The point `about` stays still. */
function zoom(factor, about) {
  if (!map) return;
  const box = map.svg.getBoundingClientRect();
  const step = Math.min(Math.max(view.zoom * factor, 1), CLOSEST) / view.zoom;
  const right = about ? about.clientX - box.x - box.width / 2 : 0;
  const down = about ? about.clientY - box.y - box.height / 2 : 0;
  view.zoom *= step;
  frame();
  pan(right * (1 - step), down * (1 - step));
}

/** @type {Record<string, () => void>} */
const KEYS = {
  "+": () => zoom(1.5),
  "=": () => zoom(1.5),
  "-": () => zoom(1 / 1.5),
  0: () => zoom(0.01),
  ArrowLeft: () => pan(60, 0),
  ArrowRight: () => pan(-60, 0),
  ArrowUp: () => pan(0, 60),
  ArrowDown: () => pan(0, -60),
};

/** @type {(region: string | undefined) => HTMLElement[]} The options and battles that are there. */
const choicesAt = (region) => all("[data-at]").filter((choice) => choice.dataset.at === region);
/** @type {(choice: HTMLElement) => boolean} */
const isChosen = (choice) => choice instanceof HTMLInputElement && choice.checked;

/** @type {(near?: string) => void} `near` is the region of the option that is being pointed at. */
function light(near) {
  const shown = one(".chart")?.dataset.lit;
  for (const shape of all("[data-region]")) {
    const [region, choices] = [shape.dataset.region, choicesAt(shape.dataset.region)];
    shape.classList.toggle("lit", choices.length > 0 || region === shown);
    shape.classList.toggle("chosen", choices.some(isChosen) || region === shown);
    shape.classList.toggle("near", region === near);
  }
}

/** @type {(event: PointerEvent) => void} Each click on a region takes the next of its options. */
function pick({ clientX, clientY }) {
  const shape = document.elementsFromPoint(clientX, clientY).find((under) => under.hasAttribute("data-region"));
  const choices = choicesAt(shape?.getAttribute("data-region") ?? "");
  const next = choices[(choices.findLastIndex(isChosen) + 1) % choices.length];
  next?.click();
  // Below the map, on a phone, the list must not drag the map out of sight.
  next?.focus({ preventScroll: document.documentElement.scrollHeight > innerHeight });
}

/** The last map stays up until the new one has come. */
async function drawMap() {
  const source = one(".chart")?.dataset.source;
  const hang = () => {
    if (map) one(".glass")?.replaceChildren(map.svg);
    frame();
    light();
  };
  hang();
  if (!source || source === map?.source) return;
  const svg = parsed(await (await fetch(source)).text()).querySelector("svg");
  if (!svg || source !== one(".chart")?.dataset.source) return;
  map = { svg, source, width: svg.viewBox.baseVal.width, height: svg.viewBox.baseVal.height };
  hang();
}

/** @type {Map<number, PointerEvent>} */
const fingers = new Map();
let dragged = 0;

addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !within(event, ".glass")) return;
  dragged = fingers.size ? Infinity : 0;
  fingers.set(event.pointerId, event);
});
addEventListener("pointermove", (event) => {
  const last = fingers.get(event.pointerId);
  if (!last) return;
  fingers.set(event.pointerId, event);
  const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
  dragged += Math.hypot(right, down);
  const other = [...fingers.values()].find((finger) => finger !== event);
  if (!other) return pan(right, down);
  /** @type {(finger: PointerEvent) => number} */
  const span = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
  zoom(span(event) / span(last), other);
});
addEventListener("pointerup", (event) => fingers.delete(event.pointerId) && dragged < SLOP && pick(event));
addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
addEventListener("pointerover", (event) => {
  const choice = within(event, ".option, .fixture");
  if (!within(event, ".glass")) light((choice?.querySelector("input") ?? choice)?.dataset.at);
});
addEventListener("wheel", (event) => {
  if (!within(event, ".glass")) return;
  event.preventDefault();
  zoom(Math.exp(-event.deltaY / (event.deltaMode ? 15 : 400)), event);
}, { passive: false });
addEventListener("keydown", (event) => {
  const act = KEYS[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey || !within(event, ".glass")) return;
  event.preventDefault();
  act();
});

// ---- Orders

const orderBox = () => document.querySelector("textarea");

function markOrders() {
  const lines = orderBox()?.value.split("\n") ?? [];
  for (const button of all("[data-order]")) button.ariaPressed = String(lines.includes(button.dataset.order ?? ""));
}

/** @type {(button: HTMLElement) => void} An order replaces any other for the same decision. */
function toggleOrder(button) {
  const [box, order] = [orderBox(), button.dataset.order ?? ""];
  if (!box) return;
  const rivals = [...(button.parentElement?.children ?? [])].map((rival) => rival.getAttribute("data-order"));
  const lines = box.value.split("\n");
  box.value = [...lines.filter((line) => line && !rivals.includes(line)), ...(lines.includes(order) ? [] : [order])].join("\n");
  box.dispatchEvent(new Event("input", { bubbles: true }));
  const blank = box.value.indexOf("…");
  if (blank < 0) return;
  box.focus();
  box.setSelectionRange(blank, blank + 1);
}

// ---- Pages

/** Whether the page holds anything that would be lost if it were fetched again. */
let isTouched = false;

/** @type {(work: () => Promise<unknown>) => Promise<void>} */
async function online(work) {
  const failed = await work().then(() => false, () => true);
  one("#cut-off")?.toggleAttribute("hidden", !failed);
}

/** On a phone the chosen option may be out of sight, so the button names it. */
function nameChoice() {
  const [chosen, button] = [one(".question .option:has([type=radio]:checked) b"), one(".question .primary")];
  if (chosen && button) button.textContent = `Confirm: ${chosen.textContent}`;
}

function settle() {
  const address = new URL(location.href);
  ["notice", "staff"].forEach((passing) => address.searchParams.delete(passing));
  history.replaceState(null, "", address);
  markOrders();
  nameChoice();
  void online(drawMap);
  for (const place of all("[data-later]")) {
    void online(async () => {
      const response = await fetch(place.dataset.later ?? "");
      if (response.ok) place.replaceChildren(...parsed(await response.text()).body.childNodes);
    });
  }
}

/** @type {(html: string) => void} */
function turnTo(html) {
  const arrived = parsed(html);
  document.title = arrived.title;
  one("#page")?.replaceWith(arrived.querySelector("#page") ?? arrived.body.textContent ?? "");
  settle();
}

addEventListener("submit", (event) => {
  const [form, button] = [/** @type {HTMLFormElement} */ (event.target), event.submitter];
  if (form.method !== "post") return;
  event.preventDefault();
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  const body = new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
  void online(async () => {
    const response = await fetch(button?.getAttribute("formaction") ?? form.action, { method: "POST", body });
    const html = await response.text();
    if (response.redirected) history.replaceState(null, "", response.url);
    isTouched = !response.redirected;
    turnTo(html);
    scrollTo(0, 0);
    one("main")?.focus({ preventScroll: true });
    one("[role=alert]:not([hidden])")?.scrollIntoView({ block: "nearest" });
  }).finally(() => (document.body.ariaBusy = null));
});
addEventListener("click", (event) => {
  // The second half of a double click would land on the next question's button.
  if (event.detail > 1 && within(event, "form[method=post] button:not([type])")) event.preventDefault();
  KEYS[within(event, "[data-key]")?.dataset.key ?? ""]?.();
  const order = within(event, "[data-order]");
  if (order) toggleOrder(order);
});
addEventListener("input", () => {
  isTouched = true;
  markOrders();
  nameChoice();
  light();
});

/** Follows what is done at the terminal, or by other players. */
async function keepUp() {
  const page = one("#page");
  if (!page?.dataset.pulse || document.hidden || document.body.ariaBusy) return;
  const pulse = await (await fetch("pulse")).text();
  if (pulse === page.dataset.pulse) return;
  const html = await (await fetch(location.href)).text();
  if (!page.isConnected || document.body.ariaBusy) return;
  page.dataset.pulse = pulse;
  if (isTouched || one("details[open]")) return void one("#moved-on")?.removeAttribute("hidden");
  const scrolled = one("main")?.scrollTop ?? 0;
  turnTo(html);
  one("main")?.scrollTo(0, scrolled);
}

settle();
setInterval(() => void online(keepUp), PULSE_MS);

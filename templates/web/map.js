// @ts-check
// The live map: it pans, zooms, lights what may be chosen, and takes clicks.

import { all, one, parsed, within } from "./dom.js";

const CLOSEST = 10;
/** A pointer that moves further than this many pixels is dragging, not clicking. */
const SLOP = 6;
/** The map's lettering can be read at this many pixels of the screen to one of its own. */
const LEGIBLE = 0.85;

/** The map that is drawn, the address and the text that it came from, and its whole page. */
let map = /** @type {{svg: SVGSVGElement, source: string, text: string, width: number, height: number} | null} */ (null);
/** The middle of the view, as fractions of the page. */
const view = { x: 0.5, y: 0.5, zoom: 1 };
/** Once the player has moved the map, it stays where they put it. */
let isSteered = false;

function frame() {
  if (!map) return;
  const half = 0.5 / view.zoom;
  view.x = Math.min(Math.max(view.x, half), 1 - half);
  view.y = Math.min(Math.max(view.y, half), 1 - half);
  const { svg, width, height } = map;
  const box = [(view.x - half) * width, (view.y - half) * height, width / view.zoom, height / view.zoom];
  if (svg.getAttribute("viewBox") !== box.join(" ")) svg.setAttribute("viewBox", box.join(" "));
  one(".glass")?.classList.toggle("zoomed", view.zoom > 1);
}

/** @type {(right: number, down: number) => void} By pixels of the screen. */
function pan(right, down) {
  const scale = map?.svg.getScreenCTM()?.a;
  if (!map || !scale) return;
  isSteered ||= Math.hypot(right, down) > 1;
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
  isSteered = true;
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

/** @type {(choice: HTMLElement) => boolean} */
const isChosen = (choice) => choice instanceof HTMLInputElement && choice.checked;

/** @type {(near?: string) => void} `near` is the region of the option that is being pointed at. */
function light(near) {
  const [shown, offered] = [one(".chart")?.dataset.lit, all("[data-at]")];
  for (const shape of all("[data-region]")) {
    const region = shape.dataset.region;
    const choices = offered.filter((choice) => choice.dataset.at === region);
    shape.classList.toggle("lit", choices.length > 0 || region === shown);
    shape.classList.toggle("chosen", choices.some(isChosen) || region === shown);
    shape.classList.toggle("near", region === near);
  }
}

/** Closes in on the lit regions, as far as the names need. An inset is used if it has them all. */
function attend() {
  if (!map || isSteered) return;
  const [lit, screen] = [all(".lit[data-named]"), map.svg.getScreenCTM()];
  if (!lit.length || !screen) {
    view.zoom = 1;
    return frame();
  }
  const count = new Set(lit.map((shape) => shape.dataset.region)).size;
  const byPlate = [...new Set(lit.map((shape) => shape.parentNode))].map((plate) => lit.filter((it) => it.parentNode === plate));
  const boxes = (byPlate.findLast((shapes) => shapes.length === count) ?? lit).map((shape) => shape.getBoundingClientRect());
  const [left, right] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  const glass = map.svg.getBoundingClientRect();
  const closer = view.zoom * Math.min(LEGIBLE / screen.a, (0.9 * glass.width) / (right - left), (0.9 * glass.height) / (bottom - top));
  view.zoom = closer > 1.3 ? closer : 1;
  view.x = ((left + right) / 2 - screen.e) / screen.a / map.width;
  view.y = ((top + bottom) / 2 - screen.f) / screen.d / map.height;
  frame();
}

/** @type {(event: PointerEvent) => void} Each click on a region takes the next of its options. */
function pick({ clientX, clientY }) {
  const shape = document.elementsFromPoint(clientX, clientY).find((under) => under.hasAttribute("data-region"));
  const choices = all(`[data-at="${shape?.getAttribute("data-region")}"]`);
  const next = choices[(choices.findLastIndex(isChosen) + 1) % choices.length];
  next?.click();
  // Below the map, on a phone, the list must not drag the map out of sight.
  next?.focus({ preventScroll: document.documentElement.scrollHeight > innerHeight });
}

/** The last map stays up until the new one has come. */
export async function drawMap() {
  const source = one(".chart")?.dataset.source;
  const hang = () => {
    const glass = one(".glass");
    if (map && map.svg.parentNode !== glass) glass?.replaceChildren(map.svg);
    frame();
    light();
    attend();
  };
  hang();
  if (!source || source === map?.source) return;
  const text = await (await fetch(source)).text();
  if (source !== one(".chart")?.dataset.source) return;
  if (text === map?.text) return void (map.source = source);
  const svg = parsed(text).querySelector("svg");
  if (!svg) return;
  map = { svg, source, text, width: svg.viewBox.baseVal.width, height: svg.viewBox.baseVal.height };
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
addEventListener("click", (event) => KEYS[within(event, "[data-key]")?.dataset.key ?? ""]?.());
addEventListener("input", () => light());

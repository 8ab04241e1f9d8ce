// @ts-check
// The live map: it pans, zooms, lights what may be chosen, and takes clicks.
// The table letters a picture for each size at which the world is seen, so closing in fetches one with more on it.

import { all, one, parsed, within } from "./dom.js";
import { host, tablePath } from "./host.js";

/** The world's width, in the units of the view. */
const WORLD = 1000;
/** Each picture is so many times as large as the last. */
const STEP = 1.25;
/** How far the most detailed picture may be magnified. */
const BEYOND = 1.5;
/** A pointer that moves further than this many pixels is dragging, not clicking. */
const SLOP = 6;
/** The wheel must rest for this long before another picture is fetched. */
const REST_MS = 120;
const WHOLE = { x: 0.5, y: 0.5, zoom: 1, isSteered: false };

/** The world's height in the units of the view, and three widths in pixels: the picture's, and those at which regions
 * are named and all is shown. It came from `address`.
 * @typedef {{address: string, height: number, width: number, legible: number, closest: number}} Picture */
let picture = /** @type {Picture | null} */ (null);
const lens = document.createElementNS("http://www.w3.org/2000/svg", "svg");
/** The middle of the view as fractions of the world, and 1 if it is seen whole. Once the player has steered, it stays. */
const view = { ...WHOLE };
/** Each table has a view of its own, which is kept under this name. */
let viewKey = "";
let resting = 0;
/** The address of the picture that is on its way. */
let awaited = "";
/** Whether the view has yet to be turned to this page's lit regions. */
let isUnattended = true;
/** Whether leaving the page would lose a choice that has been made on it. */
let isTouched = false;

/** @returns {{}} */
function keptView() {
  try {
    return JSON.parse(sessionStorage.getItem(viewKey) ?? "{}");
  } catch {
    return {};
  }
}

function keepView() {
  try {
    sessionStorage.setItem(viewKey, JSON.stringify(view));
  } catch {
    // With no storage, the view lasts as long as the page.
  }
}

const pane = () => one(".glass")?.getBoundingClientRect() ?? new DOMRect();
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
/** @type {(picture: Picture) => number} The world's width in pixels, when it is seen whole. */
const wholeWidth = ({ height }) => Math.min(pane().width, (pane().height * WORLD) / height);
/** @type {(picture: Picture) => number} */
const mostZoom = (shown) => Math.max((BEYOND * shown.closest) / wholeWidth(shown), 3);

/** Shows the view, kept within the world. */
function frame() {
  if (!picture || !wholeWidth(picture)) return;
  view.zoom = clamp(view.zoom, 1, mostZoom(picture));
  const across = view.zoom * wholeWidth(picture);
  const [width, height] = [pane().width, pane().height].map((side) => (side * WORLD) / across);
  const [halfX, halfY] = [width / WORLD, height / picture.height].map((share) => Math.min(share, 1) / 2);
  view.x = clamp(view.x, halfX, 1 - halfX);
  view.y = clamp(view.y, halfY, 1 - halfY);
  const box = [view.x * WORLD - width / 2, view.y * picture.height - height / 2, width, height].join(" ");
  if (lens.getAttribute("viewBox") !== box) lens.setAttribute("viewBox", box);
  one(".glass")?.classList.toggle("zoomed", view.zoom > 1);
  one(".glass")?.classList.toggle("shrunk", across < picture.width);
  keepView();
}

/** The address of the largest picture that this view would not shrink. */
function wanted() {
  const source = one(".chart")?.dataset.source;
  if (!source || !pane().width) return null;
  const steps = Math.floor(Math.log(view.zoom) / Math.log(STEP));
  const [across, down] = [pane().width, pane().height].map((side) => Math.max(Math.floor(side * STEP ** steps) - 2, 1));
  return `${tablePath()}${source}&across=${across}&down=${down}`;
}

/** @returns {Promise<void>} The last picture stays up until the one that is wanted has come. */
async function fetchPicture() {
  const address = wanted();
  if (address && address !== picture?.address) {
    if (address === awaited) return;
    awaited = address;
    const text = await host.fetch(address).then((reply) => reply.text()).finally(() => (awaited = ""));
    if (address !== wanted()) return fetchPicture();
    hang(address, text);
  }
  if (isUnattended && picture) {
    isUnattended = false;
    attend(picture);
    return fetchPicture();
  }
  one(".glass")?.removeAttribute("aria-busy");
}

function fetchAfterARest() {
  clearTimeout(resting);
  one(".glass")?.setAttribute("aria-busy", "true");
  // The page itself says so if the table is not answering.
  resting = setTimeout(() => void fetchPicture().catch(() => {}), REST_MS);
}

/** @type {(address: string, text: string) => void} */
function hang(address, text) {
  const svg = parsed(text).querySelector("svg");
  if (!svg) return;
  const { width, height } = svg.viewBox.baseVal;
  const [legible, closest] = [svg.dataset.legible, svg.dataset.closest].map((times) => Number(times) * width);
  picture = { address, width, height: (WORLD * height) / width, legible, closest };
  svg.setAttribute("width", String(WORLD));
  svg.setAttribute("height", String(picture.height));
  one(".legend div")?.replaceChildren(svg.querySelector("[data-legend]") ?? "");
  lens.replaceChildren(svg);
  if (lens.parentNode !== one(".glass")) one(".glass")?.replaceChildren(lens);
  frame();
  light();
}

/** @type {(right: number, down: number) => void} By pixels of the screen. */
function pan(right, down) {
  if (!picture) return;
  const scale = (view.zoom * wholeWidth(picture)) / WORLD;
  view.isSteered ||= Math.hypot(right, down) > 1;
  view.x -= right / scale / WORLD;
  view.y -= down / scale / picture.height;
  frame();
}

/** @type {(factor: number, about?: {clientX: number, clientY: number}) => void} The point `about` stays still. */
function zoom(factor, about) {
  if (!picture) return;
  const box = pane();
  const step = clamp(view.zoom * factor, 1, mostZoom(picture)) / view.zoom;
  const right = about ? about.clientX - box.x - box.width / 2 : 0;
  const down = about ? about.clientY - box.y - box.height / 2 : 0;
  view.isSteered = true;
  view.zoom *= step;
  pan(right * (1 - step), down * (1 - step));
  fetchAfterARest();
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

/** @type {(picture: Picture) => void} Brings the lit regions into sight, as close as their names need. */
function attend(shown) {
  const [boxes, world, glass] = [all(".lit").map((shape) => shape.getBoundingClientRect()), lens.getScreenCTM(), pane()];
  if (view.isSteered || !boxes.length || !world) return;
  const [left, right] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  const areInSight = left >= glass.left && right <= glass.right && top >= glass.top && bottom <= glass.bottom;
  if (areInSight && shown.width >= shown.legible) return;
  const legible = STEP ** (Math.ceil(Math.log((1.2 * shown.legible) / wholeWidth(shown)) / Math.log(STEP)) + 0.01);
  const fitting = 0.95 * view.zoom * Math.min(glass.width / (right - left), glass.height / (bottom - top));
  view.zoom = Math.min(Math.max(legible, view.zoom), fitting);
  view.x = ((left + right) / 2 - world.e) / world.a / WORLD;
  view.y = ((top + bottom) / 2 - world.f) / world.d / shown.height;
  frame();
}

/** @type {(event: PointerEvent) => void} Each click on a region takes the next of its options, or else shows a history. */
function pick({ clientX, clientY }) {
  const under = /** @type {HTMLElement[]} */ (document.elementsFromPoint(clientX, clientY));
  const region = under.find((it) => it.dataset.region)?.dataset;
  const army = under.map((it) => it.closest("[data-army]")).find(Boolean)?.getAttribute("data-army");
  const choices = all(`[data-at="${region?.region}"]`).filter((choice) => !(army && choice.matches("a")));
  const next = choices[(choices.findLastIndex(isChosen) + 1) % choices.length];
  if (next) {
    next.click();
    // Below the map, on a phone, the list must not drag the map out of sight.
    next.focus({ preventScroll: document.documentElement.scrollHeight > innerHeight });
  } else if (!isTouched && (army || region?.name)) {
    host.open(`history?${new URLSearchParams(army ? { army } : { region: region?.name ?? "" })}`);
  }
}

const resizing = new ResizeObserver(() => {
  frame();
  fetchAfterARest();
});

/** For a page that has just arrived. */
export async function drawMap() {
  const glass = one(".glass");
  if (!glass) return;
  if (viewKey !== `map ${tablePath()}`) {
    viewKey = `map ${tablePath()}`;
    Object.assign(view, WHOLE, keptView());
  }
  if (lens.parentNode !== glass) {
    picture = null;
    resizing.disconnect();
    resizing.observe(glass);
  }
  [isUnattended, isTouched] = [true, false];
  glass.ariaBusy = "true";
  light();
  await fetchPicture();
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
addEventListener("input", () => {
  isTouched = true;
  light();
});

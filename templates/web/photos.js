// @ts-check
// Photographs are made small in the browser and sent at once. The slip holds a ticked box for each.

import { all, one, within } from "./dom.js";
import { host } from "./host.js";

const MOST_PHOTOS = 12;
/** A photograph's longer side, in pixels. */
const PHOTO_SIZE = 1600;

/** Ends once every photograph that has been chosen is on the slip, or has been refused. */
let sending = Promise.resolve();
let unsent = 0;

/** Whether all that were chosen are now on the slip. */
export async function photosSent() {
  const wasSending = unsent > 0;
  while (unsent) await sending;
  return !(wasSending && one("#photo-faults")?.textContent);
}

/** @type {(file: File) => Promise<string>} As a JPEG that is small enough for a report. */
async function shrunk(file) {
  const image = await createImageBitmap(file);
  const canvas = document.createElement("canvas");
  const scale = Math.min(1, PHOTO_SIZE / Math.max(image.width, image.height));
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  // A JPEG would show what is transparent as black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.8);
}

/** @type {(handle: string) => void} Puts a photograph that the campaign holds on the slip. */
export function showPhoto(handle) {
  const photo = document.querySelector("template")?.content.firstElementChild?.cloneNode(true);
  if (!(photo instanceof Element)) return;
  photo.querySelector("input")?.setAttribute("value", handle);
  photo.querySelector("img")?.setAttribute("src", `photo?handle=${encodeURIComponent(handle)}`);
  host.adapt(photo);
  one(".photos")?.append(photo);
}

/** @type {(file: File, form: HTMLFormElement) => Promise<string>} Gives what went wrong, if anything did. */
async function send(file, form) {
  if (all(".photos :checked").length >= MOST_PHOTOS) return `There is no room for ${file.name}.`;
  const photo = await shrunk(file).catch(() => "");
  if (!photo) return `${file.name} is not a picture that this browser can read.`;
  const body = new URLSearchParams({ id: String(new FormData(form).get("id")), photo });
  const response = await host.fetch("photo", { method: "POST", body }).catch(() => null);
  if (!response?.ok) return `${file.name} could not be sent. Add it again.`;
  showPhoto(await response.text());
  one(".slip")?.dispatchEvent(new Event("input", { bubbles: true }));
  return "";
}

/** @type {(change: number) => void} */
function count(change) {
  unsent += change;
  one("#photo-progress")?.replaceChildren(unsent ? `Photographs still being added: ${unsent}.` : "");
}

const chooser = () => /** @type {HTMLInputElement | null} */ (one(".camera input"));

/** @type {(files: FileList | null | undefined) => void} */
function add(files) {
  const form = chooser()?.form;
  if (!form) return;
  one("#photo-faults")?.replaceChildren();
  for (const file of [...(files ?? [])]) {
    count(1);
    sending = sending.then(async () => {
      const fault = await send(file, form).catch(() => `${file.name} could not be sent. Add it again.`);
      if (fault) one("#photo-faults")?.append(`${fault} `);
      count(-1);
    });
  }
}

addEventListener("change", (event) => {
  const input = within(event, ".camera input") && chooser();
  if (!input) return;
  add(input.files);
  input.value = "";
});
addEventListener("dragover", (event) => {
  if (chooser() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!chooser() || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  add(event.dataTransfer.files);
  one(".photos")?.scrollIntoView({ block: "center" });
});

addEventListener("beforeunload", (event) => {
  if (unsent) event.preventDefault();
});

// @ts-check
// Photographs are made small in the browser, and go with the result slip.

import { all, one } from "./dom.js";

const MOST_PHOTOS = 4;
/** A photograph's longer side, in pixels. */
const PHOTO_SIZE = 1600;

/** @type {(file: File) => Promise<string>} As a JPEG that is small enough for a report. */
async function shrunk(file) {
  const [image, canvas] = [await createImageBitmap(file), document.createElement("canvas")];
  const scale = Math.min(1, PHOTO_SIZE / Math.max(image.width, image.height));
  [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.8);
}

/** @type {(picker: HTMLInputElement) => Promise<void>} Each becomes a ticked box on the slip. */
async function addPhotos(picker) {
  const faults = [];
  for (const file of [...(picker.files ?? [])]) {
    const source = await shrunk(file).catch(() => "");
    const photo = document.querySelector("template")?.content.firstElementChild?.cloneNode(true);
    if (!source) faults.push(`${file.name} is not a picture that this browser can read.`);
    else if (all(".photos :checked").length >= MOST_PHOTOS) faults.push(`There is no room for ${file.name}.`);
    else if (photo instanceof Element) {
      photo.querySelector("input")?.setAttribute("value", source);
      photo.querySelector("img")?.setAttribute("src", source);
      one(".photos")?.append(photo);
    }
  }
  picker.value = "";
  one("#photo-faults")?.replaceChildren(faults.join(" "));
}

addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") void addPhotos(target);
});

// A button that opens the phone's camera, and sends the picture as soon as it is taken.

import { h } from "./dom.js";
import { call } from "./link.js";
import { notify, press, state } from "./state.js";
import { words } from "./words.js";

const LARGEST_PICTURE = 20e6; // bytes; the host would cut off a larger upload before it could say why
const SMALL_ENOUGH = 1.5e6;
const LONGEST_SIDE = 2400; // pixels

export const isCamera = (control) => control.takes === "cards" || control.takes === "page";

export function camera(control) {
  const onchange = async ({ target }) => {
    const [file] = target.files;
    target.value = ""; // so that the picture is not held, and the same one can be chosen again
    if (!file) return;
    if (file.size > LARGEST_PICTURE) return notify(control, words.picture_too_big, true);
    notify(control, words.reading_picture, false);
    const picture = await smaller(file);
    press(state.page.controls.find((now) => now.id === control.id) ?? control, picture);
  };
  const onclick = () => call("/phone/camera", { method: "POST" }).catch(() => {});
  return h("label", { key: control.id, class: "camera-button" },
    h("input", { type: "file", accept: "image/*", capture: "environment", "data-control": control.id, onchange, onclick }),
    h("span", {}, control.field));
}

// It is quicker to send, and is a JPEG whatever the camera saves. A browser that cannot do this sends the file.
async function smaller(file) {
  if (file.size <= SMALL_ENOUGH && /jpeg|png/.test(file.type)) return file;
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(LONGEST_SIDE / Math.max(picture.width, picture.height), 1);
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width * scale, height: picture.height * scale });
    const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high", fillStyle: "#fff" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    return (await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9))) ?? file;
  } catch {
    return file;
  }
}

// One sample, opened up.

import { ask, latest } from "./api.js";
import { byId, make, percent, show, words } from "./dom.js";
import * as state from "./state.js";

const LOWEST = 5; // degrees of the lamp's elevation, at the dial's rim
const KEY_STEPS = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, 5], ArrowDown: [0, -5] };

let lamp; // where it has been dragged to, which changes this view and not the recipe
let drawn = [0, 45];
let stage;
let classes = 1;

const withLamp = (values) => {
  const query = state.recipeQuery();
  if (lamp) query.delete("off", "light");
  const set = lamp ? [`light.azimuth=${lamp[0]}`, `light.elevation=${lamp[1]}`, "light.min_shadow=0"] : [];
  return [{ index: state.get("open"), set, ...values }, query];
};

const load = latest(async () => {
  const index = state.get("open");
  if (!index) return;
  try {
    const sample = await ask("opened", ...withLamp());
    const [guess] = sample.guesses;
    byId("sample-title").textContent = `Sample ${index}: ${sample.name}`
      + (guess ? `, read as ${guess.name} (${percent(guess.confidence)})` : "");
    await display(sample);
  } catch (refusal) {
    byId("sample-title").textContent = refusal.message;
  }
});

const write = latest(async () => {
  const text = byId("text").value.trim();
  try {
    if (text && state.get("open")) byId("written").src = (await ask("written", ...withLamp({ text }))).picture;
    byId("written").hidden = !text;
    byId("text-problem").textContent = "";
  } catch (refusal) {
    byId("text-problem").textContent = refusal.message;
  }
});

async function display({ steps, mask, boxes, text, values }) {
  const large = byId("large");
  const choose = (step) => {
    large.src = step.picture;
    buttons.forEach((button, place) => (button.ariaPressed = steps[place] === step));
  };
  const buttons = steps.map((step, place) => make("button", {
    className: "tile",
    onclick() {
      stage = place < steps.length - 1 ? step.name : undefined;
      choose(step);
    },
  }, make("img", { src: step.picture, alt: "" }), make("span", {}, step.name)));
  choose(steps.find((step) => step.name === stage) ?? steps.at(-1));
  await show(byId("steps"), buttons);
  const { naturalWidth: width, naturalHeight: height } = buttons[0].firstChild;
  byId("boxes").replaceChildren(...boxes.map(([left, top, right, bottom]) => {
    const box = make("i");
    box.style.inset = [top / height, 1 - right / width, 1 - bottom / height, left / width].map((each) => `${100 * each}%`).join(" ");
    return box;
  }));
  mask ? (byId("mask").src = mask) : byId("mask").removeAttribute("src");
  byId("transcript").textContent = text;
  byId("values").replaceChildren(...Object.entries(values).map(([path, value]) =>
    make("div", {}, make("dt", {}, words(path)), make("dd", {}, String(value.toPrecision ? Number(value.toPrecision(3)) : value)))));
  if (!lamp) drawn = [values["light.azimuth"], values["light.elevation"]].map(Math.round);
  showLamp();
  showOverlays();
}

function showOverlays() {
  for (const name of ["mask", "boxes"]) byId(name).hidden = !byId(`show-${name}`).checked;
}

function showLamp() {
  const [azimuth, elevation] = lamp ?? drawn;
  const [angle, reach] = [(azimuth * Math.PI) / 180, (50 * (90 - elevation)) / (90 - LOWEST)];
  Object.assign(byId("lamp").style, { left: `${50 + reach * Math.sin(angle)}%`, top: `${50 - reach * Math.cos(angle)}%` });
  byId("lamp-words").textContent = `From ${azimuth}°, ${elevation}° high.${lamp ? "" : " Drag it."}`;
  byId("lamp-back").hidden = !lamp;
}

function moveLamp(place) {
  lamp = place && [Math.round(((place[0] + 540) % 360) - 180), Math.round(Math.min(Math.max(place[1], LOWEST), 90))];
  showLamp();
  load();
  write();
}

function step(by) {
  const index = BigInt(state.get("open")) + BigInt(by * (state.get("label") ? classes : 1));
  if (index >= 0) state.setView({ open: String(index) });
}

export function update(recipe) {
  const dialog = byId("sample");
  classes = recipe.classes.length;
  byId("text").placeholder = classes > 2
    ? `Signs or their names, as in: ${recipe.classes.slice(0, 3).map(({ name }) => name).join(" ")}`
    : "Words, or signs by name";
  if (!state.get("open")) return dialog.close();
  byId("previous").disabled = state.get("open") === "0";
  if (!dialog.open) dialog.showModal();
  moveLamp(undefined);
}

export function start() {
  const dial = byId("dial");
  byId("steps").classList.add("tiles");
  dial.onpointerdown = dial.onpointermove = (event) => {
    if (!event.buttons) return;
    dial.setPointerCapture(event.pointerId);
    const { left, top, width } = dial.getBoundingClientRect();
    const [x, y] = [(2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / width - 1];
    moveLamp([(Math.atan2(x, -y) * 180) / Math.PI, 90 - (90 - LOWEST) * Math.hypot(x, y)]);
  };
  byId("sample").onkeydown = (event) => {
    const change = KEY_STEPS[event.key];
    if (!change || event.target.id === "text" || (event.target !== dial && !change[0])) return;
    event.preventDefault();
    event.target === dial ? moveLamp((lamp ?? drawn).map((each, axis) => each + change[axis])) : step(Math.sign(change[0]));
  };
  byId("sample").onclose = () => state.get("open") && state.setView({ open: "" });
  byId("close").onclick = () => byId("sample").close();
  byId("previous").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("lamp-back").onclick = () => moveLamp(undefined);
  byId("show-mask").onchange = byId("show-boxes").onchange = showOverlays;
  byId("text").oninput = write;
}

// The three views. Each gives the number of its blocks, and what loads one.

import { ask, send } from "./api.js";
import { make, percent, show, signName, tile } from "./dom.js";
import * as state from "./state.js";

const BLOCK = 48;
const BESIDE = 4;
const CLASSES_IN_BLOCK = 6;

const open = (index) => state.setView({ open: index });
const first = () => BigInt(state.get("index") || 0);

// A block of large samples has few, so that the first shows soon.
function layoutOf([height, width]) {
  if (width >= 3 * height) return { className: "tiles wide", count: 8 };
  return height * width > 320 ** 2 ? { className: "tiles large", count: 2 } : { className: "tiles", count: BLOCK };
}

const tiles = (items, className = "tiles") => make("div", { className }, ...items.map((each) => tile(each, open)));

export function samples(recipe) {
  const { className, count } = layoutOf(recipe.shape);
  const label = state.get("label") ? [state.get("label")] : [];
  const span = count * (label.length ? recipe.classes.length : 1);
  const load = async (block) => [tiles(await ask("samples", { index: first() + BigInt(block * span), count, label }), className)];
  return { count: Infinity, load };
}

export function real(recipe, about) {
  const titles = make("div", { className: "beside titles" }, make("p", {}, "Your photographs"), make("p", {}, "Samples"));
  const { className, count: usual } = layoutOf(recipe.shape);
  const sides = (title, ...both) => make("div", { className: "beside" }, title && make("h3", {}, title),
    ...both.map((items) => make("div", {}, items.length ? tiles(items, className) : make("p", { className: "note" }, "None"))));
  const chosen = state.get("label");

  if (chosen || !about.labelled || recipe.classes.length === 1) {
    const [count, label] = [Math.min(usual / 2, 16), chosen && about.labelled ? [chosen] : []];
    const load = async (block) => {
      const index = first() + BigInt(block * count * (chosen ? recipe.classes.length : 1));
      const own = ask("samples", { index, count, label: chosen ? [chosen] : [] });
      return [sides("", ...(await Promise.all([ask("photographs", { index: block * count, count, label }), own])))];
    };
    return { head: titles, count: Infinity, load };
  }
  const load = async (block) => {
    const signs = recipe.classes.slice(block * CLASSES_IN_BLOCK, (block + 1) * CLASSES_IN_BLOCK);
    const label = signs.map((_, place) => block * CLASSES_IN_BLOCK + place);
    const both = await Promise.all([
      ask("photographs", { count: BESIDE, label }),
      ask("samples", { index: first(), count: BESIDE * signs.length, label }),
    ]);
    return signs.map((sign) => sides(signName(sign), ...both.map((items) => items.filter(({ name }) => name === sign.name))));
  };
  return { head: titles, count: Math.ceil(recipe.classes.length / CLASSES_IN_BLOCK), load };
}

const reading = make("div", { className: "drop", id: "reading", role: "status" });
const picker = make("input", { type: "file", id: "picker", onchange: () => read(picker.files[0]) });
const invitation = make("label", {}, "Drop a photograph of one letter anywhere on the page, or ", picker);
reading.append(invitation);

export function model() {
  const load = async () => (await ask("mistakes")).map(({ title, count, wrong, worst }) => make("section", {},
    make("h3", {}, `${title}: ${count - wrong} of ${count} right (${percent(1 - wrong / count)})`),
    make("p", { className: "note" }, wrong ? "The most confident mistakes come first." : "No mistakes."), tiles(worst)));
  return { head: reading, count: 1, load };
}

export async function read(file) {
  if (!file) return;
  state.setView({ view: "model", open: "" });
  try {
    const { picture, guesses } = await (await send("api/read", { method: "POST", body: file })).json();
    const lines = guesses.map((guess) => make("div", {}, `${signName(guess)} ${percent(guess.confidence)}`));
    await show(reading, [make("div", {}, make("img", { src: picture, alt: "" })), make("div", {}, make("b", {}, file.name), ...lines)]);
  } catch (refusal) {
    reading.replaceChildren(make("p", { className: "problem" }, `${file.name}: ${refusal.message}`));
  }
  reading.append(invitation);
}

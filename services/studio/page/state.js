// All that the page shows is in its address, so a view can be shared.

const RECIPE_KEYS = ["recipe", "set", "off"];
const URL_DELAY_MS = 120; // browsers refuse a page that rewrites its address too often

let query = new URLSearchParams(location.search);
let urlTimer, lastGesture;
const earlier = [];
const listeners = [];

export const get = (key) => query.get(key) ?? "";
export const isOff = (stage) => query.getAll("off").includes(stage);
export const canUndo = () => earlier.length > 0;
export const isChanged = () => query.has("set") || query.has("off");
export const onChange = (listener) => listeners.push(listener);

export function changes() {
  return new Map(query.getAll("set").map((each) => each.split(/=(.*)/s).slice(0, 2)));
}

export function recipeQuery() {
  return new URLSearchParams([...query].filter(([key]) => RECIPE_KEYS.includes(key)));
}

export function setView(values) {
  for (const [key, value] of Object.entries(values)) value ? query.set(key, value) : query.delete(key);
  announce();
}

// One gesture, such as the drag of a slider, is one step to undo.
export function edit({ set = {}, off = {} }, gesture) {
  if (!gesture || gesture !== lastGesture) earlier.push(recipeQuery());
  lastGesture = gesture;
  const values = changes();
  for (const [path, value] of Object.entries(set)) value === null ? values.delete(path) : values.set(path, value);
  query.delete("set");
  for (const [path, value] of values) query.append("set", `${path}=${value}`);
  for (const [stage, wanted] of Object.entries(off)) {
    query.delete("off", stage);
    if (wanted) query.append("off", stage);
  }
  announce();
}

export function endGesture() {
  lastGesture = undefined;
}

export function startOver(recipe) {
  earlier.push(recipeQuery());
  replaceRecipe(new URLSearchParams(recipe ? { recipe } : {}));
}

export function undo() {
  if (canUndo()) replaceRecipe(earlier.pop());
}

function replaceRecipe(other) {
  if ((other.get("recipe") ?? "") !== get("recipe")) ["label", "open"].forEach((key) => query.delete(key));
  query = new URLSearchParams([...other, ...[...query].filter(([key]) => !RECIPE_KEYS.includes(key))]);
  endGesture();
  announce();
}

function announce() {
  clearTimeout(urlTimer);
  urlTimer = setTimeout(() => history.replaceState(null, "", `?${query}`), URL_DELAY_MS);
  listeners.forEach((listener) => listener());
}

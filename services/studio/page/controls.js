// The controls that the server describes, for any field of any recipe.

import { byId, make, words } from "./dom.js";
import * as state from "./state.js";

const rows = new Map();
const groups = [];
let lastEdited;

export function build(described) {
  const open = new Set(groups.filter(({ details }) => details.open).map(({ group }) => group.path));
  const focused = document.activeElement.id;
  rows.clear();
  groups.length = 0;
  const elements = [];
  let heading;
  for (const group of described) {
    const [top, ...rest] = group.path.split(".");
    const many = described.filter((each) => each.path.split(".")[0] === top).length > 1;
    if (many !== Boolean(heading) || (many && heading !== top)) elements.push(many ? make("h3", {}, top) : make("hr"));
    heading = many && top;
    const title = many ? rest.join(" ") || top : [top, ...rest].join(": ");
    elements.push(buildGroup(group, title, open.has(group.path)));
  }
  byId("controls").replaceChildren(...elements);
  byId(focused)?.focus();
  refresh();
  filter();
}

export function refresh() {
  const changes = state.changes();
  for (const [path, row] of rows) row.show(changes.get(path));
  for (const { group, element, toggle } of groups) {
    const never = group.is_effect && (changes.get(`${group.path}.chance`) ?? written(group.controls[0].value)) === "0";
    const off = never || state.isOff(group.switch);
    element.classList.toggle("off", off);
    if (toggle) toggle.checked = !off;
  }
}

// Returns whether the refusal found a field to stand beside.
export function explain(refusal) {
  const placed = new Map();
  for (const [path, cause] of Object.entries(refusal?.fields ?? {})) {
    placed.set([...rows.keys()].find((own) => `${path}.`.startsWith(`${own}.`)), cause);
  }
  placed.delete(undefined);
  if (refusal && !placed.size && state.changes().has(lastEdited)) placed.set(lastEdited, refusal.message);
  for (const [path, { field, problem }] of rows) {
    problem.textContent = placed.get(path) ?? "";
    field.ariaInvalid = placed.has(path);
    if (placed.has(path)) {
      field.closest("details").open = true;
      problem.scrollIntoView({ block: "nearest" });
    }
  }
  return placed.size > 0;
}

export function filter() {
  const wanted = byId("find").value.trim().toLowerCase();
  for (const { group, element, details } of groups) {
    const found = group.controls.map(({ path, help }) => {
      const matches = `${path} ${words(path)} ${help}`.toLowerCase().includes(wanted);
      rows.get(path).element.hidden = !matches;
      return matches;
    });
    element.hidden = !found.includes(true);
    if (wanted) details.open = true;
    else if (details.dataset.searched) details.open = false;
    details.dataset.searched = wanted;
  }
  for (const heading of byId("controls").querySelectorAll("h3, hr")) heading.hidden = Boolean(wanted);
}

function buildGroup(group, title, open) {
  const details = make("details", { open }, make("summary", {}, words(title)),
    make("p", { className: "note" }, group.help.replaceAll("`", "")), ...group.controls.map(buildControl));
  const toggle = group.switch && make("input", {
    type: "checkbox",
    id: `switch-${group.switch}`,
    ariaLabel: group.switch === group.path ? `${title} on` : `${title}: ${group.switch} on`,
    title: `Turn ${words(group.switch)} on or off`,
    onchange() {
      const chance = `${group.path}.chance`;
      const never = group.is_effect && rows.get(chance).field.value === "0";
      state.edit({ off: { [group.switch]: !this.checked }, set: never && this.checked ? { [chance]: "1" } : {} });
    },
  });
  const element = make("div", { className: "group" }, details, toggle);
  groups.push({ group, element, details, toggle });
  return element;
}

function buildControl(control) {
  const { path, kind, help, unit } = control;
  const base = written(control.value);
  const change = (text, gesture) => {
    lastEdited = path;
    state.edit({ set: { [path]: text === base || !text ? null : text } }, gesture);
  };
  const field = kind === "options"
    ? make("select", {}, ...control.options.map((each) => make("option", {}, String(each))))
    : make("input", { spellcheck: false, dir: "auto" });
  Object.assign(field, { id: path, onchange: () => change(field.value.trim()) });
  field.setAttribute("aria-describedby", `${path}-help ${path}-problem`);
  const sliders = control.limits.length > 0 && buildSliders(control, change);
  const hint = kind === "text" && control.options.length ? ` Any of: ${control.options.join(", ")}.` : "";
  const problem = make("p", { className: "problem", id: `${path}-problem`, role: "alert" });
  const label = make("label", { htmlFor: path }, `${words(path.split(".").at(-1))} `, make("small", {}, unit));
  const element = make("div", { className: "control" }, make("div", { className: "head" }, label, field),
    sliders?.track, problem, make("p", { className: "note", id: `${path}-help` }, help.replaceAll("`", "") + hint));
  const show = (text) => {
    field.title = field.value = text ?? base;
    element.classList.toggle("changed", text !== undefined);
    if (sliders) sliders.show(text ?? base);
  };
  rows.set(path, { element, field, problem, show });
  return element;
}

// A number has one handle and a range two. A choice of ranges has two, which stretch all of it.
function buildSliders({ path, limits, whole, value }, change) {
  const largest = Math.max(...ends(value).map(Math.abs));
  const [min, max] = [limits[0], largest && limits[1] > 12 * largest && limits[1] > 4 ? 6 * largest : limits[1]];
  const step = whole ? 1 : 10 ** Math.floor(Math.log10((max - min) / 100));
  const round = (number) => Number(number.toFixed(Math.max(0, -Math.log10(step))));
  let shown = value;
  let start; // the value when the drag began, so that a choice isn't flattened on the way
  const handles = ["least", "most"].map((end, which) => make("input", {
    type: "range", min, max, step, id: `${path}-${end}`, ariaLabel: `${words(path)}, ${end}`,
    oninput() {
      const wanted = ends(shown).with(which, this.valueAsNumber);
      wanted[1 - which] = which ? Math.min(...wanted) : Math.max(...wanted);
      start ??= shown;
      change(written(typeof shown === "number" ? this.valueAsNumber : stretch(start, wanted, round)), path);
    },
    onchange() {
      start = undefined;
      state.endGesture();
    },
  }));
  const track = make("div", { className: "track" }, ...handles);
  const show = (text) => {
    shown = parse(text) ?? shown;
    const single = typeof shown === "number";
    const [low, high] = ends(shown);
    [handles[0].value, handles[1].value] = [low, high];
    handles[0].hidden = single;
    handles[0].style.zIndex = low > (min + max) / 2 ? 1 : ""; // so that handles on one spot can part
    track.classList.toggle("two", !single);
    track.style.setProperty("--low", `${single ? 0 : (100 * (low - min)) / (max - min)}%`);
    track.style.setProperty("--high", `${(100 * (high - min)) / (max - min)}%`);
  };
  return { track, show };
}

function ends(value) {
  const numbers = [value.choice ?? value].flat(2);
  return [Math.min(...numbers), Math.max(...numbers)];
}

function stretch(value, [low, high], round) {
  if (!value.choice) return [low, high];
  const [from, to] = ends(value);
  const move = (each) => each.map?.(move) ?? round(low + ((each - from) * (high - low)) / (to - from || 1));
  return { ...value, choice: value.choice.map(move) };
}

// As a recipe file would have it.
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (value && typeof value === "object") {
    return `{${Object.entries(value).map(([key, each]) => `${written(key)}: ${written(each)}`).join(", ")}}`;
  }
  return typeof value === "string" && /^[\p{L}/][\p{L}\p{N} ./_-]*$/u.test(value) ? value : JSON.stringify(value);
}

function parse(text) {
  try {
    const value = JSON.parse(text.replace(/(choice|weights):/g, '"$1":'));
    return ends(value).every(Number.isFinite) ? value : undefined;
  } catch {
    return undefined;
  }
}

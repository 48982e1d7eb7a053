import { ask, latest, send, urlOf } from "./api.js";
import * as controls from "./controls.js";
import { byId, make, signName } from "./dom.js";
import * as sample from "./sample.js";
import { Scroller } from "./scroller.js";
import * as state from "./state.js";
import * as views from "./views.js";

// Changes below these can bring other classes, sizes or controls.
const STRUCTURAL = /^(image|script|kind|scribes|inscription|surface\.(material|relief)$)/;

const about = await ask("about");
let recipe, scroller;
const shown = {};

const recipeName = () => state.get("recipe") || about.recipes[0];
const differs = (part, key) => shown[part] !== (shown[part] = JSON.stringify(key));

function report(refusal) {
  const placed = controls.explain(refusal);
  byId("status").textContent = refusal ? (placed ? "A setting is wrong, so these samples are out of date." : refusal.message) : "";
  byId("status").classList.toggle("problem", Boolean(refusal));
  byId("view").classList.toggle("stale", Boolean(refusal));
}

async function describe(structure) {
  byId("status").textContent = "Loading. The first recipe of a kind can take a minute.";
  const query = () => new URLSearchParams({ recipe: recipeName() });
  const base = await ask("recipe", {}, query());
  recipe = structure.length ? await ask("recipe", { set: structure }, query()).catch(() => base) : base;
  // A control is marked as changed beside the value that the recipe began with.
  const began = new Map(base.groups.flatMap((group) => group.controls).map((each) => [each.path, each]));
  controls.build(recipe.groups.map((group) => ({ ...group, controls: group.controls.map((each) => began.get(each.path) ?? each) })));
  byId("description").textContent = recipe.description;
  byId("label").replaceChildren(make("option", { value: "" }, "all"),
    ...recipe.classes.map((sign, value) => make("option", { value }, signName(sign))));
  byId("label").parentElement.hidden = recipe.classes.length < 2;
  if (state.get("label") >= recipe.classes.length) state.setView({ label: "" });
}

const update = latest(async () => {
  const structure = [...state.changes()].filter(([path]) => STRUCTURAL.test(path)).map((each) => each.join("="));
  byId("recipe").value = recipeName();
  if (differs("controls", [recipeName(), structure])) await describe(structure).catch((refusal) => (recipe = report(refusal)));
  if (!recipe) return;
  controls.refresh();
  const view = { real: about.photographs, model: about.reads }[state.get("view")] ? state.get("view") : "";
  for (const button of document.querySelectorAll("nav button")) button.ariaCurrent = button.dataset.view === view;
  byId("label").value = state.get("label");
  byId("index").value = state.get("index") || "0";
  byId("seed").value = state.changes().get("seed") ?? recipe.seed;
  byId("undo").disabled = !state.canUndo();
  byId("reset").disabled = !state.isChanged();

  const changed = differs("recipe", String(state.recipeQuery()));
  if (differs("view", [recipeName(), view, state.get("label"), state.get("index"), recipe.shape, recipe.classes])) {
    const { head, count, load } = views[view || "samples"](recipe, about);
    scroller?.close();
    byId("view").replaceChildren(head ?? "");
    scroller = new Scroller(byId("view"), count, load, report);
  } else if (changed) scroller.refresh();
  if (differs("sample", [state.get("open"), shown.recipe])) sample.update(recipe);
});

async function save() {
  const file = `my-${recipeName().replace(/\.ya?ml$/i, "").replace(/[^\w-]/g, "-")}.yaml`;
  try {
    byId("yaml").textContent = await (await send(urlOf("recipe.yaml"))).text();
  } catch (refusal) {
    return report(refusal);
  }
  Object.assign(byId("download"), { href: urlOf("recipe.yaml"), download: file });
  byId("command").textContent = `glyphstream train ${file} --out run`;
  byId("copy").textContent = "Copy";
  byId("saving").showModal();
}

async function copyCommand() {
  getSelection().selectAllChildren(byId("command"));
  await navigator.clipboard?.writeText(byId("command").textContent); // which needs HTTPS or loopback
  byId("copy").textContent = navigator.clipboard ? "Copied" : "Press Ctrl+C";
}

byId("recipe").append(...about.recipes.map((name) => make("option", { value: name }, name)));
byId("recipe").onchange = ({ target }) => state.startOver(target.value);
for (const button of document.querySelectorAll("nav button")) {
  button.hidden = { real: !about.photographs, model: !about.reads }[button.dataset.view] ?? false;
  button.onclick = () => state.setView({ view: button.dataset.view });
}
byId("label").onchange = ({ target }) => state.setView({ label: target.value });
byId("index").onchange = ({ target }) => state.setView({ index: target.value.replace(/\D/g, "") });
byId("seed").onchange = ({ target }) => state.edit({ set: { seed: target.value.trim() || null } });
byId("find").oninput = controls.filter;
byId("undo").onclick = state.undo;
byId("reset").onclick = () => state.startOver(state.get("recipe"));
byId("save").onclick = save;
byId("copy").onclick = copyCommand;
document.onkeydown = (event) => {
  const typing = event.target.matches("textarea, input:not([type=range], [type=checkbox])");
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !typing) state.undo();
};
if (about.reads) {
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    views.read(event.dataTransfer.files[0]);
  };
}
sample.start();
state.onChange(update);
update();

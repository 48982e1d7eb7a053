// Text only ever becomes text nodes, so markup in a class or file name stays text.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const percent = (share) => `${Math.round(100 * share)}%`;

export const words = (name) => name.replaceAll("_", " ");

export const signName = ({ name, character }) =>
  character && character !== name ? `\u2068${character}\u2069 ${name}` : name;

export function tile(item, onOpen) {
  const [guess] = item.guesses;
  const wrong = guess && item.character && guess.character !== item.character;
  const picture = make("img", { src: item.picture, alt: "" });
  const number = item.index?.length > 8 ? `…${item.index.slice(-4)}` : item.index;
  const caption = make("span", {}, number && make("small", {}, number), signName(item) || item.file);
  const reading = guess && make("span", { className: wrong ? "guess wrong" : "guess" },
    `${wrong ? "✗" : "✓"} ${guess.name} ${percent(guess.confidence)}`);
  const properties = { className: "tile", title: item.file ?? "" };
  if (!item.index) return make("figure", properties, picture, caption, reading);
  return make("button", { ...properties, onclick: () => onOpen(item.index) }, picture, caption, reading);
}

// Pictures are decoded first, so that the old ones give way to the new without a flash.
export async function show(parent, children) {
  const pictures = children.flatMap((child) => [...child.querySelectorAll("img")]);
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  const focused = [...parent.querySelectorAll("button")].indexOf(document.activeElement);
  parent.replaceChildren(...children);
  parent.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

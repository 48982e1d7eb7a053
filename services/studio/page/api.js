import { recipeQuery } from "./state.js";

export class Refusal extends Error {
  constructor({ detail, fields = {} }) {
    super(Array.isArray(detail) ? detail.map((each) => `${each.loc.at(-1)}: ${each.msg}`).join(" ") : detail);
    this.fields = fields;
  }
}

export function urlOf(route, values = {}, query = recipeQuery()) {
  for (const [key, value] of Object.entries(values)) [value].flat().forEach((each) => query.append(key, each));
  return `api/${route}?${query}`;
}

export async function send(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Refusal({ detail: "The studio doesn't answer. Is it still running?" });
  });
  if (response.ok) return response;
  throw new Refusal(await response.json().catch(() => ({ detail: "The studio failed. See its terminal." })));
}

export const ask = async (route, values, query) => (await send(urlOf(route, values, query))).json();

// Runs a job one at a time. Calls that come meanwhile are stale but for the last, and are dropped.
export function latest(job) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}

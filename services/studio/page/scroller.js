// An endless column of blocks. Only those near the screen hold pictures, and only those are refreshed.

import { latest } from "./api.js";
import { make, show } from "./dom.js";

export class Scroller {
  #blocks = new Map();
  #edition = 0;

  // `load(n)` gives block n's elements. `report` gets each refusal, and nothing for a success.
  constructor(parent, count, load, report) {
    Object.assign(this, { parent, count, load, report });
    this.fill = latest(() => this.#fillOne());
    this.observer = new IntersectionObserver((entries) => this.#moved(entries), { root: parent, rootMargin: "200px" });
    this.#append().near = true;
    this.fill();
  }

  refresh() {
    this.#edition += 1;
    this.fill();
  }

  close() {
    this.observer.disconnect();
    this.#blocks.clear();
  }

  #append() {
    const block = { element: make("div", { className: "block" }), number: this.#blocks.size };
    this.#blocks.set(block.element, block);
    this.parent.append(block.element);
    this.observer.observe(block.element);
    return block;
  }

  #moved(entries) {
    for (const { target, isIntersecting, boundingClientRect } of entries) {
      const block = this.#blocks.get(target);
      block.near = isIntersecting;
      if (!isIntersecting && block.edition !== undefined && !target.contains(document.activeElement)) {
        target.style.minHeight = `${boundingClientRect.height}px`;
        target.replaceChildren();
        block.edition = undefined;
      }
    }
    this.fill();
  }

  // The stalest first, so that all on the screen follow a slider in turn.
  async #fillOne() {
    const stale = [...this.#blocks.values()].filter((each) => each.near && each.edition !== this.#edition);
    const [block] = stale.sort((a, b) => (a.edition ?? -1) - (b.edition ?? -1));
    if (!block) return;
    const edition = this.#edition;
    try {
      await show(block.element, await this.load(block.number));
    } catch (refusal) {
      if (edition === this.#edition && this.#blocks.size) this.report(refusal);
      return;
    }
    if (!this.#blocks.size) return;
    block.edition = edition;
    block.element.style.minHeight = "";
    if (edition === this.#edition) this.report();
    if (block.number === this.#blocks.size - 1 && this.#blocks.size < this.count) this.#append();
    this.fill();
  }
}

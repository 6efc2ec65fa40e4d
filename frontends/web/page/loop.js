// Runs the arcade, and sleeps while nothing moves.

import { showFault } from "./messages.js";
import { Renderer } from "./renderer.js";

/** @import { Arcade } from "./arcade.js" */
/** @import { Database } from "./database.js" */
/** @typedef {(arcade: Arcade) => void} Work */

/** How long the store may work between two frames. A hidden page has none, and may not live long. */
const JOBS_MS = 3;

export class Loop {
  /** Called after whatever may have changed the arcade. @type {Work[]} */
  afterChange = [];
  /** Called after each frame is drawn. @type {Work[]} */
  afterFrame = [];
  /** Where the picture is, in CSS pixels. */
  place = new DOMRect();

  /** There is none after an error, which may have left it in any state. @type {Arcade | undefined} */
  #arcade;
  #canvas;
  #database;
  #renderer;
  #frameRequest = 0;
  #updateTimer = 0;
  #isStoring = false;

  /** @param {Arcade} arcade @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} gl @param {Database} database */
  constructor(arcade, canvas, gl, database) {
    this.#arcade = arcade;
    this.#canvas = canvas;
    this.#database = database;
    this.#renderer = new Renderer(gl);

    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to give the context back.
      event.preventDefault();
      this.run((arcade) => arcade.attend(false));
    });
    canvas.addEventListener("webglcontextrestored", () => this.run((arcade) => {
      this.#renderer = new Renderer(gl);
      arcade.paintAfresh();
      arcade.attend(document.hasFocus());
    }));
    new ResizeObserver(() => this.#measure()).observe(canvas);
    // A turn of the phone may only move the safe area.
    screen.orientation?.addEventListener("change", () => this.#measure());
    this.#watchDensity();
  }

  /** The picture's pixels to a CSS pixel. */
  get density() {
    return this.#canvas.width / this.place.width;
  }

  /**
   * The only way to the arcade, so that every error is told and every change is followed up.
   * @param {Work} work
   */
  run(work) {
    const arcade = this.#arcade;
    if (!arcade) return;
    try {
      work(arcade);
      for (const follow of this.afterChange) follow(arcade);
      this.#schedule(arcade);
    } catch (error) {
      this.#arcade = undefined;
      showFault("crashed", error);
    }
  }

  /** @param {Arcade} arcade */
  #schedule(arcade) {
    if (arcade.hasJobs && !this.#isStoring) this.#store();
    if (arcade.needsFrame && !this.#frameRequest) {
      this.#frameRequest = requestAnimationFrame(() => this.run((arcade) => this.#draw(arcade)));
    } else if (arcade.millisecondsToUpdate() && !this.#updateTimer) {
      this.#updateTimer = setTimeout(() => {
        this.#updateTimer = 0;
        this.run((arcade) => arcade.update());
      }, arcade.millisecondsToUpdate());
    }
  }

  async #store() {
    this.#isStoring = true;
    await this.#database.transact(() => this.run((arcade) => arcade.runJobs(document.hidden ? Infinity : JOBS_MS)));
    this.#isStoring = false;
    this.run((arcade) => arcade.update());
  }

  /** @param {Arcade} arcade */
  #draw(arcade) {
    this.#frameRequest = 0;
    arcade.update();
    const [width, height] = [this.place.width, this.place.height]
      .map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    this.#renderer.resize(width, height);
    arcade.draw(this.#renderer, width, height, devicePixelRatio);
    for (const follow of this.afterFrame) follow(arcade);
  }

  #measure() {
    this.place = this.#canvas.getBoundingClientRect();
    this.run((arcade) => (arcade.needsFrame = true));
  }

  #watchDensity() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.#watchDensity(), { once: true });
    this.#measure();
  }
}

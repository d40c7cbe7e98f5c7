// Draws a state machine as nested boxes, with the states that an entity is in and its last transitions.

import { goes } from "../core/actions.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { isObject, text } from "../core/format.js";
import { game } from "../core/store.js";

/** @import { Struct, Value } from "../core/types.js" */
/** @typedef {{state: string, inside: string, components: Value[], when: Value[], goTo: string}} Row */
/** @typedef {{name: string, inside: string, rows: Row[]}} State */

const PAGE = 1000;

/** By component, the states of its machine. */
const machines = /** @type {Map<string, State[]>} */ (new Map());
let generation = -1;

/**
 * Fetches the sheets of the machines among an entity's components, unless it has them.
 * @param {Struct} components
 */
export async function loadMachines(components) {
  if (generation !== game.status.generation) {
    generation = game.status.generation;
    machines.clear();
  }
  for (const [name, value] of Object.entries(components)) {
    const table = name.replace(/State$/, "");
    if (
      !machines.has(name) &&
      table in game.schema.tables &&
      isObject(value) &&
      "active" in value &&
      "recent" in value
    ) {
      machines.set(name, statesOf(await rowsOf(table)));
    }
  }
}

/**
 * Nothing unless the component is a machine's.
 * @param {string} name
 * @param {Value} value
 */
export function machineOf(name, value) {
  const states = machines.get(name);
  if (!states) {
    return null;
  }
  const place = /** @type {{name: string, recent: {tick: number, state: string}[]}} */ (/** @type {unknown} */ (value));
  const byName = new Map(states.map((state) => [state.name, state]));
  const inside = Map.groupBy(states, (state) => state.inside);
  const active = new Set();
  for (let state = byName.get(place.name); state; state = byName.get(state.inside)) {
    active.add(state.name);
  }
  /** @type {(state: State) => HTMLElement} */
  const box = (state) =>
    h(
      `div.state.${active.has(state.name) ? "active" : ""}`,
      { "data-state": state.name },
      h("strong", {}, state.name),
      state.rows
        .flatMap((row) => row.components)
        .map((part) => h("span.dim", { title: text(part) }, ` +${wordOf(part)}`)),
      state.rows
        .filter((row) => row.goTo)
        .map((row) => h("div.transition", {}, `${row.when.map(phraseOf).join(" & ") || "always"} → ${row.goTo}`)),
      h("div.states", {}, (inside.get(state.name) ?? []).map(box)),
    );
  const arrivals = place.recent.map(({ tick, state }) => h("button.link", goes({ tick }), `${tick} ${state}`));
  return h(
    "div.machine",
    {},
    h("div.arrivals", {}, arrivals.reverse()),
    h("div.states", {}, (inside.get("") ?? []).map(box)),
  );
}

/** @param {string} name */
async function rowsOf(name) {
  /** @type {Row[]} */
  const rows = [];
  while (rows.length < game.schema.tables[name]) {
    /** @type {{rows: Row[]}} */
    const page = await call("GET table", { name, offset: rows.length, limit: PAGE });
    if (page.rows.length === 0) {
      break;
    }
    rows.push(...page.rows);
  }
  return rows;
}

/**
 * A row without a name, or with the name above it, says more of that state.
 * @param {Row[]} rows
 */
function statesOf(rows) {
  /** @type {State[]} */
  const states = [];
  for (const row of rows) {
    if (row.state && row.state !== states.at(-1)?.name) {
      states.push({ name: row.state, inside: row.inside, rows: [] });
    }
    states.at(-1)?.rows.push(row);
  }
  return states;
}

/** @param {Value} chosen a union's case */
function wordOf(chosen) {
  return Object.keys(chosen ?? {})[0];
}

/** @param {Value} chosen a union's case */
function phraseOf(chosen) {
  const values = Object.values(Object.values(chosen ?? {})[0]).map((value) => text(/** @type {Value} */ (value)));
  return values.length > 0 ? `${wordOf(chosen)}(${values.join(", ")})` : wordOf(chosen);
}

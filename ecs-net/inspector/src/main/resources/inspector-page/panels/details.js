// The fields of the chosen entity, or of the world: to read, to follow and to edit.

import { attempt, button, define, edit, goes, menu } from "../core/actions.js";
import { call } from "../core/api.js";
import { byId, h, patch } from "../core/dom.js";
import { count, isObject, isVector, lengthOf, partsOf, text } from "../core/format.js";
import { game, go, keepLoaded, moment, notify, subscribe, view } from "../core/store.js";
import { linked } from "../widgets/links.js";
import { loadMachines, machineOf } from "../widgets/machine.js";

/** @import { Struct, Value } from "../core/types.js" */
/** @typedef {{alive: boolean, label: string, values: Struct}} Fields */

const PAGE = 100;

/** Of the world's own state, what a game programmer looks for. */
const OPEN_AT_FIRST = /^(?!#)|^#(input|signals|events)/;

/** @type {(Fields & {entity: string, tick: number}) | null} */
let shown = null;

/** The values that were shown before these, to mark what a step has changed. A jump marks nothing. */
let before = /** @type {Struct} */ ({});
let problem = "";
let editing = false;

/** The paths that the user has opened or closed. */
const toggled = new Set();

/** For each long list, its first element in sight. */
const offsets = /** @type {Map<string, number>} */ (new Map());
const pages = /** @type {Map<string, Value[]>} */ (new Map());

/** By path, as last shown. */
const values = /** @type {Map<string, Value>} */ (new Map());

export function startDetails() {
  define("fold", (path) => (toggled.delete(path) || toggled.add(path)) && show());
  define("page", (argument) => offsets.set(.../** @type {[string, number]} */ (JSON.parse(argument))) && notify());
  define("edit", beginEdit);
  define("destroy", () => edit({ action: "destroy", entity: view.entity }));
  define("add", (name) => edit({ action: "add", entity: view.entity, name }));
  define("remove", (name) => edit({ action: "remove", entity: view.entity, name }));
  keepLoaded(
    () => (view.tab === "world" ? [moment(), view.entity, [...offsets]] : null),
    load,
    (message) => ((problem = message), show()),
  );
  subscribe(show);
}

async function load() {
  const asked = { ...moment(), entity: view.entity };
  /** @type {Fields} */
  const fields = await call("GET entity", asked);
  if (!asked.entity) {
    /** @type {{events: {type: string, value: Value}[]}} */
    const { events } = await call("GET events", { tick: asked.tick });
    fields.values["#events"] = events.map(({ type, value }) => ({ [type]: value }));
  }
  await loadMachines(fields.values);
  if (shown?.entity !== asked.entity) {
    offsets.clear();
  }
  pages.clear();
  for (const [path, offset] of offsets) {
    /** @type {{items?: Value[]}} */
    const page = await call("GET value", { ...asked, path, offset, limit: PAGE });
    pages.set(path, page.items ?? []);
  }
  const stepped = view.tick === null || Math.abs(asked.tick - (shown?.tick ?? 0)) <= 1;
  before = stepped && shown?.entity === asked.entity ? shown.values : fields.values;
  shown = { ...fields, entity: asked.entity, tick: asked.tick };
  problem = "";
  show();
}

function canEdit() {
  return game.status.editable && !moment().system;
}

function show() {
  if (editing || view.tab !== "world") {
    return;
  } else if (problem || !shown) {
    patch(byId("details"), problem ? h("p.error", {}, problem) : h("p.empty", {}, "Loading…"));
    return;
  }
  const { alive, label, entity, values: all } = shown;
  const names = Object.keys(all).sort((a, b) => Number(!OPEN_AT_FIRST.test(a)) - Number(!OPEN_AT_FIRST.test(b)));
  const lacking = game.schema.declarations.filter(({ kind, name }) => kind === "component" && !names.includes(name));
  const gone = Object.keys(before).filter((name) => kindOf(name) === "component" && !names.includes(name));
  values.clear();
  patch(
    byId("details"),
    h(
      "div.bar",
      {},
      h("strong.clip", {}, label || "Entity"),
      h("span.mono.dim.grow", {}, entity),
      entity && alive && canEdit() && button("Destroy", "destroy"),
    ),
    !alive && h("p.empty", {}, "It is not alive in this tick."),
    alive &&
      gone.length > 0 &&
      h("div.field", {}, h("span.fold"), h("span.value.changed", {}, `Without ${gone.join(", ")}`)),
    names
      .filter((name) => kindOf(name) !== "entity_type")
      .map((name) =>
        h("div.component", {}, field(name, name, all[name], before[name] ?? null), machineOf(name, all[name])),
      ),
    entity &&
      alive &&
      canEdit() &&
      lacking.length > 0 &&
      h(
        "div.bar",
        {},
        menu(
          "Add a component…",
          "add",
          lacking.map(({ name }) => name),
        ),
      ),
  );
}

/** @param {string} name */
function kindOf(name) {
  return game.schema.declarations.find((each) => each.name === name)?.kind;
}

/**
 * A row, and if it is open the rows of its parts.
 * @param {string} name
 * @param {string} path
 * @param {Value} value
 * @param {Value} old
 * @returns {HTMLElement[]}
 */
function field(name, path, value, old) {
  const root = path.split(/[.[]/)[0];
  const parts = partsOf(value);
  const length = lengthOf(value);
  const openAtFirst =
    path === root ? OPEN_AT_FIRST.test(root) && kindOf(root) !== "config" : !isVector(value) && (length ?? 0) <= 8;
  const open = parts.length > 0 && openAtFirst !== toggled.has(path);
  const writable = canEdit() && ["component", "singleton"].includes(kindOf(root) ?? "");
  const summary =
    length !== null
      ? `${count(length)} ${length === 1 ? "item" : "items"}`
      : open || path === root
        ? ""
        : linked(value);
  values.set(path, value);
  const row = h(
    `div.field.${path === view.path ? "chosen" : ""}`,
    { "data-path": path },
    parts.length > 0
      ? button(open ? "▾" : "▸", "fold", {
          argument: path,
          kind: "quiet.fold",
          "aria-expanded": open,
          "aria-label": `Parts of ${path}`,
        })
      : h("span.fold"),
    root === "#events"
      ? h("span.name", {}, name)
      : h("button.link.name.clip", { ...goes({ path }), title: `Show the history of ${path}` }, name),
    h(
      `span.value.${!open && text(value) !== text(old) ? "changed" : ""}`,
      {},
      path === root && parts.length === 0 && !isObject(value) ? linked(value) : summary,
    ),
    writable &&
      path === root &&
      view.entity &&
      button("✕", "remove", { argument: path, kind: "quiet.edit", title: `Remove ${path}` }),
    writable && button("✎", "edit", { argument: path, kind: "quiet.edit", title: `Edit ${path}` }),
  );
  return open ? [row, h("div.nested", {}, partRows(path, value, new Map(partsOf(old))))] : [row];
}

/**
 * @param {string} path
 * @param {Value} value
 * @param {Map<string, Value>} olds
 */
function partRows(path, value, olds) {
  const offset = offsets.get(path) ?? 0;
  const length = lengthOf(value) ?? 0;
  const parts =
    pages.get(path)?.map((item, i) => /** @type {[string, Value]} */ ([`[${offset + i}]`, item])) ?? partsOf(value);
  const rows = parts.flatMap(([step, part]) =>
    field(step.replace(/^\./, ""), path + step, part, olds.get(step) ?? part),
  );
  const pager = (/** @type {string} */ label, /** @type {number} */ to) =>
    button(label, "page", { argument: JSON.stringify([path, to]), kind: "link" });
  const more = [
    offset > 0 && pager("Previous", Math.max(0, offset - PAGE)),
    offset + parts.length < length && pager("Next", offset + parts.length),
  ];
  return more.some(Boolean) ? [...rows, h("div.field", {}, more)] : rows;
}

/**
 * A leaf is typed as text, and anything else as JSON.
 * @param {string} path
 * @param {HTMLElement} pencil
 */
function beginEdit(path, pencil) {
  const value = values.get(path) ?? null;
  const isLeaf = typeof value !== "object" || (isObject(value) && ("$entity" in value || "$ref" in value));
  const input = /** @type {HTMLInputElement} */ (
    h("input", { "aria-label": `New value of ${path}`, spellcheck: "false" })
  );
  const entity = shown?.entity || null;
  input.value = isLeaf ? text(value) : JSON.stringify(value);
  pencil.parentElement?.querySelector(".value")?.replaceWith(input);
  editing = true;
  input.focus();
  input.select();
  input.addEventListener("blur", () => {
    editing = false;
    // The input cannot be replaced while it is losing the focus.
    setTimeout(() => go({}));
  });
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") {
      void attempt(async () => {
        await edit({ action: "set", entity, path, value: isLeaf ? input.value : JSON.parse(input.value) });
        input.blur();
      });
    }
  });
}

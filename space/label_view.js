// The labelling view's screen and keys. A change is stored first, and the screen is then drawn from the store.

import { current, edited, groupRuns, join, recordLine } from "./label_marks.js";
import * as store from "./label_store.js";

const $ = (id) => document.getElementById(id);
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const percent = (share) => (share == null ? "" : `${(100 * share).toFixed(share < 0.995 ? 0 : 1)}%`);
const words = (options) => options.map((option) => option.words).join(" or ");

let stored = []; // the steps in the order of their files
let runs = [];
let step;
let rows = []; // the options on screen, each with the number of its group
let active = -1; // the row that Enter would mark
let activeGroup = 0; // the question that is being answered
let leastSure; // the step that "Least sure" last went to
let undoable = [];

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function notify(text, isProblem = false) {
  Object.assign($("notice"), { hidden: !text, className: isProblem ? "problem" : "" });
  $("notice").firstChild.textContent = text;
}

// Drawing

function draw() {
  document.body.classList.toggle("has-steps", !!step);
  $("welcome").hidden = !!step;
  $("progress").textContent = "";
  if (!step) return;
  const states = new Map(stored.map((each) => [each, current(each)]));
  const having = (status, steps) => steps.filter((each) => states.get(each).status === status).length;
  const byModel = having("model-labelled", stored);
  $("progress").textContent =
    `${having("marked", stored)} of ${stored.length} marked` + (byModel ? `, ${byModel} model-labelled` : "");
  $("runs").replaceChildren(
    ...runs.flatMap((run) => [
      link(run[0], "run", states.get(run[0]).goal ?? run[0].groups[0].title, `${having("marked", run)}/${run.length}`),
      ...(run.includes(step) ? run.map((each) => stepLink(each, states.get(each))) : []),
    ]),
  );

  const state = states.get(step);
  if (state.goal !== null && $("goal").value !== state.goal) $("goal").value = state.goal;
  $("new-goal").hidden = !state.newGoal;
  const marks = state.groups.filter((group) => group.labelled).map((group) => group.partial || words(group.picks));
  const kind = state.byModel ? "Model-labelled" : state.status === "marked" ? "Marked" : "Partly marked";
  $("mark").textContent = state.labelled ? `${kind}: ${marks.join(" · ")}` : "Not marked";
  $("verdict").className = state.status;
  $("remove").hidden = !state.labelled;
  $("undo").disabled = !undoable.length;
  drawOptions(state);
}

function link(target, className, text, figure) {
  const button = element("button", className, element("span", "words", text), element("span", "soft", figure));
  return Object.assign(button, { title: text, tabIndex: -1, onclick: () => show(target) });
}

function stepLink(target, { groups, status, confidence, goal, newGoal }) {
  const guess = newGoal ? [] : groups[0].options.filter((option) => option.guessed);
  const summary = goal === null ? target.text : words(groups[0].picks) || words(guess) || target.title;
  const button = link(target, `step ${status}`, summary.slice(0, 200), percent(confidence));
  if (target === step) button.setAttribute("aria-current", "step");
  return button;
}

function drawOptions({ groups, newGoal }) {
  const sought = $("find").value.toLowerCase().split(/\s+/);
  const found = (option) => sought.every((word) => `${option.words} ${option.detail}`.toLowerCase().includes(word));
  rows = [];
  const sections = groups.map((group, number) => {
    const section = element("div", "", element("h2", "", group.title));
    Object.assign(section, { role: "group", ariaLabel: group.title });
    for (const option of group.options.filter(found)) {
      const share = newGoal ? null : option.probability;
      const node = element(
        "div",
        `option ${group.byModel ? "by-model" : ""}`,
        element("span", "words", element("span", "name", option.words), element("span", "soft", option.detail)),
        element("span", "share soft", (option.guessed && !newGoal ? "logged · " : "") + percent(share)),
      );
      const row = { node, option, number, picked: group.picks.includes(option), guessed: option.guessed && !newGoal };
      Object.assign(node, { id: `option-${rows.length}`, role: "option", ariaSelected: String(row.picked) });
      node.style.setProperty("--share", `${100 * share}%`);
      // A click stays on the step, or a double click would mark the next one unseen.
      node.onclick = (event) => event.detail < 2 && mark(row, event.shiftKey);
      rows.push(row);
      section.append(node);
    }
    return section;
  });
  $("options").replaceChildren(...(rows.length ? sections : [element("p", "soft", "No option has those words.")]));
  rows[active]?.node.classList.add("active");
}

function activate(place) {
  rows[active]?.node.classList.remove("active");
  const node = rows[(active = place)]?.node;
  node?.classList.add("active");
  if (node && !$("find").value) activeGroup = rows[place].number;
  reveal(node, $("options"));
  for (const id of ["options", "find"]) $(id).setAttribute("aria-activedescendant", node?.id ?? "");
}

/** Scrolls only the list. `scrollIntoView` would take a phone's whole page away from the goal. */
function reveal(node, list) {
  if (!node) return;
  const [inner, outer] = [node.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top - 32, 0) || Math.max(inner.bottom - outer.bottom + 32, 0);
}

/** On the group's mark if it has one, so that Enter never swaps a mark for the guess. */
function activateGroup(number) {
  activeGroup = number;
  const first = (test) => rows.findIndex((row) => row.number === number && test(row));
  const [picked, guessed] = [first((row) => row.picked), first((row) => row.guessed)];
  const { partial } = current(step).groups[number];
  activate(picked >= 0 || partial ? picked : guessed >= 0 || !number ? guessed : first(() => true));
}

function show(target) {
  step = target;
  $("find").value = "";
  draw();
  if (!step) return;
  const run = runs.find((each) => each.includes(step));
  $("place").textContent = `Run ${runs.indexOf(run) + 1} of ${runs.length} · step ${run.indexOf(step) + 1} of ${run.length}`;
  for (const id of ["goal", "goal-label", "history", "history-heading"]) $(id).hidden = step.goal === null;
  $("history").replaceChildren(...step.history.map((text) => element("li", "", text)));
  $("history").scrollTop = $("history").scrollHeight;
  $("title").textContent = step.goal === null ? "State" : step.title || "Page";
  $("url").textContent = step.url ?? "";
  Object.assign($("text"), { textContent: step.text, hidden: !step.text });
  document.body.classList.toggle("general", step.goal === null);
  $("options").scrollTop = $("page").scrollTop = 0;
  activateGroup(Math.max(current(step).groups.findIndex((group) => !group.labelled), 0));
  reveal($("runs").querySelector("[aria-current]"), $("runs"));
  $("options").focus({ preventScroll: true });
  if ($("context").getBoundingClientRect().top < 0) $("context").scrollIntoView();
  drawPicture(step);
  store.savePlace(step);
}

async function drawPicture(of) {
  $("enlarge").hidden = true;
  const picture = await store.loadPicture(of);
  if (!picture || of !== step) return;
  URL.revokeObjectURL($("picture").src);
  $("picture").src = $("enlarge").href = URL.createObjectURL(picture);
  $("enlarge").hidden = false;
}

// Marking and moving

function change(what, canUndo = true) {
  const before = { key: step.key, edit: store.loadEdit(step) };
  try {
    store.saveEdit(step, edited(step, what));
    if (canUndo) undoable.push(before);
  } finally {
    draw(); // if the browser refuses to store it, the screen goes back to what is stored
  }
}

function mark({ option, number, picked }, asWell) {
  const before = current(step).groups[number].picks;
  const others = before.filter((each) => each !== option);
  const picks = asWell ? (picked ? others : [...others, option]) : picked ? before : [option];
  $("find").value = "";
  change({ picks: { [number]: picks.map(({ id }) => id) } });
  activate(rows.findIndex((row) => row.option === option));
  $("options").focus({ preventScroll: true });
}

function markActive({ shiftKey, repeat }) {
  const row = rows[active];
  if (!row || repeat) return;
  mark(row, shiftKey);
  if (shiftKey) return;
  if (row.number + 1 < step.groups.length) activateGroup(row.number + 1);
  else move(1);
}

function removeMark() {
  if (current(step).labelled) change({ picks: { ...step.groups.map(() => []) } });
}

function undo() {
  const { key, edit } = undoable.pop() ?? {};
  const target = stored.find((each) => each.key === key);
  if (!target) return;
  // With a new time, so that a download of the undone mark does not bring it back.
  store.saveEdit(target, { picks: {}, ...edit, at: edited(target, {}).at });
  show(target);
}

function move(by) {
  const steps = runs.flat();
  show(steps[steps.indexOf(step) + by] ?? step);
}

function nextUnmarked() {
  const steps = runs.flat();
  const after = steps.indexOf(step) + 1;
  const found = [...steps.slice(after), ...steps.slice(0, after)].find((each) => current(each).status === "unmarked");
  found ? show(found) : notify("Every step has a label.");
}

/** Pressed again, it goes on to the next least sure. */
function nextUnsure() {
  const ranked = stored
    .map((each) => ({ each, ...current(each) }))
    .filter(({ status, confidence }) => status !== "marked" && confidence !== null)
    .sort((one, other) => one.confidence - other.confidence)
    .map(({ each }) => each);
  if (!ranked.length) return notify("No step with a logged answer is left to mark.");
  const goesOn = step === leastSure || step === ranked[0];
  show((leastSure = ranked[goesOn ? (ranked.indexOf(step) + 1) % ranked.length : 0]));
}

// Files

async function reload(key = store.loadPlace()) {
  stored = await store.loadSteps();
  runs = groupRuns(stored);
  show(stored.find((each) => each.key === key) ?? stored[0]);
}

async function read(source) {
  const address = source.name ? `label/read?name=${encodeURIComponent(source.name)}` : "label/read";
  const reply = await fetch(address, { method: "POST", body: source })
    .then((response) => response.json())
    .catch(() => ({ error: `Cannot open ${source.name ?? "the text"}: the server did not answer. Try again.` }));
  if (reply.error) throw new Error(reply.error);
  return reply;
}

async function addSteps(source) {
  const { steps, warnings } = await read(source);
  const { added, older, newer } = await join(steps);
  undoable = [];
  await reload();
  const keys = new Set(steps.map(({ key }) => key));
  const own = runs.flat().filter(({ key }) => keys.has(key));
  show(own.find((each) => current(each).status === "unmarked") ?? own[0]);
  return [
    `${source.name ?? "Pasted text"}: ${count(added, "new step")}` +
      (added < steps.length ? `, and ${steps.length - added} already here.` : ".") +
      (older ? ` Kept ${count(older, "newer mark")} from this browser.` : "") +
      (newer ? ` Replaced ${count(newer, "mark")} with the file's.` : ""),
    ...warnings,
  ];
}

/** `myjev live --replay TRACE --pictures` numbers them by step. */
async function addPictures(files, logs) {
  if (!step || logs > 1) throw new Error("Add pictures with their one trace, or while its run is on screen.");
  const run = runs.find((each) => each.includes(step));
  const pairs = files.map((file) => [run[Number(file.name.match(/^(\d+)\.\w+$/)?.[1]) - 1], file]);
  const stray = pairs.find(([target]) => !target)?.[1];
  if (stray) throw new Error(`${stray.name} fits none of this run's ${count(run.length, "step")}. 001.png is the first's.`);
  // Copies, as a stored File can be only a pointer to the disk.
  const copy = async (file) => new Blob([await file.arrayBuffer()], { type: file.type });
  await store.savePictures(await Promise.all(pairs.map(async ([target, file]) => [target, await copy(file)])));
  show(step);
  return [`${count(files.length, "picture")} added to this run.`];
}

async function add(sources) {
  const pictures = sources.filter((source) => /^image\/(png|jpeg|webp)$/.test(source.type));
  const logs = sources.filter((source) => !pictures.includes(source));
  const lines = [];
  let failed = false;
  const fail = (error) => ((failed = true), [error.message]);
  notify("Reading…");
  for (const source of logs) lines.push(...(await addSteps(source).catch(fail)));
  if (pictures.length && !failed) lines.push(...(await addPictures(pictures, logs.length).catch(fail)));
  notify(lines.join("\n"), failed);
  navigator.storage?.persist?.(); // so that the browser does not free the space by itself
}

const hasLabel = (each) => current(each).labelled;

function download(name, steps) {
  if (!steps.length) return notify("No step has a label yet.", true);
  const file = new Blob(steps.map((each) => recordLine(each) + "\n"), { type: "application/jsonl" });
  Object.assign(element("a", ""), { download: name, href: URL.createObjectURL(file) }).click();
  notify(`${name} has ${count(steps.length, "step")}, ${steps.filter(hasLabel).length} with a label.`);
}

async function clear() {
  if (!confirm(`Remove ${count(stored.length, "step")} and their marks from this browser? Download them first to keep them.`)) return;
  await store.clear();
  undoable = [];
  notify("");
  await reload();
}

// Events

function onKey(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (!step || event.isComposing) return;
  const isTyping = target === $("find") && target.value !== "";
  const leave = () => show(step);
  let keys;
  if (target === $("goal")) keys = event.shiftKey ? {} : { Enter: leave, Escape: leave };
  else if ((ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph")) keys = altKey || isTyping ? {} : { z: undo };
  else {
    keys = {
      ArrowDown: () => activate(Math.min(active + 1, rows.length - 1)),
      ArrowUp: () => activate(Math.max(active - 1, 0)),
      Escape: leave,
      ...(!target.closest("button, a") && { Enter: markActive }),
      ...(!isTyping && { ArrowLeft: () => move(-1), ArrowRight: () => move(1), ".": nextUnmarked, "?": nextUnsure }),
      ...(target !== $("find") && { Delete: removeMark, Backspace: removeMark }),
    };
    if (!keys[key] && /^\S$/u.test(key)) $("find").focus(); // and the character lands there
  }
  if (!keys[key]) return;
  event.preventDefault();
  keys[key](event);
}

function onFind() {
  drawOptions(current(step));
  const sought = $("find").value.trim().toLowerCase();
  if (!sought) return activateGroup(activeGroup);
  // "false" is for the question at hand. "6" means element 6 before 16, and "done" the operation before a link.
  const own = rows.filter((row) => row.number === activeGroup);
  const among = own.length ? own : rows;
  const exact = among.find(({ option }) => option.words.toLowerCase() === sought);
  const parts = (text) => text.toLowerCase().split(/[\s_[\]]+/);
  const whole = among.find(({ option }) => parts(sought).every((word) => parts(option.words).includes(word)));
  activate(rows.indexOf(exact ?? whole ?? among[0]));
}

const clicks = {
  open: () => $("files").click(),
  choose: () => $("files").click(),
  dismiss: () => notify(""),
  previous: () => move(-1),
  next: () => move(1),
  unmarked: nextUnmarked,
  unsure: nextUnsure,
  remove: removeMark,
  restore: () => change({ goal: step.goal }),
  undo,
  download: () => download("records.jsonl", stored),
  labelled: () => download("labelled.jsonl", stored.filter(hasLabel)),
  clear,
};
for (const [id, work] of Object.entries(clicks)) $(id).onclick = work;
$("find").oninput = onFind;
let goalIsUntouched; // a visit to the box is one change to undo
$("goal").onfocus = () => (goalIsUntouched = true);
$("goal").oninput = () => {
  change({ goal: $("goal").value }, goalIsUntouched);
  goalIsUntouched = false;
};
$("files").onchange = ({ target }) => {
  const files = [...target.files];
  target.value = "";
  if (files.length) add(files);
};
addEventListener("keydown", onKey);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  add([...event.dataTransfer.files]);
});
addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData.getData("text");
  if (text && !target.closest?.("input, textarea")) add([new Blob([text])]);
});
const refused = (error) => notify(`That was not saved, as this browser's storage is full or blocked. (${error?.message})`, true);
addEventListener("error", ({ error }) => error instanceof DOMException && refused(error));
addEventListener("unhandledrejection", ({ reason }) => reason instanceof DOMException && refused(reason));
store.watchOtherTabs(() => reload(step?.key), () => {
  draw();
  if (step) activateGroup(activeGroup);
});
reload();

// A step with its edit applied. The screen and the download both come from `current`, so they cannot differ.
// An edit is {at, goal, picks}, where `picks` has the ids of the right options of each group that was marked here.

import { loadEdit, loadSteps, saveEdit, saveSteps } from "./label_store.js";

export function current(step, edit = loadEdit(step)) {
  const goal = edit?.goal ?? step.goal;
  const newGoal = goal !== step.goal;
  const groups = step.groups.map((group, number) => {
    // A model's label was for the goal that it saw.
    const own = edit?.picks[number] ?? (newGoal && step.byModel ? [] : undefined);
    const picks = (own ?? group.marked).flatMap((id) => group.options.find((option) => option.id === id) ?? []);
    const partial = own ? "" : group.partial;
    const labelled = picks.length > 0 || partial !== "";
    return { ...group, picks, partial, edited: !!own, labelled, byModel: labelled && !own && step.byModel };
  });
  const guesses = groups.map((group) => group.options.find((option) => option.guessed)?.probability);
  const byModel = groups.some((group) => group.byModel);
  return {
    goal,
    newGoal,
    groups,
    byModel,
    labelled: groups.some((group) => group.labelled),
    status: !groups.every((group) => group.labelled) ? "unmarked" : byModel ? "model-labelled" : "marked",
    confidence: newGoal || guesses.includes(undefined) ? null : Math.min(...guesses),
    at: edit?.at ?? step.markedAt,
  };
}

export function edited(step, { goal, picks }) {
  const before = loadEdit(step);
  // Later than what it replaces, even if that came from a machine whose clock is ahead.
  const at = new Date(Math.max(Date.now(), (Date.parse(before?.at ?? step.markedAt) || 0) + 1)).toISOString();
  return { at, goal: goal ?? before?.goal, picks: { ...before?.picks, ...picks } };
}

const objectText = (fields) => `{${[...fields].map(([name, text]) => `${JSON.stringify(name)}: ${text}`).join(", ")}}`;

export function recordLine(step) {
  const fields = new Map(step.fields);
  if (!loadEdit(step)) return objectText(fields);

  const { goal, newGoal, groups, labelled, byModel, at } = current(step);
  const [gold, meta] = [new Map(step.gold), new Map(step.meta)];
  const put = (map, name, value) => (value ? map.set(name, JSON.stringify(value)) : map.delete(name));
  for (const { questions, options, picks } of groups.filter((group) => group.edited)) {
    questions.forEach((name) => gold.delete(name));
    const isAction = !!options[0].alsoOk;
    // Gold has one operation. The other right ones go in `also_ok`, as a demonstration's do.
    for (const [name, value] of picks.flatMap((option, place) => option.gold.slice(isAction && place ? 1 : 0))) {
      gold.set(name, gold.has(name) ? [gold.get(name), value].flat() : value);
    }
    if (isAction) {
      const others = picks.map((option) => option.alsoOk).filter((each, _, all) => each.operation !== all[0].operation);
      put(meta, "also_ok", others.length && others);
    }
  }
  if (newGoal) {
    fields.set("request", step.aroundGoal.join(JSON.stringify(goal)));
    fields.delete("answers");
    if (!meta.has("original_goal")) meta.set("original_goal", JSON.stringify(step.goal));
  }
  if (step.byModel && !byModel) meta.delete("labels");
  put(meta, "marked_at", at);
  put(fields, "gold", labelled && Object.fromEntries(gold));
  return objectText(fields.set("meta", objectText(meta)));
}

/** Joins a file's steps to those that are here. Of two versions of a step, the one that was marked last stays. */
export async function join(incoming) {
  const here = await loadSteps();
  const known = new Map(here.map((step) => [step.key, step]));
  const added = incoming.filter((step) => !known.has(step.key)).length;
  const end = (here.at(-1)?.position ?? -1) + 1;
  const worth = ({ labelled, byModel }) => labelled * (byModel ? 1 : 2);
  const marks = ({ goal, groups }) => JSON.stringify([goal, groups.map((group) => group.picks.map(({ id }) => id).sort())]);
  const replaced = [];
  let [older, newer] = [0, 0];
  const joined = incoming.map((step, place) => {
    const old = known.get(step.key);
    const position = added ? end + place : old.position; // a log that has grown brings its own order
    if (!old) return { ...step, position };
    const [ours, theirs] = [current(old), current(step, null)];
    const differ = marks(ours) !== marks(theirs);
    if (ours.at > theirs.at || (ours.at === theirs.at && worth(ours) > worth(theirs))) {
      older += differ && worth(theirs) === 2;
      return { ...old, position };
    }
    newer += differ && worth(ours) === 2;
    replaced.push(step);
    return { ...step, position };
  });
  await saveSteps(joined);
  replaced.forEach((step) => saveEdit(step, null));
  return { added, older, newer };
}

/** A log names no runs, and agents may share it. So a run goes on until it ends, or its history starts again. */
export function groupRuns(steps) {
  const [runs, open] = [[], new Map()];
  for (const step of steps) {
    const last = open.get(step.run)?.at(-1);
    const ended = ["DONE", "BLOCKED"].includes(last?.groups[0].options.find((option) => option.guessed)?.words);
    if (!last || step.history.length < last.history.length || (ended && !step.history.length)) {
      runs.push([]);
      open.set(step.run, runs.at(-1));
    }
    open.get(step.run).push(step);
  }
  return runs;
}

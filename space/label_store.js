// What this browser keeps. Steps and pictures are large, so they are in IndexedDB. Each step's edit is one entry of
// localStorage, which is written before the screen changes, and which a second tab cannot overwrite with a stale copy.

const EDIT = "myjev-edit ";
const otherTabs = new BroadcastChannel("myjev-label");
let database;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function transaction(mode) {
  database ??= result(
    Object.assign(indexedDB.open("myjev-label", 1), {
      onupgradeneeded({ target }) {
        target.result.createObjectStore("steps", { keyPath: "key" });
        target.result.createObjectStore("pictures");
      },
    }),
  );
  return (await database).transaction(["steps", "pictures"], mode);
}

async function write(change) {
  const writing = await transaction("readwrite");
  change(writing.objectStore("steps"), writing.objectStore("pictures"));
  await new Promise((resolve, reject) => {
    writing.oncomplete = resolve;
    writing.onabort = () => reject(writing.error);
  });
  otherTabs.postMessage(null);
}

export async function loadSteps() {
  const steps = await result((await transaction("readonly")).objectStore("steps").getAll());
  return steps.sort((one, other) => one.position - other.position);
}

export const saveSteps = (changed) => write((steps) => changed.forEach((step) => steps.put(step)));
export const loadPicture = async (step) => result((await transaction("readonly")).objectStore("pictures").get(step.key));
export const savePictures = (pairs) => write((_, pictures) => pairs.forEach(([step, file]) => pictures.put(file, step.key)));
export const loadEdit = (step) => JSON.parse(localStorage.getItem(EDIT + step.key));

export function saveEdit(step, edit) {
  if (edit) localStorage.setItem(EDIT + step.key, JSON.stringify(edit));
  else localStorage.removeItem(EDIT + step.key);
}

export async function clear() {
  await write((...stores) => stores.forEach((store) => store.clear()));
  for (const name of Object.keys(localStorage)) if (name.startsWith(EDIT)) localStorage.removeItem(name);
}

export const loadPlace = () => sessionStorage.getItem("myjev-place") ?? localStorage.getItem("myjev-place");
export const savePlace = (step) => [sessionStorage, localStorage].forEach((each) => each.setItem("myjev-place", step.key));

export function watchOtherTabs(onSteps, onEdit) {
  otherTabs.onmessage = onSteps;
  addEventListener("storage", ({ key }) => key?.startsWith(EDIT) && onEdit());
  addEventListener("pageshow", ({ persisted }) => persisted && onSteps());
}

// The text around a control, which names one that has no name and tells look-alikes apart.

const MAX_NAME = 160;
const MAX_CONTEXT = 80;
const MAX_ROW_HEIGHT = 260;
const CAPTION_LEVELS = 4;
const HEADINGS = "h1, h2, h3, h4, h5, h6, legend, caption, summary, [role='heading']";

function textBeside(node, direction) {
  for (let other = node[direction], tries = 0; other && tries < 4; other = other[direction], tries++) {
    if (isElement(other) && (other.matches(WIDGETS) || !other.checkVisibility())) continue;
    const text = proseOf(other);
    if (text) return text;
  }
  return "";
}

// The text of the small block that holds this control alone. Failing that, if `insists`, the text next to it.
function captionOf(control, crowds, insists) {
  const { element, field } = control;
  let node = element;
  for (let level = 0, parent; level < CAPTION_LEVELS && (parent = parentOf(node)); level++, node = parent) {
    if (crowds.get(parent) > 1 || boxOf(parent).height > MAX_ROW_HEIGHT / 2 + boxOf(element).height) {
      if (!insists) return "";
      // One of a column of checkboxes stands for its whole row.
      const column = field.matches(TICKED) ? copiesOf(control) : [];
      const row = column.length ? rowOf(element, countHeld(column)) : element;
      if (row !== element && boxOf(row).height < MAX_ROW_HEIGHT / 2 && proseOf(row, element))
        return proseOf(row, element);
      const sides =
        field.matches(TICKED) && node === element
          ? ["nextSibling", "previousSibling"]
          : ["previousSibling", "nextSibling"];
      const text = textBeside(node, sides[0]) || textBeside(node, sides[1]);
      if (text) return text;
    } else {
      const text = insists ? proseOf(parent, element) : textBeside(node, "previousSibling");
      if (text) return text;
    }
  }
  return "";
}

function headingOver(element) {
  for (const node of lineOf(element)) {
    if (node !== element && node.getAttribute("aria-label")) return oneLine(node.getAttribute("aria-label"));
    for (let other = node.previousElementSibling; other; other = other.previousElementSibling) {
      const heading = [other, other.firstElementChild].find(
        (each) => each?.matches(HEADINGS) && each.checkVisibility(),
      );
      if (heading) return proseOf(heading);
    }
  }
  return "";
}

// How many of these elements each ancestor holds, counted up to two.
const countHeld = remembered((elements) => {
  const counts = new Map();
  for (let each of elements) {
    for (; each && counts.get(each) !== 2; each = parentOf(each)) counts.set(each, (counts.get(each) ?? 0) + 1);
  }
  return counts;
});

// Copies of an element anywhere in its document, so that a label does not depend on which rows are in view.
const likenessOf = (element) =>
  (element.matches("select, textarea")
    ? ""
    : element.matches("[type='submit'], [type='button']")
      ? element.value + element.textContent
      : element.textContent
  ).trim() +
  (element.getAttribute("title") ?? "") +
  (element.getAttribute("aria-label") ?? "");
const copiesIn = remembered((root) =>
  remembered((selector) => Map.groupBy(root.querySelectorAll(selector), likenessOf)),
);
const shownAmong = remembered((elements) => elements.filter((each) => each.checkVisibility()));
function copiesOf({ element, host }) {
  const selector = kindOf(element);
  if (/^(div|span)$/.test(selector)) return [];
  const copies = copiesIn(element.getRootNode())(selector).get(likenessOf(element)) ?? [];
  return copies.length < 2 ? [] : host ? copies : shownAmong(copies);
}

// The largest block of a row's size that holds this look-alike and no other.
function rowOf(element, held) {
  let row = element;
  for (let parent; (parent = parentOf(row)) && held.get(parent) === 1; row = parent) {
    if (boxOf(parent).height > MAX_ROW_HEIGHT && proseOf(row, element) && row !== element) break;
  }
  return row;
}

function textBefore(element) {
  const nearest = [...lineOf(element)]
    .slice(0, CAPTION_LEVELS)
    .map((node) => textBeside(node, "previousSibling"))
    .find(Boolean);
  return nearest ?? headingOver(element);
}

function name(control, crowds) {
  const { element, field, role, guessed } = control;
  const own = nameOf(control);
  const hint = oneLine(field.getAttribute("placeholder"));
  const isField = !/^(button|link)$/.test(role);
  // A drawn dropdown shows only its value, so it needs its caption as much as a bare icon does.
  const wantsCaption = !hasWords(own) || guessed || (role === "combobox" && !field.matches("input, select"));
  const caption = wantsCaption ? captionOf(control, crowds, !hasWords(own) && !hint) : "";
  // A heart beside a number is the same button in every row, whatever the number.
  control.icon = !isField && isCount(own) && (!own || element.querySelector("svg, img, i")) ? iconOf(element) : "";
  const stated = control.icon ? `${control.icon} ${own}`.trim() : own || hint;
  control.name = shortened(stated || (isField && shortened(caption, MAX_CONTEXT)) || role, MAX_NAME);
  control.context = stated || !isField ? caption : "";
}

// A menu's entry that shares its name with something elsewhere is in no row, and its neighbours would only mislead.
function isMenuEntry({ element }, alike) {
  const hasPeer = [element.previousElementSibling, element.nextElementSibling].some(
    (each) => each && arePeers(each, element),
  );
  return (
    hasPeer &&
    hasWords(element.textContent) &&
    ![...alike].some((each) => each !== element && kindOf(each) === kindOf(element))
  );
}

function giveRows(group) {
  const [first] = group;
  const alike = new Set([
    ...group.map(({ element }) => element),
    ...(likenessOf(first.element) ? copiesOf(first) : []),
  ]);
  if (alike.size === 1 && (!first.icon || first.context)) return;
  for (const control of group) {
    const row = (control.row = rowOf(control.element, countHeld(alike)));
    const prose = () => (row !== control.element && proseOf(row, control.element)) || textBefore(row);
    control.context = isMenuEntry(control, alike) ? "" : prose();
  }
}

function write(control, context) {
  const shown = shortened(context, MAX_CONTEXT);
  control.label = shown && shown !== control.name ? `${control.name} (${shown})` : control.name;
}

// Rows that begin alike are told apart by where they differ, and equal rows by their sections.
function breakTie(group) {
  const words = group.map(({ context }) => context.split(" "));
  const differs = words[0].findIndex((word, place) => words.some((other) => other[place] !== word));
  group.forEach((control, place) => {
    if (differs >= 0) return write(control, `\u2026${words[place].slice(differs).join(" ")}`);
    const section = control.context ? headingOver(control.row ?? control.element) : textBefore(control.element);
    control.context = [...new Set([section, control.context])].filter(Boolean).join(": ");
    write(control, control.context);
  });
}

// Gives each control a `name`, a `context`, and a `label` made of both that no other control has.
function label(controls) {
  const crowds = countHeld(controls.map(({ element }) => element));
  const ties = () => [...Map.groupBy(controls, ({ label }) => label).values()].filter((group) => group.length > 1);
  for (const control of controls) name(control, crowds);
  for (const group of Map.groupBy(controls, ({ icon, name }) => icon || name).values()) giveRows(group);
  for (const control of controls) write(control, control.context);
  ties().forEach(breakTie);
  for (const group of ties()) group.forEach((control, place) => (control.label += ` ${place + 1} of ${group.length}`));
}

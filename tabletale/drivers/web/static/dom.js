// Describes a page as plain objects, and changes only what differs. An element that stays keeps its focus, its
// caret, what was typed into it, and a screen reader's place. Strings only ever become text nodes.

export function h(tag, attributes, ...children) {
  return { tag, attributes, children: children.flat(Infinity).filter((child) => child || child === 0) };
}

export const last = (list) => list[list.length - 1];

const drawn = new WeakMap(); // a node -> the description that it was last drawn from

export function draw(parent, children) {
  const spare = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  const seen = new Map();
  const nodes = children.map((child) => {
    const name = child.tag ? `${child.tag} ${child.attributes.key ?? child.attributes.id ?? ""}` : "";
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${name} ${seen.get(name)}`;
    const node = spare.get(key) ?? (child.tag ? document.createElement(child.tag) : document.createTextNode(""));
    spare.delete(key);
    update(node, child, key);
    return node;
  });
  spare.forEach((node) => node.remove());
  arrange(parent, nodes);
}

// Moving an element blurs it, so the one that holds the focus stays put, and the others move around it.
function arrange(parent, nodes) {
  let next = null;
  for (const node of [...nodes].reverse()) {
    const placed = node.parentNode === parent && (node.nextSibling === next || node.contains(document.activeElement));
    if (!placed) parent.insertBefore(node, next);
    next = node;
  }
  const held = nodes.findIndex((node) => node.contains(document.activeElement));
  if (held > 0 && nodes.some((node, at) => parent.childNodes[at] !== node)) nodes[held].before(...nodes.slice(0, held));
}

function update(node, description, key) {
  const before = drawn.get(node)?.attributes ?? {};
  drawn.set(node, { key, attributes: description.attributes });
  if (!description.tag) {
    if (node.data !== String(description)) node.data = description;
    return;
  }
  for (const name of Object.keys({ ...before, ...description.attributes })) {
    if (name !== "key") set(node, name, description.attributes[name]);
  }
  draw(node, description.children);
}

function set(node, name, value) {
  if (name.startsWith("on") || name === "checked" || name === "value") {
    if (node[name] !== value) node[name] = value ?? null;
  } else if (value === undefined || value === null || value === false) {
    node.removeAttribute(name);
  } else if (node.getAttribute(name) !== String(value)) {
    node.setAttribute(name, value);
  }
}

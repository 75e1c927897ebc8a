// A game's words only ever enter the page as text nodes and attribute values.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Keeps the child of each key that is still there, and with it the scroll and what was typed.
export function reconcile(parent, items, make, update = () => {}) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = items.map((item) => {
    const child = old.get(item.key) ?? make(item);
    old.delete(item.key);
    child.dataset.key = item.key;
    update(child, item);
    return child;
  });
  for (const child of old.values()) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

export function setPicture(image, source) {
  if (image.getAttribute("src") !== source) image.src = source;
}

export async function ask(game, question, body = {}) {
  const response = await fetch(`/games/${game}/${question}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  return response.json();
}

export function row(tag, ...cells) {
  return element("tr", {}, ...cells.map(([text, className = ""]) => element(tag, { className }, text)));
}

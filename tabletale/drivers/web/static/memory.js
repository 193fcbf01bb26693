// What this browser remembers. Private browsing may refuse to store anything, and then it lasts until a reload.

const held = new Map(); // what could not be stored

export const lasting = {
  get(name) {
    try {
      return held.has(name) ? held.get(name) : JSON.parse(localStorage.getItem(name));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, JSON.stringify(value));
      held.delete(name);
    } catch {
      held.set(name, value);
    }
  },
};

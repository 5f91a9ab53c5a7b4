// The reader's theme and hidden code, set before anything is painted. The page is whole without scripts.
/* exported root, stored, choose */
"use strict";

const root = document.documentElement;
root.classList.add("live");

// Reads a key, or with a value writes it. A browser may forbid both.
function stored(storage, key, value) {
  try {
    return value === undefined ? JSON.parse(window[storage].getItem(key)) : window[storage].setItem(key, JSON.stringify(value));
  } catch {
    return null;
  }
}

// The theme holds for a whole course, and hidden code for one lesson in all its languages.
const settings = { dark: "lesson dark", "no-code": `lesson no-code ${location.pathname.replace(/\.[^/]*$/, "")}` };

function choose(setting, on) {
  root.classList.toggle(setting, on);
  if (setting === "dark") root.classList.toggle("light", !on);
  stored("localStorage", settings[setting], on);
}

for (const [setting, key] of Object.entries(settings))
  if (stored("localStorage", key) !== null) choose(setting, stored("localStorage", key));

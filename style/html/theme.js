// The button for the dark theme.
/* global root, choose, byId */

byId("dark").ariaPressed = String(root.matches(".dark") || (!root.matches(".light") && matchMedia("(prefers-color-scheme: dark)").matches));
byId("dark").onclick = () => {
  choose("dark", byId("dark").ariaPressed !== "true");
  byId("dark").ariaPressed = String(root.matches(".dark"));
};
byId("dark").hidden = false;

// Opens and closes the dialog. While it is open it has an entry in the history, so Back closes it.
/* global byId */
/* exported dialog, openDialog */

const dialog = byId("trace");
let isLeaving = false; // its entry, by a history.back() of ours that has not ended yet
let scrolled; // how far the page behind it is

const enterDialog = () => history.pushState({ ...history.state, dialog: true }, "");

function openDialog() {
  scrolled = scrollY;
  if (!isLeaving) enterDialog();
  dialog.showModal();
}

dialog.onclose = () => {
  if (dialog.open || isLeaving || !history.state?.dialog) return;
  isLeaving = true;
  history.back();
};

// This listener comes first, and keeps the dialog's own steps from the rest of the page.
addEventListener("popstate", (event) => {
  if (!isLeaving && !dialog.open) return;
  event.stopImmediatePropagation();
  if (history.state?.dialog) history.replaceState({ ...history.state, dialog: false }, "");
  if (isLeaving && dialog.open) enterDialog(); // it has been opened again meanwhile
  else dialog.close();
  isLeaving = false;
  // Around this event, a browser may go to the anchor in the address, or to an older place.
  const focus = document.activeElement;
  requestAnimationFrame(() => {
    scrollTo({ top: scrolled });
    if (!dialog.open && document.activeElement.matches("body, :target")) focus.focus({ preventScroll: true });
  });
});

// A click beside it closes it, but not the end of a drag. Nor is the second half of the double click
// that opened it a click on what it shows.
let pressed, wasOpen;
addEventListener("pointerdown", ({ target }) => (pressed = target));
addEventListener("click", (event) => {
  if (event.detail < 2) wasOpen = dialog.open;
  if (dialog.open && !wasOpen) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target === dialog && pressed === dialog) {
    dialog.close();
  }
}, true);

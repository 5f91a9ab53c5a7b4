// What "Run it again" and the field under a ::: run share.
/* global word, make */

// One button both starts a job and stops it, so the focus stays where it is. `work` gets the signal
// to stop, and gives what the status is then to hold.
export function controlled(form, name, work) {
  const button = make("button", "", word(name));
  const status = Object.assign(make("div", "status"), { role: "status" });
  let running;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (running) return running.abort();
    running = new AbortController();
    button.textContent = word("run_stop");
    status.replaceChildren(word("run_running"));
    status.replaceChildren(...(await work(running.signal)));
    button.textContent = word(name);
    running = null;
  };
  return { button, status };
}

export const endingOf = ({ ending, cause }) => word(`run_${ending}`) + (cause ? ` (${cause})` : "");

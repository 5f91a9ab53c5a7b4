// Under each ::: run, a field for other arguments.
/* global word, make, ROOM_FOR_COMMAND */
import { commandOf, wordsOf } from "./commands.js";
import { controlled, endingOf } from "./controls.js";
import { runJob } from "./job.js";

export function addField(block) {
  const { prompt, typed } = commandOf(block);
  const form = make("form", "runner field");
  const input = Object.assign(make("input"), { value: typed, spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  const screen = Object.assign(make("pre", "screen"), { hidden: true, tabIndex: 0 });
  const { button, status } = controlled(form, "run_go", async (signal) => {
    const command = `${prompt} ${input.value}`;
    const show = ({ output, errors }) => (screen.textContent = `${command}\n${output}${errors}`);
    show({ output: "", errors: "" });
    screen.hidden = false;
    const result = await runJob(wordsOf(input.value), ROOM_FOR_COMMAND, signal, show);
    show(result);
    return [endingOf(result)];
  });
  form.append(make("p", "", make("label", "", word("run_arguments"), input), button), status, screen);
  block.after(form);
}

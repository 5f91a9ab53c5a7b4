// Where the runner starts, once the page has loaded it.
/* global byId, all, word, make */
import { addRunAgain } from "./again.js";
import { marks } from "./compare.js";
import { addField } from "./field.js";

const form = byId("runner");
if (!marks) {
  form.append(make("p", "hint", word("run_stale")));
} else {
  if (document.querySelector(".value, .claim, pre.output")) addRunAgain(form);
  all("pre.output").forEach(addField);
}
form.hidden = !form.hasChildNodes();

// One run of the program, in a worker of its own.
import program from "program.json";
import source from "worker.txt";

// A page that was opened from a folder may start a worker only from such an address.
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

// Gives { output, errors, ending, cause }; see machine.js. If the signal stops it, its ending is
// "stopped". Meanwhile `show` gets what it has printed so far, at most once a frame.
export function runJob(words, room, signal, show = () => {}) {
  const worker = new Worker(address);
  const printed = { output: "", errors: "" };
  let frame;
  return new Promise((done) => {
    const end = (outcome) => {
      worker.onmessage = null;
      worker.terminate();
      cancelAnimationFrame(frame);
      done({ ...printed, ...outcome });
    };
    const paint = () => {
      frame = undefined;
      show(printed);
    };
    worker.onmessage = ({ data }) => {
      if (data.ending) return end(data);
      printed[data.stream] += data.text;
      frame ??= requestAnimationFrame(paint);
    };
    worker.onerror = ({ message }) => end({ ending: "failed", cause: message });
    signal.addEventListener("abort", () => end({ ending: "stopped" }));
    worker.postMessage({ program, words, room });
  });
}

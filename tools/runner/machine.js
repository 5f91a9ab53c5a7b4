// Runs the lesson's program as the build does: with no input, in a folder that holds its data alone.
// The build and the browser both use this.
import { Directory, Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "wasi/index.js";

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

function folderOf(files) {
  const top = new Map();
  for (const [path, base64] of files) {
    const folders = path.split("/").filter((part) => part && part !== ".");
    const name = folders.pop();
    let inside = top;
    for (const folder of folders) {
      if (!inside.has(folder)) inside.set(folder, new Directory(new Map()));
      inside = inside.get(folder).contents;
    }
    inside.set(name, new File(bytesOf(base64)));
  }
  return new PreopenDirectory(".", top);
}

class TooMuch extends Error {}

// The library's own streams pass for terminals, and in the build the program writes to a pipe.
class Pipe extends Fd {
  decoder = new TextDecoder();

  constructor(room, print) {
    super();
    Object.assign(this, { room, print });
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  fd_write(bytes) {
    const text = this.decoder.decode(bytes.subarray(0, this.room), { stream: true });
    if (text) this.print(text);
    this.room -= bytes.length;
    if (this.room < 0) throw new TooMuch();
    return { ret: 0, nwritten: bytes.length };
  }
}

// The library counts an argument's letters where it should count its bytes.
function callsOf(system) {
  const args_sizes_get = (count, size) => {
    const memory = new DataView(system.inst.exports.memory.buffer);
    memory.setUint32(count, system.args.length, true);
    memory.setUint32(size, new TextEncoder().encode(system.args.join(" ")).length + 1, true);
    return 0;
  };
  return { wasi_snapshot_preview1: { ...system.wasiImport, args_sizes_get } };
}

// Calls print("output", text) and print("errors", text), each with at most `room` bytes in all.
// Returns { ending }, which is "done", "cut", or "failed" with a `cause`.
export function run(program, words, room, print) {
  const pipes = ["output", "errors"].map((stream) => new Pipe(room, (text) => print(stream, text)));
  const streams = [new OpenFile(new File([])), ...pipes, folderOf(program.files)];
  const system = new WASI([`./${program.name}`, ...words], [], streams, { debug: false });
  try {
    const status = system.start(new WebAssembly.Instance(new WebAssembly.Module(bytesOf(program.code)), callsOf(system)));
    return status ? { ending: "failed", cause: `exit ${status}` } : { ending: "done" };
  } catch (error) {
    return error instanceof TooMuch ? { ending: "cut" } : { ending: "failed", cause: error.message };
  }
}

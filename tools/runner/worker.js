// Runs the program apart from the page, which so stays alive and can stop it.
import { run } from "./machine.js";

onmessage = ({ data: { program, words, room } }) => postMessage(run(program, words, room, (stream, text) => postMessage({ stream, text })));

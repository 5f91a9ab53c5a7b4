// A ::: run on the page is a line such as `$ ./sort quick 8`, and then what that printed.

export function commandOf(block) {
  const [, prompt = "", typed = "", printed = ""] = /^(\$ \S+) ?(.*)\n?([^]*)/.exec(block.textContent) ?? [];
  return { prompt, typed, printed };
}

const PIECE = /'([^']*)'?|"((?:\\.|[^"])*)"?|\\(.)|([^\s'"\\]+)/g;
const WORD_OR_COMMENT = new RegExp(`#.*|(?:${PIECE.source})+`, "g");

// As a shell parts them. A quote that is left open ends with the line.
export function wordsOf(typed) {
  const unquoted = (_, single, double, escaped, plain) => single ?? double?.replace(/\\([$`"\\])/g, "$1") ?? escaped ?? plain;
  const words = typed.match(WORD_OR_COMMENT) ?? [];
  return words.filter((word) => !word.startsWith("#")).map((word) => word.replace(PIECE, unquoted));
}

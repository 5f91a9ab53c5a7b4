// Added to the page by `make watch` alone: renews it after a build, and shows a build's mistakes.
{
  let shown = document.currentScript.dataset.page;
  const folds = () => [...document.querySelectorAll("details")];
  const blocks = () => [...document.querySelectorAll("main :is(h1, h2, h3, p, pre, li, figure)")];
  const top = (block) => block.getBoundingClientRect().top;
  const start = (block) => block.textContent.slice(0, 80);

  // The reader's place is the first blocks in view, for one of them may be the one that changed.
  const keepPlace = () => {
    const inView = blocks().filter((block) => block.offsetParent && top(block) >= 0).slice(0, 5);
    const anchors = scrollY ? inView.map((block) => [start(block), top(block)]) : [];
    sessionStorage.place = JSON.stringify({ y: scrollY, anchors, open: folds().map((fold) => fold.open) });
  };

  const findPlace = ({ y, anchors, open }) => {
    folds().forEach((fold, i) => (fold.open = open[i] ?? fold.open));
    scrollTo(0, y);
    for (const [text, offset] of anchors) {
      const moves = blocks().filter((block) => block.offsetParent && start(block) === text).map((block) => top(block) - offset);
      if (moves.length) return scrollBy(0, moves.reduce((a, b) => (Math.abs(a) < Math.abs(b) ? a : b)));
    }
  };

  const panel = Object.assign(document.createElement("pre"), { id: "mistakes", role: "alert", hidden: true });
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 45vh; overflow: auto; margin: 0;
    padding: 1em; white-space: pre-wrap; color: #fff; font-size: 14px`;
  document.body.append(panel);

  const isUnchecked = (text) => text.startsWith("Unchecked:");
  const tell = (text) => {
    Object.assign(panel, { textContent: text, hidden: !text });
    panel.style.background = isUnchecked(text) ? "#5c4a00" : "#4a1208";
  };
  tell(document.currentScript.dataset.note);

  // The page as it is served: the blocks of its text, its footer, and all the rest.
  const served = async () => {
    const html = await (await fetch(".")).text();
    const [, head, main, tail, sum] = /^(.*?)(<main.*<\/main>)(.*)<script data-page="(\w+)"/s.exec(html) ?? [];
    const parsed = new DOMParser().parseFromString(main?.replace(/<!--.*?-->| id="[np]\d+"| data-at="[^"]*"/g, "") ?? "", "text/html");
    const parts = [...parsed.querySelectorAll("main > *")];
    return { sum, rest: head + tail, footer: parts.pop(), parts, texts: parts.map((part) => part.outerHTML) };
  };

  // Plain prose is exchanged in place, which is quicker than a reload. Says whether that was enough.
  let last = served();
  const exchange = async () => {
    const [before, now] = [await last, await (last = served())];
    const live = [...document.querySelectorAll("main > *")];
    let [from, to] = [0, 0];
    const common = Math.min(before.texts.length, now.texts.length);
    while (from < common && before.texts[from] === now.texts[from]) from++;
    while (from + to < common && before.texts.at(-1 - to) === now.texts.at(-1 - to)) to++;
    const [gone, come] = [before, now].map(({ parts }) => parts.slice(from, parts.length - to));
    const isProse = (part) => !part.matches(".chunk, figure, h2, h3, dialog, #evidence") && !part.querySelector(".chunk, figure, h2, h3");
    if (before.sum !== shown || before.rest !== now.rest || !now.footer || ![...gone, ...come].every(isProse)) return false;
    const anchor = live.find((part, i) => (i < from || i >= from + gone.length) && part.offsetParent && top(part) >= 0);
    const offset = scrollY && anchor ? top(anchor) : null;
    live[from].before(...come);
    for (const part of live.slice(from, from + gone.length)) part.remove();
    live.at(-1).replaceWith(now.footer);
    if (offset !== null) scrollBy(0, top(anchor) - offset);
    shown = now.sum;
    return true;
  };

  const listen = async (seen) => {
    const answer = await fetch(`state?seen=${seen}`).then((response) => response.text(), () => "");
    const [state, page, ...mistakes] = answer.split("\n");
    if (!state) return setTimeout(listen, 500, seen);
    // A deck is always reloaded, and finds its slide in the address. So is a page whose code has changed.
    const needsReload = document.querySelector(".slides") || isUnchecked(mistakes.join(""));
    if (page !== shown && (needsReload || !(await exchange()))) {
      keepPlace();
      return location.reload();
    }
    tell(mistakes.filter((line) => !/^make\S*: /.test(line)).join("\n").trim());
    listen(state);
  };

  if (sessionStorage.place) {
    const place = JSON.parse(sessionStorage.place);
    delete sessionStorage.place;
    history.scrollRestoration = "manual";
    findPlace(place);
    document.fonts.ready.then(() => findPlace(place));
  }
  listen("");
}

// Looks over whatever screen is showing. Each function returns a list of faults.
window.inspect = {};

{
  const settle = () => document.getAnimations().forEach((animation) => animation.finish());
  const top = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isSeen = (it) => it.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !it.closest(".unseen");
  const nameOf = (it) => it.dataset.action ?? it.getAttribute("class") ?? it.id;
  const WINDOW = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  const sticksOut = (a, b, slack) => Math.max(b.left - a.left, a.right - b.right) > slack;
  const sticksOver = (a, b, slack) => Math.max(b.top - a.top, a.bottom - b.bottom) > slack;

  function texts(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) found.push(walker.currentNode);
    return found.filter((text) => !text.parentElement.closest("script, noscript, py-config, mpy-config"));
  }

  // Text that runs out of its own box, or out of the window where nothing scrolls to it.
  inspect.clipped = () => {
    settle();
    const BOXES = "button:not(.deck), .option, .quiz, .story, .panel, dialog, th, td, .name, .far-results p, .strip";
    return texts(top()).filter(({ parentElement: holder }) => isSeen(holder) && !holder.closest("svg, textarea")).flatMap((text) => {
      const holder = text.parentElement;
      // These two are made to scroll sideways, and to end in dots.
      if (holder.closest(".scroller, #who-sign")) return [];
      const range = new Range();
      range.selectNode(text);
      const [letters, box] = [range, holder.closest(BOXES)].map((it) => it?.getBoundingClientRect() ?? WINDOW());
      // A line's letters stand a little higher than the line.
      const slack = parseFloat(getComputedStyle(holder).fontSize) * 0.3;
      const scrolls = holder.closest("#choices, .story, .sheet-body, .report-body");
      const limits = [box, WINDOW()];
      const isOver = (limit) => sticksOver(letters, limit, slack);
      const isCut = limits.some((limit) => sticksOut(letters, limit, holder.closest(".strip, .far-results, .name") ? slack : 1)) || (!scrolls && limits.some(isOver));
      return isCut ? [text.data] : [];
    });
  };

  // Plain Latin words, where the language in use has none.
  inspect.untranslated = () => {
    const OWN_WORDS = "#language button, [translate='no'] kbd";
    const shown = texts(document.body).filter((text) => !text.parentElement.closest(OWN_WORDS)).map((text) => text.data);
    const named = ["aria-label", "alt", "title", "placeholder"].flatMap((name) =>
      [...document.querySelectorAll(`[${name}]`)].map((it) => it.getAttribute(name))
    );
    // A link is no language's, nor is a deal code, and Intl writes lists and dates by itself.
    const isPlain = (text) => /[a-z]{2}/i.test(text.replace(/http\S+| und |\d+\. \S+|[A-Z]+\d{4}/g, ""));
    return [document.title, ...shown, ...named, ...probe.spoken].filter(isPlain);
  };

  // Controls that are not wholly in the window, or that something else covers.
  inspect.outOfReach = (selector) => {
    settle();
    const controls = [...document.querySelectorAll(selector)].filter(isSeen);
    if (!controls.length) return [`no ${selector}`];
    return controls.filter((it) => {
      const box = it.getBoundingClientRect();
      const isUnder = (y) => !it.contains(document.elementFromPoint(box.left + box.width / 2, y));
      return sticksOut(box, WINDOW(), 0) || sticksOver(box, WINDOW(), 0) || [box.top + 3, box.bottom - 3].some(isUnder);
    }).map(nameOf);
  };

  // What lies on the table outside the window or its margin, and what lies on something else.
  inspect.table = (margin = 0) => {
    settle();
    const boxes = (selector) => [...document.querySelectorAll(selector)].filter(isSeen).map((it) => [nameOf(it), it.getBoundingClientRect()]);
    const apart = boxes(".pile, .toolbar .round, .figure, .name bdi, .strip, .quiz, #battle, #table .chips span, #toast");
    const all = [...apart, ...boxes(".card")];
    const faults = all.filter(([, box]) => sticksOut(box, WINDOW(), 1 - margin) || sticksOver(box, WINDOW(), 1 - margin)).map(([name]) => name);
    for (const [name, a] of apart) {
      for (const [other, b] of all) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (a !== b && across > 4 && down > 4) faults.push(`${name} on ${other}`);
      }
    }
    const page = document.scrollingElement;
    return faults.concat(page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["scrolls"] : []);
  };

  inspect.violations = async (only) => {
    settle();
    const { isHeld } = probe;
    probe.isHeld = false;
    const options = only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } };
    // Only rules on audio elements and on locking the orientation preload anything.
    const { violations } = await axe.run({ ...options, preload: false, resultTypes: ["violations"] });
    probe.isHeld = isHeld;
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  };
}

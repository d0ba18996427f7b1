// `war build` makes this the `onerror` of the page's stylesheet and script, for when no file of the
// game's can run. `event.target` is the tag.
if (!/\/$|\.html?$/i.test(location.pathname)) {
  // At `/war` with no slash, every address in the page is one folder too high.
  const folder = location.href.replace(/[?#]|$/, "/$&");
  // A host that takes the slash off again would send the page round for ever.
  fetch(folder).then((answer) => answer.ok && !answer.redirected && location.replace(folder));
} else if (event.target.src) {
  // Otherwise the browser would keep a bad answer, and Try again would never help.
  fetch(event.target.src, { cache: "reload" });
}

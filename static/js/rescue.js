// `war build` makes this the `onerror` of the page's script and of a hidden picture, for when no
// file of the game's can run. `event.target` is the tag.
if (!/\/$|\.html?$/i.test(location.pathname)) {
  // At `/war` with no slash, every address in the page is one folder too high.
  const folder = location.href.replace(/[?#]|$/, "/$&");
  const go = () => location.replace(folder);
  // A host that takes the slash off again would send the page round for ever.
  // With no host in reach, the folder's service worker may still answer.
  fetch(folder).then((answer) => answer.ok && !answer.redirected && go(), go);
} else {
  // Otherwise the browser would keep a bad answer, and Try again would never help.
  fetch(event.target.src, { cache: "reload" });
}

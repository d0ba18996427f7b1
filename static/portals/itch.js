// For itch.io: `war build --portal itch`. The game's own address there changes at each upload, so
// Share is hidden unless `--url` gives it one.
"use strict";

if (!document.querySelector('link[rel="canonical"]')) {
  dispatchEvent(new CustomEvent("war:command", { detail: { command: "share", link: null } }));
}

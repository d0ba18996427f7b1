// Joins War to Poki's SDK: `war build --script static/portals/poki.js`.
// Where the SDK is blocked, the game plays on without breaks.
"use strict";

{
  const SDK = "https://game-cdn.poki.com/scripts/v2/poki-sdk.js";
  // An SDK that never ends its advert must not hold the game for good.
  const LONGEST_ADVERT = 180_000;
  const tell = (command, more) =>
    dispatchEvent(new CustomEvent("war:command", { detail: { command, ...more } }));

  // Poki's pill lies 24 px below the top left corner, and is larger on a wide screen.
  const isWide = matchMedia("(min-width: 1211px)");
  const clearPill = () => {
    const { style } = document.documentElement;
    style.setProperty("--war-corner-width", isWide.matches ? "92px" : "62px");
    style.setProperty("--war-corner-height", isWide.matches ? "88px" : "70px");
  };
  isWide.addEventListener("change", clearPill);
  clearPill();

  // The game may get ahead of the SDK, which is then told how things stand.
  const game = { isLoaded: false, isAtTable: false, isPaused: false };
  const told = { isLoaded: false, isPlaying: false };
  let sdk = null;

  const report = () => {
    if (!sdk) return;
    if (game.isLoaded && !told.isLoaded) {
      told.isLoaded = true;
      sdk.gameLoadingFinished();
    }
    if (told.isPlaying !== (game.isAtTable && !game.isPaused)) {
      told.isPlaying = !told.isPlaying;
      if (told.isPlaying) sdk.gameplayStart();
      else sdk.gameplayStop();
    }
  };

  const takeBreak = async () => {
    // The pause holds the game for an advert that outlasts its patience.
    const onAdvert = () => (tell("mute"), tell("pause"));
    await new Promise((finish, fail) => {
      setTimeout(finish, LONGEST_ADVERT);
      sdk.commercialBreak(onAdvert).then(finish, fail);
    }).catch(console.warn);
    for (const command of ["unmute", "resume", "continue"]) tell(command);
  };

  addEventListener("war", ({ detail: { event } }) => {
    if (event === "ready") game.isLoaded = true;
    if (["start", "end", "stop"].includes(event)) game.isAtTable = event === "start";
    if (["start", "pause", "resume"].includes(event)) game.isPaused = event === "pause";
    if (event === "break") takeBreak();
    // Leaving a paused game is `resume` and at once `stop`, which is no return to play.
    if (event === "resume") queueMicrotask(report);
    else report();
  });

  const connect = async () => {
    // Poki asks that a game go on as usual if this fails, as it does under an advert blocker.
    await PokiSDK.init().catch(console.warn);
    sdk = PokiSDK;
    tell("breaks");
    report();
    tell("language", { lang: sdk.getLanguage() });
  };
  const onload = () => connect().catch(console.warn);
  document.head.append(Object.assign(document.createElement("script"), { src: SDK, onload }));
}

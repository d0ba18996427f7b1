// Joins War to Poki's SDK: `war build --portal poki`.
// Where the SDK is blocked, the game plays on without breaks.
"use strict";

{
  const SDK = "https://game-cdn.poki.com/scripts/v2/poki-sdk.js";
  // An SDK that never ends its advert must not hold the game for good.
  const LONGEST_ADVERT = 180_000;
  const tell = (command, more) =>
    dispatchEvent(new CustomEvent("war:command", { detail: { command, ...more } }));

  // What a link may carry. Poki gives them only one by one, by name.
  const IN_A_LINK = `mode players length limit down pack ranking score among won pickup deal apart ask
    start seating aids lang lab who report lesson tables upto hand rival today`.split(/\s+/);
  const hasOwnAddress = Boolean(document.querySelector('link[rel="canonical"]'));

  // Poki copies every other key in localStorage to a player's account.
  tell("private", { prefix: "poki_ignore" });
  if (!hasOwnAddress) tell("share", { link: null });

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
      if (!told.isPlaying) return sdk.gameplayStop();
      // Only now, so that no advert comes before a player's first game.
      tell("breaks");
      sdk.gameplayStart();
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
    const carried = IN_A_LINK.map((name) => [name, PokiSDK.getURLParam?.(name)]).filter(([, value]) => value);
    if (carried.length) tell("open", { query: String(new URLSearchParams(carried)) });
    // Poki asks that a game go on as usual if this fails, as it does under an advert blocker.
    await PokiSDK.init().catch(console.warn);
    sdk = PokiSDK;
    report();
    const link = async (query) => sdk.shareableURL(Object.fromEntries(new URLSearchParams(query)));
    if (sdk.shareableURL && !hasOwnAddress) tell("share", { link });
    tell("language", { lang: sdk.getLanguage() });
  };
  const onload = () => connect().catch(console.warn);
  document.head.append(Object.assign(document.createElement("script"), { src: SDK, onload }));
}

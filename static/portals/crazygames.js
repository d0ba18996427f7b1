// Joins War to CrazyGames' SDK, version 3: `war build --portal crazygames`.
// Where the SDK is blocked or disabled, the game plays on without breaks.
"use strict";

{
  const SDK = "https://sdk.crazygames.com/crazygames-sdk-v3.js";
  // An SDK that never ends its advert must not hold the game for good.
  const LONGEST_ADVERT = 180_000;
  const tell = (command, more) =>
    dispatchEvent(new CustomEvent("war:command", { detail: { command, ...more } }));

  const hasOwnAddress = Boolean(document.querySelector('link[rel="canonical"]'));

  // CrazyGames copies all of localStorage to a player's account.
  tell("private");
  if (!hasOwnAddress) tell("share", { link: null });

  // The game may get ahead of the SDK, which is then told how things stand.
  const game = { isLoaded: false, isAtTable: false, isPaused: false };
  const told = { isLoaded: false, isPlaying: false };
  const silence = { isSetting: false, isAdvert: false };
  let sdk = null;

  const silenceFor = (reasons) => {
    Object.assign(silence, reasons);
    tell(silence.isSetting || silence.isAdvert ? "mute" : "unmute");
  };

  const report = () => {
    if (!sdk) return;
    if (game.isLoaded && !told.isLoaded) {
      told.isLoaded = true;
      sdk.game.loadingStop();
    }
    if (told.isPlaying !== (game.isAtTable && !game.isPaused)) {
      told.isPlaying = !told.isPlaying;
      if (!told.isPlaying) return sdk.game.gameplayStop();
      // Only now, so that no advert comes before a player's first game.
      tell("breaks");
      sdk.game.gameplayStart();
    }
  };

  const takeBreak = async () => {
    // The pause holds the game for an advert that outlasts its patience.
    const adStarted = () => (silenceFor({ isAdvert: true }), tell("pause"));
    await new Promise((adFinished, adError) => {
      setTimeout(adFinished, LONGEST_ADVERT);
      sdk.ad.requestAd("midgame", { adStarted, adFinished, adError })?.catch?.(adError);
    }).catch(console.warn);
    silenceFor({ isAdvert: false });
    tell("resume");
    tell("continue");
  };

  addEventListener("war", ({ detail: { event } }) => {
    if (event === "ready") game.isLoaded = true;
    if (["start", "end", "stop"].includes(event)) game.isAtTable = event === "start";
    // CrazyGames asks not to be told of a hidden tab, which it sees for itself.
    if (["start", "pause", "resume"].includes(event)) game.isPaused = event === "pause" && !document.hidden;
    if (event === "break") takeBreak();
    // Leaving a paused game is `resume` and at once `stop`, which is no return to play.
    if (event === "resume") queueMicrotask(report);
    else report();
  });

  const connect = async () => {
    await CrazyGames.SDK.init();
    // On any other site, each of its calls would throw.
    if (CrazyGames.SDK.environment === "disabled") return;
    sdk = CrazyGames.SDK;
    sdk.game.loadingStart();
    const obey = (settings) => silenceFor({ isSetting: settings.muteAudio });
    obey(sdk.game.settings);
    sdk.game.addSettingsChangeListener(obey);
    const query = String(new URLSearchParams(sdk.game.inviteParams ?? {}));
    if (query) tell("open", { query });
    report();
    const link = async (query) => sdk.game.inviteLink(Object.fromEntries(new URLSearchParams(query)));
    if (sdk.game.inviteLink && !hasOwnAddress) tell("share", { link });
    tell("language", { lang: sdk.user.systemInfo.locale });
  };
  const onload = () => connect().catch(console.warn);
  document.head.append(Object.assign(document.createElement("script"), { src: SDK, onload }));
}

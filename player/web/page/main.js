/** Covers the game. @param {string} message @param {boolean} canPlay */
function lowerCurtain(message, canPlay) {
  element('message').textContent = message;
  element('heading').textContent = message && document.title;
  element('save-run').hidden = !message || !canPlay;
  element('play').hidden = !canPlay;
  element('curtain').hidden = false;
  document.body.classList.add('paused');
  element('play').focus({preventScroll: true});
}

/** Runs the game, a frame of the display at a time. While it is paused or hidden, nothing runs. */
class Show {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.screen = new GameScreen(engine);
    this.sound = new Sound(engine);
    this.saved = new SavedData(engine);
    this.pads = new Gamepads(engine);
    this.typing = new Typing(engine);
    /** @type {?{controls: TouchControls, answers: Answers, menu: Menu}} Once a finger has been seen. */
    this.touch = null;
    this.playing = false;
    this.started = false;
    this.wantedFullScreen = false;
    this.frameRequest = 0;
    this.lastFrameTime = 0;
  }

  /** Goes on after a pause, or from the beginning once the game has ended. */
  play() {
    if (!this.started) this.engine.start(navigator.languages.length ? navigator.languages : [navigator.language], this.saved.load());
    this.started = this.playing = true;
    element('curtain').hidden = true;
    document.body.classList.remove('paused');
    this.requestFrame();
  }

  playByTouch() {
    this.touch = {controls: new TouchControls(this.engine), answers: new Answers(this.engine), menu: new Menu(this.engine, this.screen)};
    this.touch.controls.layOut();
    this.engine.noteTouchScreen();
    document.body.classList.add('by-touch');
    this.screen.setFilling(true);
  }

  /** Starts again with the saved games in a file. @param {File} file */
  async bringSaved(file) {
    if (!await this.saved.bring(file)) return;
    this.pause();
    this.started = false;
    this.play();
    this.saved.noteChange();
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    cancelAnimationFrame(this.frameRequest);
    this.touch?.controls.releaseAll();
    this.engine.pause();
    this.sound.pause();
    this.saved.flush();
    this.typing.follow(false);
    lowerCurtain('', true);
  }

  togglePause() {
    if (this.playing) return this.pause();
    if (element('play').hidden) return;
    this.play();
    this.sound.resume();
  }

  saveRun() {
    try {
      download('run.footlight-run', this.engine.runFile());
    } catch (error) {
      this.pause();
      lowerCurtain(error.message, true);
    }
  }

  requestFrame() {
    this.frameRequest = requestAnimationFrame(milliseconds => {
      try {
        this.playFrame(milliseconds / 1000);
      } catch (error) {
        this.playing = false;
        lowerCurtain(String(error), false);
      }
    });
  }

  /** A browser fills the screen only just after a key or a click, so the game's wish waits for one. */
  followFullScreen() {
    const wanted = this.engine.wantsFullScreen();
    if (wanted === this.wantedFullScreen || (wanted && navigator['userActivation']?.['isActive'] === false)) return;
    this.wantedFullScreen = wanted;
    if (wanted !== !!document.fullscreenElement) toggleFullScreen();
  }

  /** @param {number} now In seconds. */
  playFrame(now) {
    this.pads.poll();
    this.sound.followBrowser();
    const {drew, savedChanged, ended, foundDamagedSlot} = this.engine.advance(now);
    if (drew) this.screen.show();
    this.touch?.answers.follow(now);
    if (drew) this.touch?.menu.follow(now);
    // The game may have changed its language.
    if (Math.floor(now) !== Math.floor(this.lastFrameTime)) this.touch?.controls.layOut();
    this.typing.follow(!ended && this.engine.hearsTyping());
    this.followFullScreen();
    if (foundDamagedSlot) this.saved.tell('A saved game was damaged, and has been set aside.');
    if (savedChanged) this.saved.noteChange();
    const lastEffects = 2;
    this.sound.fill(now - this.lastFrameTime, ended ? lastEffects : undefined);
    this.lastFrameTime = now;
    if (!ended) return this.requestFrame();
    this.started = this.playing = false;
    this.touch?.controls.releaseAll();
    this.saved.flush();
    lowerCurtain(this.engine.fault(), true);
  }
}

/** The buttons around the game, and the comings and goings of the page. @param {Show} show */
function connectPage(show) {
  const notices = /** @type {HTMLDialogElement} */ (element('notices'));
  const picker = /** @type {HTMLInputElement} */ (element('saved-file'));
  /** @type {Object<string, function(): void>} */
  const commands = {
    'play': () => show.togglePause(),
    'pause': () => show.togglePause(),
    'download-saved': () => show.saved.download(),
    'bring-saved': () => picker.click(),
    'save-run': () => show.saveRun(),
    'raise-keyboard': () => show.typing.raise(),
    'full-screen': toggleFullScreen,
    'show-notices': () => { show.pause(); notices.showModal(); },
  };
  for (const [id, command] of Object.entries(commands)) onPress(element(id), command);
  picker.addEventListener('change', () => {
    if (picker.files.length) show.bringSaved(picker.files[0]).finally(() => { picker.value = ''; });
  });
  element('saved-games').hidden = !show.engine.storesAnything();
  element('framed').hidden = window === top;
  element('full-screen').hidden = !document.fullscreenEnabled;

  let sleepTimer = 0;
  addEventListener('pointermove', () => {
    element('tools').classList.add('awake');
    clearTimeout(sleepTimer);
    sleepTimer = setTimeout(() => element('tools').classList.remove('awake'), 1500);
  });

  for (const gesture of ['keydown', 'pointerdown', 'touchend', 'gamepadconnected']) {
    addEventListener(gesture, () => show.playing && show.sound.resume());
  }
  addEventListener('pagehide', () => show.saved.flush());
  document.addEventListener('visibilitychange', () => document.hidden && show.pause());
}

const loading = Engine.load();

window.footlight = {
  /** @param {Object} take @returns {Promise<string>} What `--trace` prints for it. */
  trace: async take => (await loading).trace(take),
};

loading.then(engine => {
  const show = new Show(engine);
  show.play();
  listenToUser(show);
  onceTouched(() => show.playByTouch());
  connectPage(show);
}).catch(error => lowerCurtain(`This game cannot be played in this browser.\n${error}`, false));

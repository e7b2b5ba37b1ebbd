// The connection to the computer. It comes back by itself, and never sends a tap twice.

const PING_EVERY = 2500;
const PATIENCE = 6000;
const RETRY_AFTER = [0, 300, 1000, 2000];
const GIVE_UP_AFTER = 3 * 60_000;
/** @type {Record<number, string>} By the server's reason for closing, the name of its words. */
const GOODBYES = { 4000: "ended", 4001: "full" };

/** What the browser keeps for this phone. A private window may refuse to keep anything. */
export const kept = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(name) ?? "";
    } catch {
      return "";
    }
  },
  /** @param {string} name @param {string} value */
  set(name, value) {
    try {
      localStorage.setItem(name, value);
    } catch {
      // Then it lasts until the page is closed.
    }
  },
};

export class Line {
  /** Empty while it is connected, and otherwise the name of the words that say why not. */
  trouble = "connecting";
  /** The number of the last tap that was sent. */
  taps = 0;
  #key = "";
  #failures = 0;
  #heardAt = 0;
  /** When the present run of failures began. */
  #failingSince = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  #retry = 0;

  /**
   * @param {string} language
   * @param {(screen?: any) => void} changed Hears of each screen, and of each loss.
   */
  constructor(language, changed) {
    this.language = language;
    this.changed = changed;
    setInterval(() => this.#ping(), PING_EVERY);
    // After a locked screen, a phone may take a dead socket for an open one.
    document.addEventListener("visibilitychange", () => {
      this.#failures = 0;
      if (!document.hidden) this.connect();
    });
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#lost(0));
    addEventListener("hashchange", () => this.connect());
    this.connect();
  }

  connect() {
    this.#hangUp();
    if (!this.trouble) {
      this.trouble = "connecting";
      this.changed();
    }
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.#socket = socket;
    this.#heardAt = performance.now();
    socket.onopen = () => {
      const [secret, key] = [location.hash.slice(1), kept.get("key") || this.#key];
      socket.send(JSON.stringify({ type: "hello", secret, key, language: this.language }));
    };
    socket.onmessage = (event) => this.#heard(event.data);
    socket.onclose = (event) => this.#lost(event.code);
  }

  /** @param {string} action @param {number} revision @param {string} text */
  send(action, revision, text) {
    if (this.trouble) return;
    this.taps += 1;
    this.#socket?.send(JSON.stringify({ type: "tap", number: this.taps, action, revision, text }));
  }

  /** @param {string} data */
  #heard(data) {
    this.#heardAt = performance.now();
    if (data === "pong") return;
    const screen = JSON.parse(data);
    if (this.trouble) {
      // Whatever has not arrived by now never will.
      this.taps = screen.taps;
      this.#key = screen.key;
      kept.set("key", screen.key);
    }
    this.taps = Math.max(this.taps, screen.taps); // Another tab may have tapped.
    this.trouble = "";
    this.#failures = 0;
    this.changed(screen);
  }

  #ping() {
    if (!this.#socket) return;
    if (performance.now() - this.#heardAt > PATIENCE) this.#lost(0);
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send("ping");
  }

  /** @param {number} code */
  #lost(code) {
    this.#hangUp();
    if (this.trouble !== "ended") this.trouble = GOODBYES[code] ?? "offline";
    if (this.#failures === 0) this.#failingSince = performance.now();
    if (this.trouble === "offline" && performance.now() - this.#failingSince > GIVE_UP_AFTER) {
      // Unlocking the phone, or finding the network, starts a new run of tries.
      this.trouble = "gone";
      this.#failures = 0;
    }
    if (this.trouble === "offline" || this.trouble === "full") {
      const wait = RETRY_AFTER[Math.min(this.#failures++, RETRY_AFTER.length - 1)];
      this.#retry = setTimeout(() => this.connect(), wait);
    }
    this.changed();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }
}

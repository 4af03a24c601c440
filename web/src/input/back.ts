// The browser's Back closes whatever lies over the game, which takes one history entry for each
// layer. A layer closed in another way leaves its entry behind, to be used again or passed over:
// going back from a script could interrupt a reload or a link that follows at once.

const depthOfEntry = (): number => history.state?.layers ?? 0;

export class Back {
  #depth = depthOfEntry();
  #closers: (() => void)[] = [];

  /** Takes what closes each open layer, lowest first. */
  follow(closers: (() => void)[]) {
    this.#closers = closers;
    this.#depth = depthOfEntry();
    while (this.#depth < closers.length) history.pushState({ layers: ++this.#depth }, '');
  }

  onpopstate = () => {
    const isBackward = depthOfEntry() < this.#depth;
    this.#depth = depthOfEntry();
    const covering = this.#closers.slice(this.#depth);
    for (const close of covering.reverse()) close();
    // Following a link into the game also comes here.
    if (isBackward && covering.length === 0 && !location.hash) history.back();
  };
}

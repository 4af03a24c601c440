// The browser's Back closes whatever lies over the game, which takes one history entry for each
// layer. A layer closed in another way leaves its entry behind, to be used again or passed over:
// going back from a script could interrupt a reload or a link that follows at once.
import type { Tab } from '../tabs.svelte';
import type { Link } from '../generated';

export interface Layer {
  close(): void;
  /** What opens it again after a reload: a tab, or a link that is kept in the address. */
  tab?: Tab;
  link?: Link;
}

const depthOfEntry = (): number => history.state?.layers ?? 0;

/** The tab that was open when the page was reloaded. A new visit has none. */
export const tabOfEntry = (): Tab | undefined =>
  history.state ? (history.state.tab ?? 'play') : undefined;

export const linkInAddress = (): Link => location.hash.slice(1);

/** The history entry on which the first `depth` layers are open. */
function entry(layers: Layer[], depth: number): Parameters<History['pushState']> {
  const open = layers.slice(0, depth);
  const tab = open.find((layer) => layer.tab)?.tab;
  const link = open.find((layer) => layer.link)?.link;
  const address = location.pathname + location.search + (link ? `#${link}` : '');
  return [{ layers: depth, tab }, '', address];
}

export class Back {
  #depth = depthOfEntry();
  #layers: Layer[] = [];

  constructor(private readonly openLink: (link: Link) => void) {}

  /** Takes the open layers, lowest first. */
  follow(layers: Layer[]) {
    this.#layers = layers;
    this.#depth = depthOfEntry();
    history.replaceState(...entry(layers, this.#depth));
    while (this.#depth < layers.length) history.pushState(...entry(layers, ++this.#depth));
  }

  /** Following a link into the game comes here too, with an entry that has no state yet. */
  onpopstate = () => {
    const isBackward = history.state !== null && depthOfEntry() < this.#depth;
    const link = isBackward ? '' : linkInAddress();
    const kept = this.#layers.slice(0, depthOfEntry());
    const covering = this.#layers.slice(depthOfEntry());
    this.follow(kept);
    for (const layer of covering.toReversed()) layer.close();
    if (link && !kept.some((layer) => layer.link === link)) this.openLink(link);
    else if (isBackward && covering.length === 0) history.back();
  };
}

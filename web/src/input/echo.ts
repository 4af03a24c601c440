import * as taps from './double-tap';
import { rescueFocus } from './focus';

export function ignoreEchoes() {
  taps.ignoreDoubleTaps();
  rescueFocus();
}

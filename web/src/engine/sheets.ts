// What only the later screens need, from the worker's WebAssembly. Nothing that the first move
// needs may import this statically.
import { firstWeekday } from '../calendar';
import type {
  CalendarDate,
  DayChoice,
  DayView,
  Guide,
  PastGame,
  RecordText,
  Rules,
  RulesForm,
  Settings,
  Statistics,
} from '../generated';
import init, * as wasm from '../generated/wasm/worker';
import { shareLanguage } from './language';

/** Wait for this before calling anything here. After a failure it can be called again. */
export async function loadModule() {
  await init();
  shareLanguage(wasm.supplyWords);
}

export function describe(record: RecordText, currentId: string): PastGame {
  return JSON.parse(wasm.describe(record, currentId));
}

export function statistics(scores: string, today: CalendarDate): Statistics {
  return JSON.parse(wasm.statistics(scores, today));
}

export async function dayView(
  scores: string,
  today: CalendarDate,
  choice: DayChoice,
): Promise<DayView> {
  const wanted = JSON.stringify({ first_weekday: firstWeekday(), ...choice });
  // Reading the locale's data for the first time is task enough for a slow phone.
  await new Promise((resolve) => setTimeout(resolve));
  return JSON.parse(wasm.dayView(scores, today, wanted));
}

export const { countdown, listed, picture } = wasm;

export function guide(rules: Rules): Guide {
  return JSON.parse(wasm.guide(JSON.stringify(rules)));
}

export function rulesForm(rules: Rules): RulesForm {
  return JSON.parse(wasm.rulesForm(JSON.stringify(rules)));
}

/** A setting that is on or off. */
export interface Switch {
  id: Exclude<keyof Settings, 'deals'>;
  name: string;
  about: string;
}

export function switches(): Switch[] {
  const rows: [Switch['id'], string, string][] = JSON.parse(wasm.switches());
  return rows.map(([id, name, about]) => ({ id, name, about }));
}

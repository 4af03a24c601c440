// What only the later screens need, from the worker's WebAssembly. Nothing that the first move
// needs may import this statically.
import { firstWeekday } from '../calendar';
import type {
  Calendar,
  CalendarDate,
  Guide,
  PastGame,
  RecordText,
  Rules,
  RulesForm,
  Settings,
  Statistics,
  Trend,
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

export function calendar(scores: string, month: CalendarDate, today: CalendarDate): Calendar {
  return JSON.parse(wasm.calendar(scores, month, today, firstWeekday()));
}

export const { countdown } = wasm;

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

export const { picture, trendGames } = wasm;

/** `records` are the latest games, newest first. */
export function trend(records: RecordText[]): Trend | null {
  return JSON.parse(wasm.trend(records));
}

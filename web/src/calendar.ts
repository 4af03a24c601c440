import type { CalendarDate } from './generated';

/** The date on the player's own calendar. */
export function today(): CalendarDate {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** From 1 for Monday to 7 for Sunday. Not every browser can tell. */
export function firstWeekday(): number {
  const locale: Intl.Locale & { getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(
    navigator.language,
  );
  return locale.getWeekInfo?.().firstDay ?? 1;
}

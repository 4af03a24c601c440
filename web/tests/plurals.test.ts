import { expect, test } from '@playwright/test';
import { LANGUAGES, messagesOf } from './support/catalogue.ts';

/** The counts that need no singular, by message and variable. */
const NEVER_ONE = [
  // Decimals, which take the plural even as 1.0.
  ...['mistake-on-average cost', 'coach-fewer-piles gain', 'trend-piles gap', 'tally-trend last'],
  'worth-expected mean',
  // Fixed limits.
  ...['rules-reach-out-of-range longest', 'too-many-games most'],
  // Said only of two or more.
  ...[
    'skill-helped choices',
    'tally-trend games',
    'merit-moves-for-cards stock',
    'guide-ratings three',
  ],
  // Lists, whose words go by another count.
  ...['how-piles-move reach', 'read-missing cards'],
];
/** Variables that hold a name, and may come before a verb that looks like a plural. */
const NAMES = ['action', 'arrows', 'enter', 'escape'];

const COUNTED = /\{ \$(\w+) \} (\p{L}+)/gu;

for (const language of LANGUAGES) {
  test(`every count in ${language} has its singular`, () => {
    const messages = [...messagesOf(language)];
    // A word is a plural if some message has it after a count, and not in that count's singular.
    // A form that is left empty is no singular.
    const plurals = messages.flatMap(([, text]) =>
      [...text.matchAll(/\[(?:one|1)\](?! \{""\})(.*)\n *\*\[other\](.*)/g)].flatMap(
        ([, one, other = '']) =>
          [...other.matchAll(COUNTED)]
            .map(([, , word = '']) => word)
            .filter((word) => !one?.split(/\P{L}/u).includes(word)),
      ),
    );
    expect(plurals.length).toBeGreaterThan(10);
    const unguarded = messages.flatMap(([id, text]) =>
      [...text.matchAll(COUNTED)]
        .filter(([, count = '', word = '']) => plurals.includes(word) && !NAMES.includes(count))
        .filter(
          ([, count]) => !new RegExp(`\\$${count} ->\\s*(\\[0\\].*\\s*)?\\[(one|1)\\]`).test(text),
        )
        .map(([, count]) => `${id} ${count}`),
    );
    expect(unguarded.filter((count) => !NEVER_ONE.includes(count))).toEqual([]);
  });
}

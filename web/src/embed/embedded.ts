/**
 * Whether the page shows one deal or puzzle inside another site. It then neither reads nor writes
 * the visitor's storage, and adds nothing to the browser's history, which it shares with that site.
 */
export const IS_EMBEDDED = new URLSearchParams(location.hash.slice(1)).get('embed') === '1';

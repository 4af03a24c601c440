export { default as Play } from './Play.svelte';
export { default as Reminder } from './Reminder.svelte';
export { default as lessonWords } from 'virtual:lesson-words';
export { default as Previews } from '../board/Previews.svelte';

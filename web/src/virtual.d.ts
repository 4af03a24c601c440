declare module 'virtual:courts' {
  const pictures: Record<string, string>;
  export default pictures;
}

declare module 'virtual:lesson-words' {
  const words: string;
  export default words;
}

declare module 'icon:*' {
  const icon: import('svelte').Component;
  export default icon;
}

declare module 'virtual:courts' {
  const pictures: Record<string, string>;
  export default pictures;
}

declare module 'virtual:lesson-words' {
  const words: string;
  export default words;
}

declare module 'virtual:courts' {
  const pictures: Record<string, string>;
  export default pictures;
}

declare module 'icon:*' {
  const icon: import('svelte').Component;
  export default icon;
}

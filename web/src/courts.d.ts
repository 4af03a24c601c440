declare module 'virtual:courts' {
  const pictures: Record<string, string>;
  export default pictures;
}

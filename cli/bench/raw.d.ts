/** The build puts the file's text into the command. */
declare module "*.c?raw" {
  const text: string;
  export default text;
}

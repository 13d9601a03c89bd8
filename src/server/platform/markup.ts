/** Makes text safe inside an HTML or XML element, or an attribute in double quotes. */
export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

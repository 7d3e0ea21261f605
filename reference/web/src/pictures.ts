const files = import.meta.glob<string>('@ios/Assets.xcassets/Plants/*/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The address of a picture in the iOS app's asset catalog. */
export function pictureURL(name: string): string | undefined {
  return Object.entries(files).find(([path]) => path.endsWith(`/${name}.svg`))?.[1];
}

import { pictureURL } from '../pictures';

export function PlantImage({ name, size, cornerRadius = 10 }: { name: string; size: number; cornerRadius?: number }) {
  return (
    <img
      className="plant-image"
      src={pictureURL(name)}
      alt=""
      width={size}
      height={size}
      style={{ borderRadius: cornerRadius }}
    />
  );
}

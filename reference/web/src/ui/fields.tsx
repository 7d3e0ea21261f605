import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './Icon';

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({
  label,
  onChange,
  ...input
}: TextProps & Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'inputMode'>) {
  return (
    <label className="row">
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </label>
  );
}

export function TextArea({ label, value, onChange }: TextProps) {
  return (
    <label className="row">
      <textarea
        rows={4}
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export function SearchField({ label, value, onChange }: TextProps) {
  return (
    <label className="search-field">
      <Icon name="magnifyingglass" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export function Toggle({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label className="row">
      <span className="grow">{label}</span>
      <input type="checkbox" role="switch" checked={isOn} onChange={(event) => onChange(event.target.checked)} />
    </label>
  );
}

/** One row of an inline picker. */
export function Choice({
  group,
  isSelected,
  onSelect,
  children,
}: {
  group: string;
  isSelected: boolean;
  onSelect: () => void;
  children: ReactNode;
}) {
  return (
    <label className="row">
      {children}
      <input type="radio" name={group} checked={isSelected} onChange={onSelect} />
    </label>
  );
}

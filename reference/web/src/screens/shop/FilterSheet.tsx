import { noFilter, sorts, type Filter } from '../../models/filter';
import { BarButton } from '../../ui/buttons';
import { Choice, Toggle } from '../../ui/fields';
import { ButtonRow, Section } from '../../ui/list';
import { Modal } from '../../ui/Modal';
import { Screen } from '../../ui/Screen';

interface Props {
  filter: Filter;
  onChange: (filter: Filter) => void;
  onDismiss: () => void;
}

export function FilterSheet({ filter, onChange, onDismiss }: Props) {
  return (
    <Modal kind="sheet" label="Sort and Filter" onDismiss={onDismiss}>
      <Screen title="Sort and Filter" inline trailing={<BarButton title="Done" bold onClick={onDismiss} />}>
        <Section header="Sort By">
          {sorts.map((sort) => (
            <Choice
              key={sort.title}
              group="sort"
              isSelected={sort === filter.sort}
              onSelect={() => onChange({ ...filter, sort })}
            >
              <span className="grow">{sort.title}</span>
            </Choice>
          ))}
        </Section>
        <Section header="Show Only">
          <Toggle
            label="Pet Friendly"
            isOn={filter.petFriendlyOnly}
            onChange={(petFriendlyOnly) => onChange({ ...filter, petFriendlyOnly })}
          />
          <Toggle
            label="In Stock"
            isOn={filter.inStockOnly}
            onChange={(inStockOnly) => onChange({ ...filter, inStockOnly })}
          />
        </Section>
        <Section>
          <ButtonRow onClick={() => onChange(noFilter)}>Reset Filters</ButtonRow>
        </Section>
      </Screen>
    </Modal>
  );
}

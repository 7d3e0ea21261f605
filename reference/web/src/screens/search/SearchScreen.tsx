import { useState } from 'react';
import { ProductRows } from '../../components/ProductRows';
import { itemsOf } from '../../models/loadState';
import { matches } from '../../models/product';
import { catalog } from '../../stores/catalog';
import { useStore } from '../../stores/store';
import { SearchField } from '../../ui/fields';
import { ButtonRow, Label, Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';
import { Unavailable } from '../../ui/Unavailable';

const suggestions = ['Monstera', 'Aloe', 'Lily', 'Cactus'];

export function SearchScreen() {
  const [query, setQuery] = useState('');
  return (
    <Screen title="Search">
      <SearchField label="Plant name" value={query} onChange={setQuery} />
      {query.trim() === '' ? (
        <Section header="Popular Searches">
          {suggestions.map((suggestion) => (
            <ButtonRow key={suggestion} onClick={() => setQuery(suggestion)}>
              <Label title={suggestion} symbol="magnifyingglass" />
            </ButtonRow>
          ))}
        </Section>
      ) : (
        <Results query={query.trim()} />
      )}
    </Screen>
  );
}

function Results({ query }: { query: string }) {
  const results = itemsOf(useStore(catalog)).filter((product) => matches(product, query));
  if (results.length === 0) {
    return (
      <Unavailable
        title="No Plants Found"
        symbol="magnifyingglass"
        description="Check the spelling or try a botanical name."
      />
    );
  }
  return (
    <Section>
      <ProductRows products={results} />
    </Section>
  );
}

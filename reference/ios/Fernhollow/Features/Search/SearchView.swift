import SwiftUI

struct SearchView: View {
    private static let suggestions = ["Monstera", "Aloe", "Lily", "Cactus"]

    @Environment(CatalogStore.self) private var catalog
    @State private var query = ""

    private var results: [Product] {
        catalog.products.filter { $0.matches(query.trimmed) }
    }

    var body: some View {
        List {
            if query.trimmed.isEmpty {
                Section("Popular Searches") {
                    ForEach(Self.suggestions, id: \.self) { suggestion in
                        Button {
                            query = suggestion
                        } label: {
                            Label(suggestion, systemImage: "magnifyingglass")
                        }
                    }
                }
            } else {
                ForEach(results) { product in
                    NavigationLink(value: Route.product(product)) {
                        ProductRow(product: product)
                    }
                }
            }
        }
        .overlay {
            if !query.trimmed.isEmpty && results.isEmpty {
                ContentUnavailableView(
                    "No Plants Found",
                    systemImage: "magnifyingglass",
                    description: Text("Check the spelling or try a botanical name.")
                )
            }
        }
        .navigationTitle("Search")
        .searchable(text: $query, placement: .navigationBarDrawer(displayMode: .always), prompt: "Plant name")
    }
}

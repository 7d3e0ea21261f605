import SwiftUI

struct CategoryView: View {
    let category: PlantCategory

    @Environment(CatalogStore.self) private var catalog
    @State private var filter = ProductFilter()
    @State private var isFiltering = false

    private var products: [Product] {
        filter.apply(to: catalog.products(in: category))
    }

    var body: some View {
        Group {
            if products.isEmpty {
                ContentUnavailableView {
                    Label("No Matching Plants", systemImage: "slider.horizontal.3")
                } description: {
                    Text("Nothing in this category fits your filters.")
                } actions: {
                    Button("Clear Filters") { filter = ProductFilter() }
                        .buttonStyle(.borderedProminent)
                }
            } else {
                List {
                    Section {
                        ForEach(products) { product in
                            NavigationLink(value: Route.product(product)) {
                                ProductRow(product: product)
                            }
                        }
                    } footer: {
                        Text("Every plant comes in a ceramic pot.")
                    }
                }
            }
        }
        .navigationTitle(category.title)
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) {
                Button {
                    isFiltering = true
                } label: {
                    Image(systemName: "line.3.horizontal.decrease.circle")
                }
                .accessibilityLabel("Filter")
            }
        }
        .sheet(isPresented: $isFiltering) {
            FilterView(filter: $filter)
        }
    }
}

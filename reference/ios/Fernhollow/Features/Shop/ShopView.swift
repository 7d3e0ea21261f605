import SwiftUI

struct ShopView: View {
    @Environment(CatalogStore.self) private var catalog

    var body: some View {
        Group {
            switch catalog.state {
            case .loading:
                ProgressView("Loading plants…")
            case .failed:
                LoadFailedView(title: "Couldn’t Load the Shop") {
                    await catalog.load()
                }
            case .loaded(let products):
                if products.isEmpty {
                    ContentUnavailableView(
                        "The Greenhouse Is Empty",
                        systemImage: "shippingbox",
                        description: Text("New plants arrive every week. Check back soon.")
                    )
                } else {
                    storefront(featured: products.filter(\.isFeatured))
                }
            }
        }
        .navigationTitle("Fernhollow")
    }

    private func storefront(featured: [Product]) -> some View {
        List {
            Section {
                ShopBanner()
                    .listRowBackground(Color("Forest"))
            }

            Section("Staff Picks") {
                ForEach(featured) { product in
                    NavigationLink(value: Route.product(product)) {
                        ProductRow(product: product)
                    }
                }
            }

            Section("Categories") {
                ForEach(PlantCategory.allCases) { category in
                    NavigationLink(value: Route.category(category)) {
                        CategoryRow(category: category, count: catalog.products(in: category).count)
                    }
                }
            }

            Section("Plant Care") {
                ForEach(CareGuide.all) { guide in
                    NavigationLink(value: Route.careGuide(guide)) {
                        Label(guide.title, systemImage: guide.symbol)
                    }
                }
            }
        }
    }
}

private struct ShopBanner: View {
    var body: some View {
        HStack(spacing: 12) {
            VStack(alignment: .leading, spacing: 4) {
                Text("Bring the outside in")
                    .font(.title2.bold())
                Text("Potted by hand and delivered to your door.")
                    .font(.subheadline)
            }
            .foregroundStyle(.white)
            Spacer()
            Image("fern")
                .resizable()
                .frame(width: 112, height: 112)
                .accessibilityHidden(true)
        }
    }
}

private struct CategoryRow: View {
    let category: PlantCategory
    let count: Int

    var body: some View {
        HStack(spacing: 12) {
            PlantImage(name: category.imageName)
                .frame(width: 36, height: 36)
            Text(category.title)
            Spacer()
            Text("\(count) plants")
                .foregroundStyle(.secondary)
        }
    }
}

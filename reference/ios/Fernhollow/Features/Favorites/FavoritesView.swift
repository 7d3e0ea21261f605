import SwiftUI

struct FavoritesView: View {
    @Environment(FavoritesStore.self) private var favorites

    var body: some View {
        Group {
            if favorites.products.isEmpty {
                ContentUnavailableView(
                    "No Favorites Yet",
                    systemImage: "heart",
                    description: Text("Tap the heart on a plant to keep it here.")
                )
            } else {
                List {
                    Section("Saved for Later") {
                        ForEach(favorites.products) { product in
                            NavigationLink(value: Route.product(product)) {
                                ProductRow(product: product)
                            }
                        }
                    }
                }
            }
        }
        .navigationTitle("Favorites")
    }
}

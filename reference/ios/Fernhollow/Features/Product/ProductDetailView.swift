import SwiftUI

struct ProductDetailView: View {
    let product: Product

    @Environment(CartStore.self) private var cart
    @Environment(FavoritesStore.self) private var favorites
    @State private var isShowingPicture = false

    var body: some View {
        List {
            Section {
                picture
                    .listRowBackground(Color("PlantBackdrop"))
                overview
            }

            Section("At a Glance") {
                LabeledContent("Light", value: product.light)
                LabeledContent("Water", value: product.water)
                LabeledContent("Pets") {
                    if product.isPetFriendly {
                        Text("Pet Friendly")
                    } else {
                        Text("Keep out of reach")
                    }
                }
            }

            Section {
                NavigationLink(value: Route.reviews(product)) {
                    Label("Customer Reviews", systemImage: "star")
                }
                if let guide = CareGuide.guide(for: product) {
                    NavigationLink(value: Route.careGuide(guide)) {
                        Label("How to Care for It", systemImage: "book")
                    }
                }
            }
        }
        .safeAreaInset(edge: .bottom) {
            PrimaryButton("Add to Cart") { cart.add(product) }
                .disabled(!product.isInStock)
        }
        .navigationTitle(product.name)
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) {
                favoriteButton
            }
        }
        .fullScreenCover(isPresented: $isShowingPicture) {
            PlantPictureView(product: product)
        }
    }

    private var picture: some View {
        Button {
            isShowingPicture = true
        } label: {
            Image(product.imageName)
                .resizable()
                .scaledToFit()
                .frame(height: 180)
                .frame(maxWidth: .infinity)
        }
        .accessibilityLabel("Enlarge Picture")
    }

    private var overview: some View {
        VStack(alignment: .leading, spacing: 4) {
            HStack {
                Text(product.priceCents.asPrice)
                    .font(.title2.bold())
                Spacer()
                availability
                    .font(.subheadline)
            }
            Text(product.summary)
                .font(.subheadline)
                .foregroundStyle(.secondary)
        }
    }

    @ViewBuilder
    private var availability: some View {
        let quantity = cart.quantity(of: product)
        if !product.isInStock {
            Text("Sold Out")
                .foregroundStyle(Color("Terracotta"))
        } else if quantity > 0 {
            Text("\(quantity) in your cart")
                .foregroundStyle(Color.accentColor)
        }
    }

    private var favoriteButton: some View {
        let isFavorite = favorites.contains(product)
        return Button {
            favorites.toggle(product)
        } label: {
            Image(systemName: isFavorite ? "heart.fill" : "heart")
        }
        .accessibilityLabel(isFavorite ? Text("Remove from Favorites") : Text("Add to Favorites"))
    }
}

#Preview {
    NavigationStack {
        ProductDetailView(product: .sample)
    }
    .appEnvironment(AppModel())
}

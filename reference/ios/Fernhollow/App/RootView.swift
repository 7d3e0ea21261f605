import SwiftUI

struct RootView: View {
    @Environment(Router.self) private var router
    @Environment(CatalogStore.self) private var catalog
    @Environment(CartStore.self) private var cart

    var body: some View {
        @Bindable var router = router

        TabView(selection: $router.selectedTab) {
            NavigationStack(path: $router.shopPath) {
                ShopView()
                    .withAppRoutes()
            }
            .tabItem { Label("Shop", systemImage: "house.fill") }
            .tag(AppTab.shop)

            NavigationStack(path: $router.searchPath) {
                SearchView()
                    .withAppRoutes()
            }
            .tabItem { Label("Search", systemImage: "magnifyingglass") }
            .tag(AppTab.search)

            NavigationStack(path: $router.favoritesPath) {
                FavoritesView()
                    .withAppRoutes()
            }
            .tabItem { Label("Favorites", systemImage: "heart.fill") }
            .tag(AppTab.favorites)

            NavigationStack(path: $router.cartPath) {
                CartView()
                    .withAppRoutes()
            }
            .tabItem { Label("Cart", systemImage: "cart.fill") }
            .badge(cart.itemCount)
            .tag(AppTab.cart)

            NavigationStack(path: $router.accountPath) {
                AccountView()
                    .withAppRoutes()
            }
            .tabItem { Label("Account", systemImage: "person.crop.circle.fill") }
            .tag(AppTab.account)
        }
        .task { await catalog.load() }
    }
}

#Preview {
    RootView()
        .appEnvironment(AppModel())
}

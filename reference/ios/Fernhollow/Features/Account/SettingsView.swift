import SwiftUI

struct SettingsView: View {
    @Environment(CartStore.self) private var cart
    @Environment(FavoritesStore.self) private var favorites
    @AppStorage("orderUpdates") private var orderUpdates = true
    @AppStorage("wateringReminders") private var wateringReminders = false
    @State private var isConfirmingErase = false

    var body: some View {
        Form {
            Section("Notifications") {
                Toggle("Order Updates", isOn: $orderUpdates)
                Toggle("Watering Reminders", isOn: $wateringReminders)
            }

            Section {
                Button("Erase Saved Plants", role: .destructive) { isConfirmingErase = true }
            } footer: {
                Text("Empties your cart and favorites on this device.")
            }
        }
        .navigationTitle("Settings")
        .alert("Erase Cart and Favorites?", isPresented: $isConfirmingErase) {
            Button("Cancel", role: .cancel) {}
            Button("Erase", role: .destructive) {
                cart.clear()
                favorites.clear()
            }
        } message: {
            Text("This can’t be undone.")
        }
    }
}

import SwiftUI

struct AccountView: View {
    @Environment(AccountStore.self) private var account
    @State private var isEditing = false

    var body: some View {
        List {
            Section {
                ProfileHeader(profile: account.profile)
                    .listRowBackground(Color("Forest"))
                Button("Edit Profile") { isEditing = true }
            }

            Section {
                NavigationLink(value: Route.orders) {
                    Label("Order History", systemImage: "shippingbox")
                }
                NavigationLink(value: Route.settings) {
                    Label("Settings", systemImage: "gearshape")
                }
            }

            Section("Support") {
                NavigationLink(value: Route.help) {
                    Label("Help", systemImage: "questionmark.circle")
                }
                NavigationLink(value: Route.about) {
                    Label("About Fernhollow", systemImage: "info.circle")
                }
            }
        }
        .navigationTitle("Account")
        .sheet(isPresented: $isEditing) {
            EditProfileView(profile: account.profile)
        }
    }
}

private struct ProfileHeader: View {
    let profile: Profile

    var body: some View {
        HStack(spacing: 12) {
            Image(systemName: "person.crop.circle.fill")
                .font(.system(size: 56))
                .accessibilityHidden(true)
            VStack(alignment: .leading, spacing: 2) {
                Text(profile.name)
                    .font(.title2.bold())
                Text(profile.email)
                    .font(.subheadline)
            }
        }
        .foregroundStyle(.white)
        .padding(.vertical, 8)
    }
}

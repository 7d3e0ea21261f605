import SwiftUI

struct AddressView: View {
    @Environment(Router.self) private var router
    @Environment(AccountStore.self) private var account
    @State private var address = Address()

    var body: some View {
        Form {
            Section("Recipient") {
                TextField("Full Name", text: $address.name)
                    .textContentType(.name)
            }

            Section {
                TextField("Street", text: $address.street)
                    .textContentType(.streetAddressLine1)
                TextField("City", text: $address.city)
                    .textContentType(.addressCity)
                TextField("ZIP Code", text: $address.zipCode)
                    .textContentType(.postalCode)
                    .keyboardType(.numberPad)
            } header: {
                Text("Destination")
            } footer: {
                Text("We deliver within the United States.")
            }
        }
        .safeAreaInset(edge: .bottom) {
            PrimaryButton("Choose Delivery") {
                account.remember(address)
                router.push(.delivery(address))
            }
            .disabled(!address.isValid)
        }
        .navigationTitle("Address")
        .navigationBarTitleDisplayMode(.inline)
        .onAppear {
            if address == Address() {
                address = account.address
            }
        }
    }
}

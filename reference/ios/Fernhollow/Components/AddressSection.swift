import SwiftUI

struct AddressSection: View {
    let address: Address

    var body: some View {
        Section("Ship To") {
            VStack(alignment: .leading, spacing: 2) {
                Text(address.name)
                Text(verbatim: "\(address.street), \(address.city) \(address.zipCode)")
                    .font(.footnote)
                    .foregroundStyle(.secondary)
            }
        }
    }
}

import SwiftUI

struct DeliveryView: View {
    let address: Address

    @Environment(Router.self) private var router
    @State private var method: DeliveryMethod = .standard

    var body: some View {
        Form {
            Section {
                Picker("Delivery Speed", selection: $method) {
                    ForEach(DeliveryMethod.allCases) { option in
                        DeliveryRow(method: option).tag(option)
                    }
                }
                .pickerStyle(.inline)
                .labelsHidden()
            } header: {
                Text("Delivery Speed")
            } footer: {
                Text("Plants travel upright in recyclable packaging.")
            }
        }
        .safeAreaInset(edge: .bottom) {
            PrimaryButton("Review Order") {
                router.push(.orderReview(address, method))
            }
        }
        .navigationTitle("Delivery")
        .navigationBarTitleDisplayMode(.inline)
    }
}

private struct DeliveryRow: View {
    let method: DeliveryMethod

    var body: some View {
        HStack {
            VStack(alignment: .leading, spacing: 2) {
                Text(method.title)
                Text(method.detail)
                    .font(.footnote)
                    .foregroundStyle(.secondary)
            }
            Spacer()
            Text(method.priceCents.asPrice)
                .foregroundStyle(.secondary)
        }
    }
}

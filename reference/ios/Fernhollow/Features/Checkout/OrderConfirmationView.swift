import SwiftUI

struct OrderConfirmationView: View {
    let order: Order
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        NavigationStack {
            List {
                Section {
                    VStack(spacing: 8) {
                        Image(systemName: "checkmark.seal.fill")
                            .font(.system(size: 48))
                            .foregroundStyle(Color.accentColor)
                            .accessibilityHidden(true)
                        Text("Thank you!")
                            .font(.title2.bold())
                        Text("We’re wrapping your plants for the journey.")
                            .font(.subheadline)
                            .foregroundStyle(.secondary)
                    }
                    .multilineTextAlignment(.center)
                    .frame(maxWidth: .infinity)
                    .padding(.vertical)
                }

                Section {
                    LabeledContent("Order Number", value: order.id)
                    LabeledContent("Total", value: order.totalCents.asPrice)
                }
            }
            .safeAreaInset(edge: .bottom) {
                PrimaryButton("Continue Shopping") { dismiss() }
            }
            .navigationTitle("Order Placed")
            .navigationBarTitleDisplayMode(.inline)
        }
    }
}

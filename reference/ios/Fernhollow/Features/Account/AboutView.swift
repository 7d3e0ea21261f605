import SwiftUI

struct AboutView: View {
    var body: some View {
        List {
            Section {
                VStack(spacing: 8) {
                    PlantImage(name: "fern", cornerRadius: 24)
                        .frame(width: 112, height: 112)
                    Text("A small greenhouse with big leaves")
                        .font(.headline)
                    Text("Fernhollow is a made-up shop. Its plants, customers and reviews are sample data.")
                        .font(.subheadline)
                        .foregroundStyle(.secondary)
                }
                .multilineTextAlignment(.center)
                .frame(maxWidth: .infinity)
                .padding(.vertical)
            }

            Section("Our Promise") {
                Label("Grown without peat", systemImage: "sun.max")
                Label("Packed without plastic", systemImage: "shippingbox")
                Label("Guaranteed for 30 days", systemImage: "checkmark.seal")
            }
        }
        .navigationTitle("About")
        .navigationBarTitleDisplayMode(.inline)
    }
}

import SwiftUI

struct LineItemRow: View {
    let item: LineItem

    var body: some View {
        HStack(spacing: 12) {
            PlantImage(name: item.imageName)
                .frame(width: 44, height: 44)
            VStack(alignment: .leading, spacing: 2) {
                Text(item.name)
                Text("Quantity: \(item.quantity)")
                    .font(.footnote)
                    .foregroundStyle(.secondary)
            }
            Spacer()
            Text(item.totalCents.asPrice)
                .foregroundStyle(.secondary)
        }
    }
}

import SwiftUI

struct ProductRow: View {
    let product: Product

    var body: some View {
        HStack(spacing: 12) {
            PlantImage(name: product.imageName)
                .frame(width: 60, height: 60)
            VStack(alignment: .leading, spacing: 2) {
                Text(product.name)
                    .font(.headline)
                Text(product.botanicalName)
                    .font(.footnote)
                    .foregroundStyle(.secondary)
            }
            Spacer()
            if product.isInStock {
                Text(product.priceCents.asPrice)
                    .font(.subheadline)
            } else {
                Text("Sold Out")
                    .font(.subheadline)
                    .foregroundStyle(Color("Terracotta"))
            }
        }
    }
}

#Preview {
    List {
        ProductRow(product: .sample)
    }
}

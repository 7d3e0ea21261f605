import SwiftUI

struct TotalsSection: View {
    let subtotalCents: Int
    let deliveryCents: Int

    var body: some View {
        Section {
            LabeledContent("Subtotal", value: subtotalCents.asPrice)
            LabeledContent("Delivery", value: deliveryCents.asPrice)
            LabeledContent("Total", value: (subtotalCents + deliveryCents).asPrice)
                .fontWeight(.semibold)
        }
    }
}

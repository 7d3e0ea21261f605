import SwiftUI

struct PlantImage: View {
    let name: String
    var cornerRadius: CGFloat = 10

    var body: some View {
        Image(name)
            .resizable()
            .scaledToFit()
            .background(Color("PlantBackdrop"))
            .clipShape(RoundedRectangle(cornerRadius: cornerRadius))
            .accessibilityHidden(true)
    }
}

import SwiftUI

@main
struct FernhollowApp: App {
    @State private var model = AppModel()

    var body: some Scene {
        WindowGroup {
            RootView()
                .appEnvironment(model)
        }
    }
}

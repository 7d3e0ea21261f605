import SwiftUI

@main
struct GreenhouseApp: App {
    var body: some Scene {
        WindowGroup { HomeView() }
    }
}

struct HomeView: View {
    var body: some View {
        NavigationStack {
            VStack {
                Text("Welcome to the greenhouse")
                NavigationLink("Care guide") { CareView() }
            }
            .navigationTitle("Ferns")
        }
    }
}

struct CareView: View {
    var body: some View {
        Text("Water twice a week").navigationTitle("Caring")
    }
}

import SwiftUI

@main
struct Notes: App {
    var body: some Scene {
        WindowGroup { HomeView() }
    }
}

struct HomeView: View {
    @State private var hasBackup = UserDefaults.standard.bool(forKey: "hasBackup")

    var body: some View {
        NavigationStack {
            List {
                Text("Nothing is shared")
                NavigationLink("Storage") { StorageView() }
                if hasBackup {
                    NavigationLink("Manage Backup") { StorageView() }
                }
            }
            .navigationTitle("Notes")
        }
    }
}

struct StorageView: View {
    @State private var erased = false

    var body: some View {
        List {
            Text("Notes are kept for a year")
            Button("Erase Everything") { erased = true }
        }
        .navigationTitle("Your Storage")
    }
}
